"""The slowest member's movement under their load, times the ground's share."""

from collections.abc import Sequence

from rules.core.units import MILE
from rules.core.value import Who
from rules.party.hauling import bearers, share_of_speed
from rules.party.load import Load
from rules.party.roles import walkers
from rules.state.character import Character
from rules.state.conveyances import paddling_speed
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import FULL_MOVEMENT, TRAVEL_HOURS, Ruleset
from rules.systems.answers import Manner

USUAL = FULL_MOVEMENT
_UNLADEN = Load(0, 0)


def speed_under(character: Character, load: Load, ruleset: Ruleset) -> int:
    if load.movement is None:
        return int(character.speed * load.share)
    return min(character.speed, load.movement)


def feet_in_hour(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> int:
    if leg.is_off_the_ground:
        own = leg.ride.feet_an_hour if leg.ride else None
        paddled = paddling_speed(ruleset.river_feet_an_hour, upstream=leg.upstream)
        return round((paddled if own is None else own) * share_of_speed(party, leg, ruleset))
    movements = _movements(party, leg, ruleset, bearers(party, leg, ruleset))
    feet = _feet_an_hour(min(movements.values(), default=USUAL), ruleset)
    feet *= ruleset.road_share if leg.road else ruleset.terrain(leg.terrain).share
    return round(feet / 2 if party.today.conditions.sky.halves_miles else feet)


def top_speed(party: Party, ruleset: Ruleset) -> float:
    fastest = max([USUAL, *(each.speed for each in party.active)])
    share = max(ruleset.road_share, *(each.share for each in ruleset.terrains))
    own = max((e.conveyance.feet_an_hour or 0 for e in party.gear if e.conveyance), default=0)
    return share * max(own, _feet_an_hour(fastest, ruleset))


def top_gallop(ruleset: Ruleset) -> int:
    return 0


def flying_speed(animal: Character, ruleset: Ruleset) -> int:
    return round(_feet_an_hour(animal.speed, ruleset))


def movement_at(feet_an_hour: int, ruleset: Ruleset) -> int | None:
    return round(ruleset.movement_at(feet_an_hour))


def manner(party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Manner:
    """As on the slowest of the land that is crossed."""
    manners = [_on_land(party, each, ruleset) for each in crossed if not each.is_off_the_ground]
    return min(manners, key=lambda each: each.movement or 0, default=Manner())


def _on_land(party: Party, leg: Leg, ruleset: Ruleset) -> Manner:
    loads = bearers(party, leg, ruleset)
    laden, unladen = _movements(party, leg, ruleset, loads), _movements(party, leg, ruleset, {})
    slowest = min(laden.values(), default=USUAL)
    hindmost = [number for number, movement in laden.items() if movement == slowest]
    by_load = tuple((n, loads[n]) for n in hindmost if unladen[n] > slowest)
    slow = (e for e in party.rows if e.number in hindmost and unladen[e.number] == slowest)
    return Manner(
        movement=round(slowest),
        slowed_by=tuple(Who(each.number, each.name) for each in slow if slowest < USUAL),
        laden=by_load if slowest < min(unladen.values(), default=0) else (),
    )


def _movements(
    party: Party, leg: Leg, ruleset: Ruleset, loads: dict[int, Load]
) -> dict[int, float]:
    """By number, of all who go on their own feet and of the vehicles that go with them."""
    ride, riders = leg.ride, leg.ride.riders if leg.ride else ()
    afoot = (each for each in walkers(party, leg) if each.number not in riders)
    movements: dict[int, float] = {
        each.number: speed_under(each, loads.get(each.number, _UNLADEN), ruleset) for each in afoot
    }
    if ride is None:
        return movements
    own = None if ride.feet_an_hour is None else ruleset.movement_at(ride.feet_an_hour)
    for number in ride.vehicles:
        team = [movements[n] for n, pulled in ride.teams if pulled == number and n in movements]
        fastest = min(team + ([] if own is None else [own]), default=USUAL)
        movements[number] = fastest * loads.get(number, _UNLADEN).share
    if own is not None and not ride.vehicles:
        movements |= {mount: min(own, movements[mount]) for _, mount in ride.seats}
    return {number: movement * (ride.factor or 1) for number, movement in movements.items()}


def _feet_an_hour(movement: float, ruleset: Ruleset) -> float:
    return movement / ruleset.movement_for_a_mile * MILE / TRAVEL_HOURS
