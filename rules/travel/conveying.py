"""What a party travels by on a given ground, and what it cannot take across."""

from collections.abc import Iterator, Sequence

from rules.core.units import listed
from rules.core.value import Value
from rules.party.exhaustion import can_walk
from rules.state.conveyances import ConveyanceKind
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.rides import By, Ride
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.travel import carriers
from rules.travel.carriers import Carrier, Footing
from rules.travel.seating import Seating, aboard, overland

_FLYING, _PADDLED, _SAILED = ConveyanceKind.FLYING, ConveyanceKind.PADDLED, ConveyanceKind.SAILED
_CRAFT = (_SAILED, _PADDLED, ConveyanceKind.MOUNT, ConveyanceKind.WHEELED, ConveyanceKind.SLED)


class Transit(Value, frozen=True):
    """The `legs` that were asked about, each with its ride, or none if the party cannot pass.

    `left` has the numbers of the gear that cannot come.
    """

    legs: tuple[Leg, ...]
    left: frozenset[int] = frozenset()
    lacks: tuple[str, ...] = ()


def convey(
    party: Party, vehicles: Sequence[Carrier], legs: Sequence[Leg], ruleset: Ruleset
) -> Transit:
    """One ride serves all of `legs`, which are the two halves of a step, or a leg with no map.

    Unasked, the party flies only if that leaves nothing behind, or nothing else will cross.
    One that is on the water with nothing to bear it can still make for the land beside it.
    """
    leg, every = legs[0], [*vehicles, *carriers.animals_of(party, ruleset)]
    waters = list(_waters(legs, ruleset))
    lands = [
        carriers.land_footing(ruleset.terrain(e.terrain), party.today.conditions, road=e.road)
        for e in legs
    ]
    fliers = [e for e in every if e.kind is _FLYING and e.can_cross(waters or lands)]
    flight = aboard(party, fliers, leg, ruleset) if fliers else Seating()
    aloft = flight.ride and _transit(
        party, flight, vehicles, [e.but(river=False, road=False) for e in legs], ruleset
    )
    if aloft and (leg.by is By.FLYING or (leg.by is By.ANYTHING and not aloft.left)):
        return aloft
    lacks = flight.lacks if leg.by is By.FLYING else ()
    if waters or any(each.river for each in legs):
        footings = waters or [carriers.RIVER]
        voyage = _afloat(party, every, footings, leg, ruleset)
        if voyage.ride:
            towed = [e for e in vehicles if e.can_cross(footings) and e.hands_short <= e.count]
            voyage = voyage.but(going=(*voyage.going, *towed), lacks=(*lacks, *voyage.lacks))
            afloat = [each.but(river=True, road=False) for each in legs]
            return _transit(party, voyage, vehicles, afloat, ruleset)
        if waters and aloft:
            return aloft
        if any(_waters(legs[-1:], ruleset)):
            return Transit((), lacks=voyage.lacks or flight.lacks)
        lacks += voyage.lacks
    train = overland(party, list(_for_land(every, lands, leg)), leg, ruleset)
    train = train.but(lacks=(*lacks, *train.lacks))
    return _transit(party, train, vehicles, [each.but(river=False) for each in legs], ruleset)


def _waters(legs: Sequence[Leg], ruleset: Ruleset) -> Iterator[Footing]:
    for leg in legs:
        if (water := ruleset.terrain(leg.terrain).water) and not leg.road:
            yield carriers.water_footing(water, out_of_sight=leg.out_of_sight)


def _afloat(
    party: Party, every: Sequence[Carrier], footings: Sequence[Footing], leg: Leg, ruleset: Ruleset
) -> Seating:
    """By the kind that was chosen if it will do, and else by the first that will."""
    able, lacks = [each for each in every if each.can_cross(footings)], list[str]()
    kinds = {each.kind for each in able}.intersection(_CRAFT)
    for kind in sorted(kinds, key=lambda each: (By.of(each) is not leg.by, _CRAFT.index(each))):
        seating = aboard(party, [each for each in able if each.kind is kind], leg, ruleset)
        if seating.ride:
            return seating.but(lacks=tuple(lacks))
        lacks += seating.lacks
    if not lacks and (boats := [e.name for e in every if e.kind in (_SAILED, _PADDLED)]):
        where = {carriers.RIVER: "a river", carriers.LAKE: "a lake", carriers.COAST: "the sea"}
        worst = "the open sea" if carriers.OPEN_SEA in footings else where[footings[-1]]
        lacks.append(f"{listed(dict.fromkeys(boats))} cannot go on {worst}.")
    return Seating(lacks=tuple(lacks))


def _for_land(every: Sequence[Carrier], lands: Sequence[Footing], leg: Leg) -> Iterator[Carrier]:
    """The chosen kind comes first. A flying mount that stays on the ground is a mount."""
    for each in sorted(every, key=lambda e: By.of(e.kind) is not leg.by):
        if leg.by is By.FOOT or not each.can_cross(lands):
            continue
        if each.kind is _FLYING and each.animal:
            yield each.but(figures=each.figures.but(kind=ConveyanceKind.MOUNT, feet_an_hour=None))
        elif each.kind is not _FLYING and (each.is_mount or leg.by is not By.MOUNT):
            yield each


def _transit(
    party: Party,
    seating: Seating,
    vehicles: Sequence[Carrier],
    legs: Sequence[Leg],
    ruleset: Ruleset,
) -> Transit:
    ride = seating.ride and _galloping(party, seating.ride, legs[0], ruleset)
    helpless = [
        n for n in (ride.riders if ride else ()) if not can_walk(party.character(n), ruleset)
    ]
    carried = tuple(dict.fromkeys((*legs[0].carried, *helpless)))
    # Plain boats have never needed a navigator, and a becalmed ship has no way to lose.
    steers = bool(ride and ride.feet_an_hour) and not all(e.is_plain_boat for e in seating.going)
    ridden = tuple(
        each.but(ride=ride, carried=carried, out_of_sight=each.out_of_sight and steers)
        for each in legs
    )
    return Transit(ridden, frozenset(_left(seating, vehicles, ridden[0])), seating.lacks)


def _galloping(party: Party, ride: Ride, leg: Leg, ruleset: Ruleset) -> Ride:
    """The leg's first hour is galloped, once a day, if everyone is in the saddle."""
    if not leg.gallop or party.today.galloped or ride.kind is not ConveyanceKind.MOUNT:
        return ride
    if not system_of(ruleset).movement.top_gallop(ruleset):
        return ride
    if any(not each.is_animal and each.number not in ride.riders for each in party.active):
        return ride
    return ride.but(gallop_hour=party.today.hours + 1)


def _left(seating: Seating, vehicles: Sequence[Carrier], leg: Leg) -> Iterator[int]:
    """What cannot go by itself is carried if it is a small boat, or stowed if a hold has room."""
    going = {each.number for each in seating.going}
    holds = {each.number: each.figures.cargo * each.count for each in seating.going}
    room: float = sum(holds.values()) if leg.is_off_the_ground else 0
    for each in vehicles:
        is_led = each.is_mount and not leg.is_off_the_ground
        is_carried = each.is_plain_boat or (leg.portage and each.is_portable)
        if each.number in going or is_led or is_carried or each.kind is _FLYING:
            continue
        if 0 < each.weight <= room:
            room -= each.weight
        else:
            yield each.number
