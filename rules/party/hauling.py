"""What the party's stores lie on: ships and vehicles first, then animals, then people."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from itertools import cycle

from rules.core.value import Value
from rules.party.burdens import Burden, burdens, slots_for
from rules.party.exhaustion import can_walk
from rules.party.load import Load, load_under
from rules.party.sharing import Haul, Hold, share_out, stow_away
from rules.state.character import Character, Presence, Size
from rules.state.conveyances import BOATS, ConveyanceKind
from rules.state.gear import Gear
from rules.state.left_behind import underground
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import FULL_MOVEMENT, Ruleset

PULLS_TIMES = 5
PORTABLE_POUNDS = 100
BODY_POUNDS = {
    Size.TINY: 8,
    Size.SMALL: 40,
    Size.MEDIUM: 170,
    Size.LARGE: 1000,
    Size.HUGE: 8000,
    Size.GARGANTUAN: 64_000,
}
# Passengers have places of their own on these, and take up none of the cargo.
_CRAFT = (*BOATS, ConveyanceKind.FLYING)


class _Train(Value, frozen=True):
    """`seats` has the number of what each rider rides. The `carried` and `boats` go as stores."""

    vehicles: Sequence[Gear]
    seats: Mapping[int, int] = {}
    carried: Collection[int] = ()
    boats: Sequence[Gear] = ()
    is_halted: bool = False


def haul(party: Party, ruleset: Ruleset, seats: Mapping[int, int] | None = None) -> Haul:
    """On all that the party has with it. No conveyance weighs on the stores.

    While anyone is underground they lie outside, and whoever waits there has no share of them.
    """
    train = _Train(_conveyances(party), seats or {}, is_halted=bool(underground(party)))
    return _haul(party, train, ruleset)


def haul_on(party: Party, leg: Leg, ruleset: Ruleset) -> Haul:
    """On one stage of a leg. Overland, only what is driven holds anything."""
    if leg.river:
        return haul(party, ruleset)
    seats, driven = (dict(leg.ride.seats), leg.ride.vehicles) if leg.ride else ({}, ())
    vehicles = [line for line in party.gear if line.number in driven] if driven else []
    boats = [e for e in _conveyances(party) if is_portable(e)] if leg.portage else []
    carried = [number for number in leg.carried if number not in seats]
    return _haul(party, _Train(vehicles, seats, carried, boats), ruleset)


def bearers(party: Party, leg: Leg, ruleset: Ruleset) -> dict[int, Load]:
    """By number, the load of each member and vehicle that goes along under its own.

    Afloat, or where it is only a warning, no load slows anyone.
    """
    if leg.river or not ruleset.load_slows:
        return {}
    hauled = haul_on(party, leg, ruleset)
    teams = (each.number for hold in hauled.holds for each in hold.team)
    numbers = (*hauled.sharers, *(hold.number for hold in hauled.holds), *teams)
    return {number: hauled.loads[number] for number in numbers}


def share_of_speed(party: Party, leg: Leg, ruleset: Ruleset) -> float:
    """What the worst load leaves of it."""
    if not ruleset.load_slows:
        return 1
    return min((load.share for load in bearers(party, leg, ruleset).values()), default=1)


def haul_ashore(party: Party, ruleset: Ruleset) -> Haul | None:
    """On foot, with its boats and ships left behind. None if it has none."""
    boats = [e for e in _conveyances(party) if e.conveyance and e.conveyance.kind in BOATS]
    return haul(party.without_gear(*boats), ruleset) if boats else None


def the_dead_at_hand(party: Party) -> list[Character]:
    """Those whose gear and coins the party has the use of, and so must carry."""
    return [each for each in party.characters if each.dead and each.presence is Presence.HERE]


def is_portable(line: Gear) -> bool:
    is_paddled = line.conveyance is not None and line.conveyance.kind is ConveyanceKind.PADDLED
    return is_paddled and 0 < line.weight <= PORTABLE_POUNDS


def _haul(party: Party, train: _Train, ruleset: Ruleset) -> Haul:
    own, active = burdens(party, ruleset), party.active
    loads = {each.number: load_under(own[each.number], each, ruleset) for each in party.characters}
    afoot = [
        each
        for each in active
        if each.number not in train.seats and each.number not in train.carried
        if can_walk(each, ruleset)
    ]
    holds = list(_holds(party, train, [each for each in afoot if each.is_animal], loads, ruleset))
    stores = own[None]
    for each in the_dead_at_hand(party) if ruleset.load_slows else ():
        stores = stores.plus(own[each.number])
    borne = [_with_gear(each, loads) for each in active if each.number in train.carried]
    for pounds in (*borne, *(line.total_weight for line in train.boats)):
        stores = stores.plus(Burden(pounds, slots_for(pounds, ruleset), treasures=1))
    walkers = [(each, own[each.number]) for each in afoot if not each.is_animal]
    stowed = stow_away(stores, holds, walkers, loads)
    if train.is_halted or not ruleset.load_slows:
        return stowed
    return share_out(stowed, stores, walkers, ruleset)


def _holds(
    party: Party,
    train: _Train,
    animals: Sequence[Character],
    own: Mapping[int, Load],
    ruleset: Ruleset,
) -> Iterator[Hold]:
    def with_riders(hold: Hold) -> Hold:
        aboard = [party.character(n) for n, seat in train.seats.items() if seat == hold.number]
        pounds = sum(_with_gear(each, own) for each in aboard)
        return hold.but(burden=hold.burden + pounds, riders=tuple(each.name for each in aboard))

    vehicles = sorted(train.vehicles, key=lambda e: not _is_craft(e))
    needs = {line.number: _animals_needed(line) for line in vehicles}
    teams = harness(needs, [each for each in animals if each.number not in train.seats.values()])
    for line in vehicles:
        hold = _vehicle(line, teams.get(line.number, []), own, ruleset)
        yield hold if _is_craft(line) else with_riders(hold)
    in_harness = {each.number for team in teams.values() for each in team}
    for each in animals:
        if each.number not in in_harness:
            load = own[each.number]
            movement = each.speed if ruleset.speed_is_movement else max(FULL_MOVEMENT, each.speed)
            yield with_riders(
                Hold(
                    each.number,
                    each.name,
                    load.capacity,
                    load.weight,
                    animal=each,
                    movement=movement,
                )
            )


def _with_gear(character: Character, own: Mapping[int, Load]) -> float:
    return BODY_POUNDS[character.size] + own[character.number].weight


def _conveyances(party: Party) -> list[Gear]:
    return [e for e in party.gear_at_hand if e.conveyance and e.quantity and not e.lies]


def _is_craft(line: Gear) -> bool:
    figures = line.conveyance
    return figures is not None and figures.kind in _CRAFT and not figures.animals_needed


def _animals_needed(line: Gear) -> int:
    return line.conveyance.animals_needed * line.quantity if line.conveyance else 0


def harness(
    needs: Mapping[int, int], animals: Sequence[Character], ridden: Container[int] = ()
) -> dict[int, list[Character]]:
    """The team of each vehicle, by number, for which there are as many animals as it needs.

    The slowest pull, and the `ridden` last. Any more that are only for draft join in.
    """
    free = sorted(
        animals, key=lambda e: (e.number in ridden, e.size is Size.TINY, e.speed, -e.strength)
    )
    teams = {}
    for number, needed in needs.items():
        if 0 < needed <= len(free):
            teams[number], free = free[:needed], free[needed:]
    spare = (each for each in free if each.conveyance and not each.conveyance.seats)
    for team, animal in zip(cycle(teams.values()), spare):
        team.append(animal)
    return teams


def _vehicle(
    line: Gear, team: Sequence[Character], own: Mapping[int, Load], ruleset: Ruleset
) -> Hold:
    """A vehicle's cargo, if it gives one, is the most that even a stronger team can pull in it."""
    capacity: float = line.conveyance.cargo * line.quantity if line.conveyance else 0
    if needed := _animals_needed(line):
        pulled = sum(PULLS_TIMES * own[e.number].capacity - own[e.number].weight for e in team)
        spare = max(0, pulled - line.total_weight)
        capacity = min(spare, capacity) if capacity else spare
    return Hold(
        line.number,
        line.name,
        capacity,
        team=tuple(team),
        animals_needed=needed,
        movement=_pulled_at(line, team, ruleset),
    )


def _pulled_at(line: Gear, team: Sequence[Character], ruleset: Ruleset) -> float:
    """A vehicle's movement: its own, if its team can keep that up."""
    if not (team and ruleset.speed_is_movement):
        return FULL_MOVEMENT
    slowest = min(each.speed for each in team)
    own = line.conveyance.feet_an_hour if line.conveyance else None
    return slowest if own is None else min(slowest, ruleset.movement_at(own))
