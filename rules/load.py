"""What the party carries, against what it can. Being over is a warning, never a block."""

from collections import defaultdict

from rules.character import Character, Size
from rules.party import Party
from rules.value import Value

POUNDS_PER_STRENGTH = 15
SIZE_FACTOR = {
    Size.TINY: 0.5,
    Size.SMALL: 1,
    Size.MEDIUM: 1,
    Size.LARGE: 2,
    Size.HUGE: 4,
    Size.GARGANTUAN: 8,
}


class Load(Value, frozen=True):
    weight: float
    capacity: float

    @property
    def over(self) -> bool:
        return round(self.weight, 2) > self.capacity


def capacity(character: Character) -> float:
    return character.strength * POUNDS_PER_STRENGTH * SIZE_FACTOR[character.size]


def loads(party: Party) -> dict[int | None, Load]:
    """Each character's load and, under None, the stores against what the walkers can spare."""
    weights: dict[int | None, float] = defaultdict(float)
    for line in party.gear:
        weights[line.holder] += 0 if line.lies else line.total_weight
    own = {each.number: Load(weights[each.number], capacity(each)) for each in party.characters}
    bearers = [own[each.number] for each in party.active if each.can_walk]
    spare = sum(max(0, load.capacity - load.weight) for load in bearers)
    return {None: Load(weights[None], spare)} | own
