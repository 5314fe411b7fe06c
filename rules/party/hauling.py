"""What the party's stores lie on: ships and vehicles first, then animals, then people.

Like any load, too much is a warning and never a block.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import cycle

from rules.core.value import Value
from rules.party.exhaustion import can_walk
from rules.party.load import Load, loads
from rules.state.character import Character, Size
from rules.state.conveyances import ConveyanceKind
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.ruleset import Ruleset

PULLS_TIMES = 5
BODY_POUNDS = {
    Size.TINY: 8,
    Size.SMALL: 40,
    Size.MEDIUM: 170,
    Size.LARGE: 1000,
    Size.HUGE: 8000,
    Size.GARGANTUAN: 64_000,
}
_BOATS = (ConveyanceKind.PADDLED, ConveyanceKind.SAILED)
# Passengers have places of their own on these, and take up none of the cargo.
_CRAFT = (*_BOATS, ConveyanceKind.FLYING)


class Hold(Value, frozen=True):
    """A line of vehicles, or an animal. `burden` is its riders and its own gear, in pounds.

    A vehicle that is short of animals has no `team`, and can carry nothing.
    """

    number: int
    name: str
    capacity: float
    burden: float = 0
    stores: float = 0
    riders: tuple[str, ...] = ()
    team: tuple[Character, ...] = ()
    animals_needed: int = 0

    @property
    def load(self) -> Load:
        return Load(self.burden + self.stores, self.capacity)


class Haul(Value, frozen=True):
    """`stores` is against all the room that there is. `on_people` is what no hold has room for."""

    holds: list[Hold]
    stores: Load
    on_people: float


def haul(party: Party, ruleset: Ruleset, seats: Mapping[int, int] | None = None) -> Haul:
    """`seats` has the number of what each rider rides. No conveyance weighs on the stores."""
    own, stores = loads(party, ruleset), party.held_by(None)
    able = [each for each in party.active if can_walk(each, ruleset)]
    riders = {each: party.character(each) for each in seats or {}}
    vehicles = sorted(_conveyances(party), key=lambda e: not _is_craft(e))
    animals = [each for each in able if each.is_animal and each.number not in riders]
    ridden = set((seats or {}).values())
    needs = {line.number: _animals_needed(line) for line in vehicles}
    teams = harness(needs, [each for each in animals if each.number not in ridden])
    in_harness = {each.number for team in teams.values() for each in team}
    holds = [_vehicle(line, teams.get(line.number, []), own) for line in vehicles]
    holds += [
        Hold(each.number, each.name, own[each.number].capacity, own[each.number].weight)
        for each in animals
        if each.number not in in_harness
    ]
    craft = {line.number for line in vehicles if _is_craft(line)}
    for place, hold in enumerate(holds):
        if seats and hold.number not in craft:
            aboard = [each for n, each in riders.items() if seats[n] == hold.number]
            pounds = sum(BODY_POUNDS[each.size] + own[each.number].weight for each in aboard)
            holds[place] = hold.but(
                burden=hold.burden + pounds, riders=tuple(each.name for each in aboard)
            )
    weight = sum(line.total_weight for line in stores if line.conveyance is None)
    walkers = [own[e.number] for e in able if not e.is_animal and e.number not in riders]
    room = sum(each.room for each in (*walkers, *(hold.load for hold in holds)))
    holds = list(_filled(holds, weight))
    return Haul(holds, Load(weight, room), weight - sum(hold.stores for hold in holds))


def haul_ashore(party: Party, ruleset: Ruleset) -> Haul | None:
    """On foot, with its boats and ships left behind. None if it has none."""
    boats = [e for e in _conveyances(party) if e.conveyance and e.conveyance.kind in _BOATS]
    return haul(party.without_gear(*boats), ruleset) if boats else None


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


def _vehicle(line: Gear, team: Sequence[Character], own: Mapping[int, Load]) -> Hold:
    """A vehicle's cargo, if it gives one, is the most that even a stronger team can pull in it."""
    capacity: float = line.conveyance.cargo * line.quantity if line.conveyance else 0
    if needed := _animals_needed(line):
        pulled = sum(PULLS_TIMES * own[e.number].capacity - own[e.number].weight for e in team)
        spare = max(0, pulled - line.total_weight)
        capacity = min(spare, capacity) if capacity else spare
    return Hold(line.number, line.name, capacity, team=tuple(team), animals_needed=needed)


def _filled(holds: Sequence[Hold], weight: float) -> Iterator[Hold]:
    for hold in holds:
        share = min(weight, hold.load.room)
        weight -= share
        yield hold.but(stores=share)
