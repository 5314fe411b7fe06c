"""Feeding the hands who are a number and not members. They are served after everyone else."""

from collections.abc import Mapping

from rules.core.units import divided_up
from rules.core.value import Who
from rules.state.character import Size
from rules.state.events.crews import HandsLost
from rules.state.events.evening import Ate, Serving
from rules.state.events.gear import Supply
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Share
from rules.state.ruleset import Ruleset
from rules.survival.needs import DAILY_NEED
from rules.survival.supply_pool import SupplyPool

# No member has this number, so what is private stays so.
THE_CREW = Who(0, "The crew")
LOSES_ONE_IN = 10


def crewed(party: Party) -> list[Gear]:
    """The lines that have a crew. One that is left with its ship in a cache fends for itself."""
    lines = [line for line in party.gear if line.conveyance and line.crew.count and line.quantity]
    return party.but(gear=tuple(lines)).gear_at_hand if lines else []


def crew_order(
    party: Party, shares: Mapping[int, Share], *, doubled: bool = False
) -> Serving | None:
    """Of food or water, with nothing served yet. They are on the best share that any person is."""
    if not (hands := sum(line.crew.count for line in crewed(party))):
        return None
    need = hands * DAILY_NEED[Size.MEDIUM] * (2 if doubled else 1)
    people = (shares.get(each.number, Share.FULL) for each in party.active if not each.is_animal)
    return Serving(THE_CREW, need, max((share.of(need) for share in people), default=need), 0)


def serve_crew(order: Serving, spare: int, pool: SupplyPool) -> tuple[Serving, int]:
    """From what is `spare` first, as that will not keep. Also returns how much of it they took."""
    taken = min(order.order, spare)
    return order.but(got=taken + pool.draw(THE_CREW.number, order.order - taken)), taken


def lose_hands(party: Party, ate: Ate, ruleset: Ruleset) -> Outcome:
    """Under half their water costs a crew hands at once, and under half their food in time."""
    is_thirsty = ate.crew_water is not None and not ate.crew_water.at_least_half
    is_hungry = ate.crew_food is not None and not ate.crew_food.at_least_half
    outcome = Outcome(party)
    for line in crewed(party):
        crew = line.crew.but(days_unfed=line.crew.days_unfed + 1 if is_hungry else 0)
        if is_thirsty or crew.days_unfed > ruleset.grace_days:
            lost = divided_up(crew.count, LOSES_ONE_IN)
            crew = crew.but(count=crew.count - lost)
            supply = Supply.WATER if is_thirsty else Supply.FOOD
            outcome = outcome.noting(HandsLost(line.name, lost, crew.count, supply))
        outcome = outcome.but(party=outcome.party.with_gear(line.with_crew(crew)))
    return outcome
