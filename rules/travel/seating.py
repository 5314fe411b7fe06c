"""Who rides what, and what is lacking."""

from collections.abc import Iterator, Sequence

from rules.core.tags import as_tags
from rules.core.units import counted, listed
from rules.core.value import Value
from rules.party.exhaustion import can_walk, speed_of
from rules.party.hauling import harness, haul_on
from rules.party.load import loads
from rules.state.character import Character, Size
from rules.state.conveyances import ConveyanceKind, Tires
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.rides import WALKS, By, Ride
from rules.state.ruleset import HOURS_A_DAY, WAKING_HOURS, Ruleset
from rules.systems.games import system_of
from rules.travel.carriers import Carrier, vehicles_among

_SIZES = list(Size)


class Seating(Value, frozen=True):
    """With no `ride` the party walks or, off the ground, cannot go. `going` is all that moves."""

    ride: Ride | None = None
    going: tuple[Carrier, ...] = ()
    lacks: tuple[str, ...] = ()


def overland(party: Party, carriers: Sequence[Carrier], leg: Leg, ruleset: Ruleset) -> Seating:
    """Teams are harnessed first. Whoever then finds no seat walks."""
    vehicles, lacks = _crewed(party, [e for e in carriers if not e.is_mount], ruleset)
    teams, short = _harnessed(party, vehicles, leg, ruleset)
    vehicles = [e for e in vehicles if not e.figures.animals_needed or e in teams.values()]
    mounts = [each for each in carriers if each.is_mount and each.number not in teams]
    people = [each for each in party.active if not each.is_animal]
    walking = {n for n, seat in leg.seats.items() if seat == WALKS and n not in leg.carried}
    seats = _seated(
        party, [e for e in people if e.number not in walking], mounts + vehicles, leg, ruleset
    )
    going = (*vehicles, *mounts)
    if leg.by is By.MOUNT and not (seats or walking) and any(each.seats for each in mounts):
        lacks.append("No mount is larger than its rider would be. Give one a rider under Seats.")
    kind = vehicles[0].kind if vehicles else ConveyanceKind.MOUNT

    def ride_with(taken: dict[int, Carrier]) -> Ride | None:
        return _ride(party, kind, going, taken, teams, leg, ruleset) if taken or vehicles else None

    if seats and ruleset.load_slows:
        rides = map(ride_with, _with_fewer_riders(party, seats, leg, ruleset))
        return Seating(_quickest(party, rides, leg, ruleset), going, (*lacks, *short))
    return Seating(ride_with(seats), going, (*lacks, *short))


def _with_fewer_riders(
    party: Party, seats: dict[int, Carrier], leg: Leg, ruleset: Ruleset
) -> Iterator[dict[int, Carrier]]:
    """All of the seats, and then with one rider after another on foot, of those who could be."""
    yield seats
    chosen = {
        n
        for n, each in seats.items()
        if leg.seats.get(n) == each.number or (leg.by is By.MOUNT and each.is_mount)
    }
    able = [e for e in party.active if e.number in seats and not _is_helpless(e, leg, ruleset)]
    for rider in reversed(_neediest_first(party, able, leg, ruleset)):
        if rider.number not in chosen:
            seats = {n: each for n, each in seats.items() if n != rider.number}
            yield seats


def _quickest(
    party: Party, rides: Iterator[Ride | None], leg: Leg, ruleset: Ruleset
) -> Ride | None:
    """Once all that is ridden bears its load with ease, no more dismounting can help."""
    tried = []
    for ride in rides:
        tried.append(leg.but(river=False, ride=ride))
        hauled = haul_on(party, tried[-1], ruleset)
        if not (hauled.on_people or any(hold.load.over for hold in hauled.holds)):
            break
    if len(tried) == 1:
        return tried[0].ride
    feet_in_hour = system_of(ruleset).movement.feet_in_hour
    return max(tried, key=lambda each: feet_in_hour(party, each, ruleset, 1)).ride


def aboard(party: Party, craft: Sequence[Carrier], leg: Leg, ruleset: Ruleset) -> Seating:
    """Afloat or aloft, on conveyances of one kind. Nobody can be left to walk."""
    craft, lacks = _crewed(party, craft, ruleset)
    craft.sort(key=lambda each: (-(each.figures.feet_an_hour or 0), -each.figures.seats))
    passengers = [e for e in party.active if all(e.number != each.number for each in craft)]
    seats = _seated(party, passengers, craft, leg, ruleset)
    if craft and len(seats) == len(passengers):
        used = [each for each in craft if each.animal or each in seats.values()] or craft
        return Seating(_ride(party, craft[0].kind, used, seats, {}, leg, ruleset), tuple(craft))
    if craft:
        left = listed((each.name for each in passengers if each.number not in seats), "or")
        lacks.append(f"{listed(each.name for each in craft)}: there is no seat for {left}.")
    return Seating(lacks=tuple(lacks))


def has_berths(party: Party) -> bool:
    """Whether it has anything, cached or not, that it could travel on at rest."""
    return any(map(_restful_hours, vehicles_among(party.gear)))


def can_bear(carrier: Carrier, rider: Character) -> bool:
    """A mount bears only people, and only those who are smaller than it is."""
    if carrier.animal is None:
        return not (carrier.is_mount and rider.is_animal)
    return not rider.is_animal and _SIZES.index(rider.size) < _SIZES.index(carrier.animal.size)


