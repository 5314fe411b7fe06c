"""The middle of the dashboard: where the day stands, and what the plan would bring."""

from dataclasses import dataclass, field

from campaign.today import words
from campaign.today.words import Figure
from campaign.web.game import Game
from campaign.words import travel
from campaign.words.lines import RollExplanation
from rules.core.errors import NoSupplies, Refused
from rules.core.value import LabeledChoice
from rules.day import resolution
from rules.day.outlook import LegOutlook, leg_outlook, night_outlook
from rules.state.left_behind import LeftBehind, LeftBehindChoice, require_ready_for_night
from rules.state.party import Party
from rules.state.plan import DayKind, LegRefused
from rules.state.position import Position
from rules.state.today import Encounter, Moment, Today
from rules.survival.rationing import has_fresh_water
from rules.survival.stocking import require_supplies


class Tab(LabeledChoice):
    TRAVEL = "travel"
    CAMP = "camp"
    EVENING = "evening"


@dataclass
class Outlook:
    """`refusal` stands in the leg's way, and `offer` describes the way out."""

    figures: list[Figure] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    peril: str = ""
    refusal: str = ""
    offer: str = ""
    no_supplies: str = ""
    left_behind: LeftBehind | None = None
    conditions: list[str] = field(default_factory=list)

    @property
    def fates(self) -> list[tuple[LeftBehindChoice, str]]:
        return words.fates(self.left_behind) if self.left_behind else []

    @property
    def reckonings(self) -> list[str]:
        return [figure.reckoning for figure in self.figures if figure.reckoning]


@dataclass(frozen=True)
class Interruption:
    encounter: Encounter
    when: str
    standing: str
    explanations: list[RollExplanation]

    @property
    def on_the_way(self) -> bool:
        return self.encounter.moment is Moment.LEG


def stage(game: Game) -> str:
    """Changes when the day moves on far enough that another tab is the natural one."""
    today = game.party.today
    marks = today.legs, _has_stopped(today), today.camped, today.has_eaten, bool(today.encounter)
    return ".".join(map(str, (game.party.day, *marks)))


def natural_tab(game: Game) -> Tab:
    today = game.party.today
    if today.encounter:
        return Tab.TRAVEL if today.encounter.moment is Moment.LEG else Tab.EVENING
    if resolution.will_travel(game.party, game.plan) or not _has_stopped(today):
        return Tab.TRAVEL
    return Tab.EVENING if today.camped else Tab.CAMP


def offers_another_leg(game: Game, tab: Tab) -> bool:
    today = game.party.today
    return tab is Tab.TRAVEL and _has_stopped(today) and not today.has_eaten


def _has_stopped(today: Today) -> bool:
    return bool(today.legs or today.camped or today.staying_apart)


def read_interruption(game: Game) -> Interruption | None:
    encounter = game.party.today.encounter
    if encounter is None:
        return None
    when = travel.when(encounter.moment, encounter.hour)
    return Interruption(
        encounter, when, travel.standing(encounter), travel.encounter_rolls(encounter)
    )


def read_outlook(game: Game, tab: Tab) -> Outlook:
    party, plan, ruleset = game.planned, game.plan, game.ruleset
    leg = resolution.next_leg(game.party, plan)
    outlook = Outlook(conditions=words.leg_conditions(leg))
    today = game.party.today
    considering = tab is Tab.TRAVEL and not (today.has_eaten or today.encounter)
    hours, foraging = 0, False
    if resolution.will_travel(game.party, plan) or (considering and plan.kind is DayKind.TRAVEL):
        try:
            ahead = leg_outlook(party, leg, ruleset, game.atlas)
        except LeftBehind as left_behind:
            outlook.left_behind = left_behind
        except Refused as refusal:
            outlook.refusal = str(refusal)
            outlook.offer = refusal.offer if isinstance(refusal, LegRefused) else ""
        else:
            hours, foraging = ahead.hours, any(each.chance for each in ahead.searches)
            party = _at_the_end(game, party, ahead)
            outlook.figures += words.leg_figures(ahead)
            outlook.warnings += words.leg_warnings(ahead)
            outlook.remarks += words.leg_remarks(ahead, leg, ruleset)
    if outlook.left_behind is None:
        outlook.left_behind = _left_behind_tonight(party)
    night = night_outlook(party, plan, hours, ruleset)
    try:
        require_supplies(party, plan.evening, ruleset)
    except NoSupplies as lack:
        outlook.no_supplies = str(lack)
        night = night.but(meal=None, at_risk_of_death=())
    if tab is not Tab.EVENING and (tonight := words.evening_conditions(plan.evening, party.today)):
        outlook.remarks.append(tonight)
    if hours and leg.river and ruleset.tracks_supplies and not has_fresh_water(party, plan.evening):
        outlook.remarks.append(words.DRINK_FROM_THE_RIVER)
    if tab is Tab.CAMP or not hours:
        outlook.figures += words.night_figures(night)
    foraging = foraging or any(each.chance for each in night.searches)
    outlook.warnings += words.night_warnings(night, foraging=foraging)
    outlook.peril = words.peril(night)
    return outlook


def _at_the_end(game: Game, party: Party, ahead: LegOutlook) -> Party:
    """The night is foreseen where the leg would end."""
    if ahead.end is None:
        return party
    return resolution.locate(
        party.but(position=Position(ahead.end)), game.plan, game.ruleset, game.atlas
    )


def _left_behind_tonight(party: Party) -> LeftBehind | None:
    try:
        require_ready_for_night(party)
    except LeftBehind as left_behind:
        return left_behind
    return None
