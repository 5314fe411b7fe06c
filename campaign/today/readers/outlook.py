"""What the plan would bring."""

from dataclasses import dataclass, field

from campaign.party.readers.shopping import ShoppingList, read_shopping_list
from campaign.party.readers.slowing import Offers, read_offers_to_even
from campaign.today.readers.own_rules import RuleOdds, read_odds
from campaign.today.readers.progress import Fold, Stage
from campaign.today.words import conveyances, finding
from campaign.today.words import leg as leg_words
from campaign.today.words import night as night_words
from campaign.today.words import plan as plan_words
from campaign.today.words.figures import Figure
from campaign.today.words.offers import REASONS
from campaign.web.game import Game
from campaign.words.slowing import slowing
from rules.core.errors import NoSupplies, Refused
from rules.custom.offers import offer
from rules.custom.ready_made import READY_MADE, ReadyMade
from rules.day import planning, resolution
from rules.day.counted_on import counted_on
from rules.day.outlook import LegOutlook, NightOutlook, after_the_leg, leg_outlook, night_outlook
from rules.day.risks import day_risks
from rules.state.custom_rules import When
from rules.state.gear import Gear
from rules.state.left_behind import LeftBehind, LeftBehindChoice, require_ready_for_night
from rules.state.party import Party
from rules.state.plan import Encounters, Leg, LegRefused, Plan
from rules.state.position import Position
from rules.survival.outfitting import prospect_of
from rules.survival.rationing import has_fresh_water
from rules.survival.rule_gear import never_had
from rules.survival.stocking import require_supplies
from rules.systems.answers import ForageCheck
from rules.travel.departure import Overloaded
from rules.travel.planned_course import course_for
from rules.travel.routes import parked_on_arrival
from rules.world.prepared import World


@dataclass
class Outlook:
    """`refusal` stands in the leg's way, and `offer` describes the way out."""

    figures: list[Figure] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    night: str = ""
    peril: str = ""
    refusal: str = ""
    offer: str = ""
    no_supplies: str = ""
    if_stocked: ShoppingList | None = None
    slowing: str = ""
    offers_to_even: Offers | None = None
    never_had: list[str] = field(default_factory=list)
    left_behind: LeftBehind | None = None
    rule_odds: list[RuleOdds] = field(default_factory=list)
    fitting_rule: ReadyMade | None = None
    to_wait: list[Gear] = field(default_factory=list)

    @property
    def offer_to_wait(self) -> str:
        return conveyances.offer_to_wait(self.to_wait)

    @property
    def reason_for_the_rule(self) -> str:
        return REASONS[self.fitting_rule.key] if self.fitting_rule else ""

    @property
    def fates(self) -> list[tuple[LeftBehindChoice, str]]:
        return night_words.fates(self.left_behind) if self.left_behind else []

    @property
    def reckonings(self) -> list[str]:
        return [figure.reckoning for figure in self.figures if figure.reckoning]


