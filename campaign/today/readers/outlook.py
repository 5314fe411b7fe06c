"""What the plan would bring."""

from dataclasses import dataclass, field

from campaign.today.readers.progress import Fold, Stage
from campaign.today.words import conveyances
from campaign.today.words import outlook as words
from campaign.today.words.outlook import Figure
from campaign.web.game import Game
from rules.core.errors import NoSupplies, Refused
from rules.day import resolution
from rules.day.outlook import LegOutlook, after_the_leg, leg_outlook, night_outlook
from rules.state.left_behind import LeftBehind, LeftBehindChoice, require_ready_for_night
from rules.state.party import Party
from rules.state.plan import LegRefused
from rules.state.position import Position
from rules.survival.rationing import has_fresh_water
from rules.survival.rule_gear import never_had
from rules.survival.stocking import require_supplies
from rules.travel.routes import parked_on_arrival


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
    never_had: list[str] = field(default_factory=list)
    left_behind: LeftBehind | None = None

    @property
    def fates(self) -> list[tuple[LeftBehindChoice, str]]:
        return words.fates(self.left_behind) if self.left_behind else []

    @property
    def reckonings(self) -> list[str]:
        return [figure.reckoning for figure in self.figures if figure.reckoning]


def read_outlook(game: Game, stage: Stage) -> Outlook:
    party, plan, ruleset = game.planned, game.plan, game.ruleset
    leg = resolution.next_leg(game.party, plan)
    outlook, hours, foraging = Outlook(), 0, False
    if stage.considers_a_leg:
        try:
            ahead = leg_outlook(party, leg, ruleset, game.atlas)
        except LeftBehind as left_behind:
            outlook.left_behind = left_behind
        except Refused as refusal:
            outlook.refusal = str(refusal)
            outlook.offer = refusal.offer if isinstance(refusal, LegRefused) else ""
        else:
            hours, foraging = ahead.hours, any(each.chance for each in ahead.searches)
            outlook.warnings += conveyances.warnings(party, ahead)
            outlook.remarks += conveyances.remarks(party, ahead, leg, party.today.conditions)
            on_arrival = parked_on_arrival(party, leg, ruleset, game.atlas)
            outlook.remarks += conveyances.further_on(party, ahead, on_arrival)
            party = _at_the_end(game, after_the_leg(party, ahead), ahead)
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
    if not (outlook.no_supplies or party.empty_handed):
        outlook.never_had = [goods.name for goods in never_had(party, ruleset)]
    if hours and leg.river and ruleset.tracks_supplies and not has_fresh_water(party, plan.evening):
        outlook.remarks.append(words.DRINK_FROM_THE_RIVER)
    if not party.today.has_eaten and (Fold.CAMP in stage.folds or not hours):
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
