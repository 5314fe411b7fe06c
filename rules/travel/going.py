"""What each kind of ground on a map costs this party, on an average day."""

from functools import cache
from itertools import product
from statistics import fmean

from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import TRAVEL_HOURS, Ruleset
from rules.state.today import Today
from rules.systems.games import system_of
from rules.travel.navigation import hours_lost_by, is_surveyed, navigation_check, stray_check
from rules.travel.surfaces import lacks_boats_for, leg_on
from rules.travel.ways import GroundCost, Surface
from rules.world.atlas import Atlas

# Far too small to outweigh a minute. Of equally quick ways, it picks the easiest.
_FOR_EACH_DC = 1e-5
# A way that cannot be kept at all is still better than none.
_LEAST_HOURS_A_DAY = 0.1
# A step that is turned by 60° gains half as much.
_HEADWAY_ASTRAY = 0.5


def goings(
    party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas
) -> tuple[tuple[Surface, GroundCost], ...]:
    party, leg = on_an_average_day(party, leg, ruleset)

    @cache
    def cost(terrain: str, *, road: bool, river: bool) -> tuple[float, float]:
        local = leg.but(terrain=terrain, road=road, river=river)
        return hours_and_delay(party, local, atlas.grid.feet / 2, ruleset)

    def going(terrain: str | None, road: bool, river: bool) -> GroundCost:
        local = leg_on(leg, (terrain, road, river), ruleset, atlas)
        hours, delay = cost(local.terrain, road=local.road, river=local.river)
        return GroundCost(hours, delay, not road and lacks_boats_for(party, terrain, ruleset))

    surfaces = product((None, *atlas.legend), (False, True), (False, True))
    return tuple((each, going(*each)) for each in surfaces)


def on_an_average_day(party: Party, leg: Leg, ruleset: Ruleset) -> tuple[Party, Leg]:
    party, leg = party.but(today=Today()), leg.repeated().but(gallop=False)
    return party, system_of(ruleset).navigation.with_a_navigator(party, leg, ruleset)


def hours_and_delay(party: Party, leg: Leg, feet: float, ruleset: Ruleset) -> tuple[float, float]:
    """Each day on the ground risks a check: that of entering it, and each later one."""
    useful: float = TRAVEL_HOURS
    if check := navigation_check(party, leg, ruleset):
        surveyed = is_surveyed(party, leg, ruleset)
        losses = tuple(hours_lost_by(n + 1, surveyed=surveyed) for n in range(ruleset.lost_die))
        useful = _hours_not_lost(float(check.chance), losses)
    elif check := stray_check(party, leg, ruleset):
        useful *= 1 - float(1 - check.chance) * (1 - _HEADWAY_ASTRAY)
    system = system_of(ruleset)
    feet_an_hour = max(1, system.movement.feet_in_hour(party, leg, ruleset, 1))
    hours = feet / feet_an_hour * TRAVEL_HOURS / useful
    dc = system.navigation.difficulty(party, leg, ruleset) or 0
    return hours + _FOR_EACH_DC * dc, TRAVEL_HOURS - useful


@cache
def _hours_not_lost(chance: float, losses: tuple[int, ...]) -> float:
    """Of a day's travel, on average. `useful[n]` is the same for its last n hours."""
    useful = [0.0]
    for left in range(1, TRAVEL_HOURS + 1):
        after_a_failure = fmean(useful[max(0, left - lost)] for lost in losses)
        useful.append(chance * left + (1 - chance) * after_a_failure)
    return max(_LEAST_HOURS_A_DAY, useful[-1])