def read_outlook(game: Game, stage: Stage) -> Outlook:
    plan, ruleset = game.plan_ahead, game.ruleset
    dawn = counted_on(game.planned, plan, ruleset, When.DAWN)
    party = dawn.party
    leg = planning.next_leg(game.party, plan)
    is_astray = bool(party.astray or party.today.veer)
    outlook, hours, searches = Outlook(), 0, list[ForageCheck]()
    is_on_a_river = False
    if stage.considers_a_leg:
        try:
            rolls_in_camp = plan.evening.encounters is not Encounters.SUPPRESSED
            ahead = leg_outlook(party, leg, ruleset, game.atlas, until_dusk=rolls_in_camp)
        except LeftBehind as left_behind:
            outlook.left_behind = left_behind
        except Refused as refusal:
            outlook.refusal = str(refusal)
            outlook.offer = refusal.offer if isinstance(refusal, LegRefused) else ""
            is_by_load = isinstance(refusal, Overloaded)
            outlook.offers_to_even = read_offers_to_even(game) if is_by_load else None
            outlook.to_wait = _left_at_the_first_step(game, party, leg) if is_by_load else []
        else:
            hours, searches = ahead.hours, list(ahead.searches)
            is_on_a_river = leg.river and ahead.ends_on_a_river
            outlook.slowing = slowing(ahead.manner, party, ruleset)
            outlook.offers_to_even = read_offers_to_even(game) if ahead.manner.laden else None
            outlook.warnings += conveyances.warnings(party, ahead, ruleset)
            outlook.remarks += conveyances.remarks(party, ahead, leg, party.today.conditions)
            outlook.to_wait = conveyances.to_wait(party, ahead.parked, ahead.unused, ruleset)
            on_arrival = parked_on_arrival(party, leg, ruleset, game.atlas)
            outlook.remarks += conveyances.further_on(party, ahead, on_arrival)
            party = _at_the_end(game, after_the_leg(party, ahead), ahead)
            outlook.figures += leg_words.leg_figures(ahead, ruleset, is_astray=is_astray)
            outlook.figures += conveyances.chance_of_a_calm(dawn.party, ahead, plan, ruleset)
            outlook.warnings += leg_words.leg_warnings(ahead, game.system)
            outlook.remarks += finding.stop_ahead(ahead)
            outlook.remarks += leg_words.leg_remarks(ahead, leg, ruleset)
    outlook.night = plan_words.night(party, plan.evening, ruleset)
    if outlook.left_behind is None:
        outlook.left_behind = _left_behind_tonight(party)
    supper = counted_on(party, plan, ruleset, When.BEFORE_MEAL)
    in_camp = _plan_in_camp(game, stage, hours)
    night = night_outlook(supper.party, in_camp, hours, ruleset)
    risks = day_risks(game.party, plan, ruleset, World(game.atlas))
    outlook.rule_odds = read_odds(game, risks, dawn.events + supper.events)
    outlook.remarks += night_words.delay_in_camp(party.today, hours)
    outlook.remarks += (
        () if stage.considers_a_leg else night_words.day_of_rest(night, party, ruleset)
    )
    try:
        require_supplies(party, plan.evening, ruleset)
    except NoSupplies as lack:
        outlook.no_supplies = str(lack)
        outlook.if_stocked = read_shopping_list(game, prospect_of(game.planned, ruleset))
        night = night.but(meal=None, at_risk_of_death=())
    if not (outlook.no_supplies or party.empty_handed):
        outlook.never_had = [e.name for e in never_had(party, ruleset, game.system.catalog)]
    is_by_water = has_fresh_water(party, plan.evening, ruleset)
    if hours and is_on_a_river and ruleset.tracks_supplies and not is_by_water:
        outlook.remarks.append(night_words.DRINK_FROM_THE_RIVER)
    if not party.today.has_eaten and (Fold.CAMP in stage.folds or not hours):
        outlook.figures += night_words.night_figures(night)
    odds, remarks = finding.search_outlook(party, in_camp, ruleset, game.atlas)
    outlook.figures += odds
    outlook.remarks += remarks
    outlook.remarks += finding.search_left_behind(game.party, party, in_camp, game.atlas)
    hopes = [each.name for each in outlook.rule_odds if each.gives_water]
    outlook.warnings += night_words.night_warnings(
        night, [*searches, *night.searches], hopes, in_rations=ruleset.weights_in_coins
    )
    outlook.fitting_rule = _fitting_rule(game, supper.party, night, travels=hours > 0)
    outlook.peril = night_words.peril(night, risks)
    return outlook


def _plan_in_camp(game: Game, stage: Stage, hours_to_go: int) -> Plan:
    """Where the party cannot set out until it has rested, the odds are those of that rest."""
    if not hours_to_go and stage.is_rest_due:
        return planning.as_a_day_of_rest(game.plan)
    return planning.for_the_rest_of_the_day(game.party, game.plan, game.ruleset)


def _left_at_the_first_step(game: Game, party: Party, leg: Leg) -> list[Gear]:
    course = course_for(party, leg, game.ruleset, game.atlas)
    return conveyances.to_wait(party, course.parked_after(1), course.unused, game.ruleset)


def _fitting_rule(
    game: Game, party: Party, night: NightOutlook, *, travels: bool
) -> ReadyMade | None:
    is_short = night.meal is not None and any(each.missing for each in night.meal.all_water)
    key = offer(party, game.plan.evening, game.ruleset, travels=travels, is_short_of_water=is_short)
    return READY_MADE[key] if key else None


def _at_the_end(game: Game, party: Party, ahead: LegOutlook) -> Party:
    """The night is foreseen where the leg would end."""
    if ahead.end is None:
        return party
    return resolution.locate(
        party.but(position=Position(ahead.end), astray=None), game.plan, game.ruleset, game.atlas
    )


def _left_behind_tonight(party: Party) -> LeftBehind | None:
    try:
        require_ready_for_night(party)
    except LeftBehind as left_behind:
        return left_behind
    return None
