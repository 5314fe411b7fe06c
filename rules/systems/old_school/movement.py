"""The slowest member's movement under their load, times the ground's share."""

from collections.abc import Sequence

from rules.core.units import MILE
from rules.party.hauling import haul_on
from rules.party.load import Load
from rules.party.roles import walkers
from rules.state.character import Character
from rules.state.conveyances import paddling_speed
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import FULL_MOVEMENT, TRAVEL_HOURS, Ruleset
from rules.systems.answers import Manner

USUAL = FULL_MOVEMENT


def speed_under(character: Character, load: Load, ruleset: Ruleset) -> int:
    if load.movement is None:
        return int(character.speed * load.share)
    return min(character.speed, load.movement)


def movements(party: Party, leg: Leg, ruleset: Ruleset) -> dict[int, int]:
    """By number, of all who go on their own feet. A team has its vehicle's load to pull."""
    afoot = _on_their_feet(party, leg)
    if not ruleset.load_slows:
        return {each.number: each.speed for each in afoot}
    loads = haul_on(party, leg, ruleset).loads
    speeds = {each.number: speed_under(each, loads[each.number], ruleset) for each in afoot}
    for animal, vehicle in leg.ride.teams if leg.ride else ():
        if animal in speeds and vehicle in loads:
            speeds[animal] = int(speeds[animal] * loads[vehicle].share)
    return speeds


def feet_in_hour(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> int:
    own = leg.ride.feet_an_hour if leg.ride else None
    if leg.is_off_the_ground:
        return (
            paddling_speed(ruleset.river_feet_an_hour, upstream=leg.upstream)
            if own is None
            else own
        )
    slowest = min(movements(party, leg, ruleset).values(), default=USUAL)
    feet = min(_feet_an_hour(slowest, ruleset), own or float("inf"))
    feet *= ruleset.road_share if leg.road else ruleset.terrain(leg.terrain).share
    return round(feet / 2 if party.today.conditions.sky.halves_miles else feet)


def top_speed(party: Party, ruleset: Ruleset) -> float:
    fastest = max((each.speed for each in party.active), default=USUAL)
    share = max(ruleset.road_share, *(each.share for each in ruleset.terrains))
    return share * _feet_an_hour(fastest, ruleset)


def top_gallop(ruleset: Ruleset) -> int:
    return 0


def manner(party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Manner:
    on_land = (each for each in crossed if not each.is_off_the_ground)
    speeds = {n: speed for each in on_land for n, speed in movements(party, each, ruleset).items()}
    slowest = min(speeds.values(), default=None)
    laggards = [n for n, speed in speeds.items() if speed == slowest and speed < USUAL]
    return Manner(movement=slowest, slowed_by=tuple(party.character(n).who for n in laggards))


def _on_their_feet(party: Party, leg: Leg) -> list[Character]:
    riders = leg.ride.riders if leg.ride else ()
    return [each for each in walkers(party, leg) if each.number not in riders]


def _feet_an_hour(movement: int, ruleset: Ruleset) -> float:
    return movement / ruleset.movement_for_a_mile * MILE / TRAVEL_HOURS
