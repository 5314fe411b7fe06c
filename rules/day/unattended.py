"""A day with no GM at the table, as forecasts and odds play it."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.day.planning import carry_over, with_leg
from rules.day.regrouping import with_those_waiting_here
from rules.day.resolution import resolve_day
from rules.party.burdens import bundled
from rules.party.catalog import FEED
from rules.party.tagged import answers_to
from rules.state.choices import DayKind
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Encounters, LegRefused, Plan, Pursuit
from rules.state.reach import gear_at
from rules.state.ruleset import Ruleset
from rules.survival.supply_pool import food_in, water_in
from rules.world.prepared import World

_MOST_REMEDIES = 4


def quietly(plan: Plan) -> Plan:
    """With nothing that could bring an encounter."""
    quiet = Encounters.SUPPRESSED
    plan = plan.but(
        activities={n: e for n, e in plan.activities.items() if e.pursuit is not Pursuit.HUNT}
    )
    return plan.but(leg=plan.leg.but(encounters=quiet), evening=plan.evening.but(encounters=quiet))


def without_idle_gear(party: Party, ruleset: Ruleset) -> Party:
    """A day is played much sooner without what nothing in it can ask about, or weigh.

    Where load slows, each holder's is made into one bundle that burdens them as much.
    """
    idle = [line for line in _anonymous(party.gear, party, ruleset) if line.is_idle]
    party = party.without_gear(*idle)
    if not ruleset.load_slows:
        return party
    by_holder = defaultdict(list)
    for line in (each for each in idle if each.quantity):
        by_holder[line.holder].append(line)
    return party.with_gear(*(bundled(lines, ruleset) for lines in by_holder.values()))


def with_supplies_pooled(party: Party, ruleset: Ruleset) -> Party:
    """Sooner still with one line of food and one of water. Everyone must stay outside.

    If any of it is private or named by a rule, the order in which it is used can matter.
    """
    if ruleset.load_slows:
        return party
    keeping = [e for e in party.gear if (e.food or e.capacity) and e.keeps_until is None]
    shared = [
        line
        for line in _anonymous(gear_at(party, [OUTSIDE]), party, ruleset)
        if (line.food or line.capacity) and not line.private
        if line.without_amounts.but(food=0, capacity=0).is_idle
    ]
    if shared != keeping:
        return party
    food, water = food_in(shared), water_in(shared)
    capacity = sum(e.quantity * e.capacity for e in shared)
    party, larder = party.without_gear(*shared).numbered(Gear(0, "Larder", quantity=food, food=1))
    party, cistern = party.numbered(Gear(0, "Cistern", capacity=capacity, water=water))
    return party.with_gear(larder, cistern)


def _anonymous(lines: Sequence[Gear], party: Party, ruleset: Ruleset) -> list[Gear]:
    """Those that no rule names, if nothing weighs them or they are to be bundled."""
    is_weighed = ruleset.variant_encumbrance or any(line.conveyance for line in party.gear)
    if is_weighed and not ruleset.load_slows:
        return []
    named = {tag for rule in ruleset.custom_rules if rule.is_on for tag in rule.tags}
    named |= {FEED} if ruleset.animals_need_feed else set()
    return [line for line in lines if named.isdisjoint(answers_to(line))]


def play_unattended(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World, *, rejoins: bool = False
) -> Outcome:
    """It goes on wherever a rule stops it. The plan must be a quiet one.

    If it `rejoins`, those who wait are taken along when the day stops for them.
    """
    outcome = _with_remedies(party, plan, ruleset, dice, world)
    while outcome.party.today.halt and outcome.party.active:
        plan, party = carry_over(plan, party, outcome.party), outcome.party
        if rejoins:
            outcome = outcome.but(party=with_those_waiting_here(party))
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
