"""A day with no GM at the table, as forecasts and odds play it."""

from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.day.resolution import carry_over, resolve_day, with_leg
from rules.party.catalog import FEED
from rules.party.tagged import answers_to
from rules.state.choices import DayKind
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Encounters, LegRefused, Plan
from rules.state.ruleset import Ruleset
from rules.world.prepared import World

_MOST_REMEDIES = 4


def quietly(plan: Plan) -> Plan:
    quiet = Encounters.SUPPRESSED
    return plan.but(leg=plan.leg.but(encounters=quiet), evening=plan.evening.but(encounters=quiet))


def without_idle_gear(party: Party, ruleset: Ruleset) -> Party:
    """A day is played much sooner without what nothing in it can ask about, or weigh."""
    if ruleset.variant_encumbrance or any(line.conveyance for line in party.gear):
        return party
    named = {tag for rule in ruleset.custom_rules if rule.is_on for tag in rule.tags}
    named |= {FEED} if ruleset.animals_need_feed else set()
    kept = (e for e in party.gear if not (e.is_idle and named.isdisjoint(answers_to(e))))
    return party.but(gear=tuple(kept))


def play_unattended(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World
) -> Outcome:
    """It goes on wherever a rule stops it. The plan must be a quiet one."""
    outcome = _with_remedies(party, plan, ruleset, dice, world)
    while outcome.party.today.halt and outcome.party.active:
        plan, party = carry_over(plan, party, outcome.party), outcome.party
        outcome = outcome.then(_with_remedies, plan, ruleset, dice, world)
    return outcome


def _with_remedies(party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
    """The party takes whatever way out a refusal offers, and with none it stays in camp."""
    for _ in range(_MOST_REMEDIES):
        try:
            return resolve_day(party, plan, ruleset, dice, world)
        except LegRefused as refusal:
            plan = with_leg(party, plan, refusal.remedy)
        except Refused:
            break
    return resolve_day(party, plan.but(kind=DayKind.CAMP), ruleset, dice, world)