def _crewed(
    party: Party, carriers: Sequence[Carrier], ruleset: Ruleset
) -> tuple[list[Carrier], list[str]]:
    """Members make up what a hired crew lacks."""
    hands = sum(not each.is_animal and can_walk(each, ruleset) for each in party.active)
    crewed, lacks = [], []
    for each in carriers:
        if each.hands_short <= hands:
            hands -= each.hands_short
            crewed.append(each)
        else:
            needed, more = each.figures.crew_needed * each.count, each.hands_short - hands
            lacks.append(
                f"{each.name} needs a crew of {needed}, and is {counted(more, 'hand')} short. "
                "Hire them on its line under Gear."
            )
    return crewed, lacks


def _harnessed(
    party: Party, vehicles: Sequence[Carrier], leg: Leg, ruleset: Ruleset
) -> tuple[dict[int, Carrier], list[str]]:
    """What each animal pulls, by its number."""
    animals = [each for each in party.active if each.is_animal and can_walk(each, ruleset)]
    needs = {each.number: each.figures.animals_needed * each.count for each in vehicles}
    teams = harness(needs, animals, set(leg.seats.values()))
    spare = len(animals) - sum(needs[number] for number in teams)
    lacks = [
        f"{each.name} needs {counted(needs[each.number], 'animal')} to pull it, and has "
        f"{spare or 'none'}. Add one under Party."
        for each in vehicles
        if needs[each.number] and each.number not in teams
    ]
    return {e.number: each for each in vehicles for e in teams.get(each.number, ())}, lacks


def _seated(
    party: Party,
    riders: Sequence[Character],
    carriers: Sequence[Carrier],
    leg: Leg,
    ruleset: Ruleset,
) -> dict[int, Carrier]:
    """The GM's choices first. Then those who most need a seat, and vehicles for the helpless."""
    seats, room = dict[int, Carrier](), {each.number: each.seats for each in carriers}

    def seat(rider: Character, choices: Iterator[Carrier]) -> None:
        if rider.number not in seats and (free := [e for e in choices if room[e.number]]):
            seats[rider.number] = free[0]
            room[free[0].number] -= 1

    for rider in riders if leg.seats else ():
        seat(rider, (each for each in carriers if each.number == leg.seats.get(rider.number)))
    does_anyone_fit = any(can_bear(each, rider) for rider in riders for each in carriers)
    for rider in _neediest_first(party, riders, leg, ruleset) if does_anyone_fit else ():
        suitable = [each for each in carriers if can_bear(each, rider)]
        if _is_helpless(rider, leg, ruleset):
            seat(rider, (each for each in suitable if not each.is_mount))
        seat(rider, iter(sorted(suitable, key=_smallest_mount_first)))
    return {each.number: seats[each.number] for each in riders if each.number in seats}


def _is_helpless(rider: Character, leg: Leg, ruleset: Ruleset) -> bool:
    return rider.number in leg.carried or not can_walk(rider, ruleset)


def _neediest_first(
    party: Party, riders: Sequence[Character], leg: Leg, ruleset: Ruleset
) -> list[Character]:
    speeds = {each.number: speed_of(each, ruleset) for each in riders}
    if ruleset.load_slows and len(riders) > 1:
        own, speed_under = loads(party, ruleset), system_of(ruleset).movement.speed_under
        speeds = {each.number: speed_under(each, own[each.number], ruleset) for each in riders}
    return sorted(riders, key=lambda e: (not _is_helpless(e, leg, ruleset), speeds[e.number]))


def _smallest_mount_first(carrier: Carrier) -> int:
    return _SIZES.index(carrier.animal.size) if carrier.animal else len(_SIZES)


def _ride(
    party: Party,
    kind: ConveyanceKind,
    used: Sequence[Carrier],
    seats: dict[int, Carrier],
    teams: dict[int, Carrier],
    leg: Leg,
    ruleset: Ruleset,
) -> Ride:
    working = {each.number: each for each in used if each.animal} | teams
    spared = [n for n, each in working.items() if each.figures.tires is not Tires.ANIMALS]
    spared += [
        n
        for n, each in seats.items()
        if each.figures.tires is not Tires.PEOPLE or party.character(n).is_animal
    ]
    weather = party.today.conditions
    speeds = [(each, each.feet_an_hour(weather, ruleset, upstream=leg.upstream)) for each in used]
    factors = [each.figures.factor for each, own in speeds if own is None]
    is_anyone_afoot = len(seats) + len(working) < len(party.active)
    named = [e for e in used if e.kind is kind and (not e.is_mount or e in seats.values())]
    return Ride(
        kind=kind,
        names=tuple(dict.fromkeys(each.name for each in named)),
        tags=as_tags(tag for each in (*named, *seats.values()) for tag in each.tags),
        seats=tuple((n, each.number) for n, each in seats.items()),
        teams=tuple((n, each.number) for n, each in teams.items()),
        spared=tuple(spared),
        stamina=tuple(
            (n, e.figures.hours) for n, e in (working | seats).items() if e.figures.hours
        ),
        feet_an_hour=min((own for _, own in speeds if own is not None), default=None),
        factor=min([*factors, 1] if is_anyone_afoot else factors, default=None),
        restful_hours=0 if is_anyone_afoot else min(map(_restful_hours, used)),
        vehicles=tuple(each.number for each in used if each.animal is None),
    )


def _restful_hours(carrier: Carrier) -> int:
    """People sleep aboard a ship, or anything else that tires nobody and goes on by night."""
    figures = carrier.figures
    if figures.tires is not Tires.NOBODY or carrier.is_mount:
        return 0
    if figures.kind is ConveyanceKind.SAILED:
        return figures.hours or HOURS_A_DAY
    return figures.hours if figures.hours and figures.hours > WAKING_HOURS else 0
