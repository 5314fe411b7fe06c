"""What the party carries, against what it can. Being over is a warning, never a block.

A conveyance carries itself, whoever holds it.
"""

from collections import defaultdict

from rules.core.value import LabeledChoice, Value
from rules.state.character import Character, Size, Trait
from rules.state.party import Party
from rules.state.ruleset import Ruleset

POUNDS_PER_STRENGTH = 15
SIZE_FACTOR = {
    Size.TINY: 0.5,
    Size.SMALL: 1,
    Size.MEDIUM: 1,
    Size.LARGE: 2,
    Size.HUGE: 4,
    Size.GARGANTUAN: 8,
}


class Encumbrance(LabeledChoice):
    """What a load does under variant encumbrance."""

    NONE = "none"
    ENCUMBERED = "encumbered"
    HEAVILY_ENCUMBERED = "heavily_encumbered"


POUNDS_PER_STRENGTH_BEFORE = {Encumbrance.HEAVILY_ENCUMBERED: 10, Encumbrance.ENCUMBERED: 5}
FEET_LOST = {Encumbrance.NONE: 0, Encumbrance.ENCUMBERED: 10, Encumbrance.HEAVILY_ENCUMBERED: 20}


class Load(Value, frozen=True):
    weight: float
    capacity: float
    burden: Encumbrance = Encumbrance.NONE

    @property
    def over(self) -> bool:
        return round(self.weight, 2) > self.capacity

    @property
    def room(self) -> float:
        return max(0, self.capacity - self.weight)


def capacity(character: Character) -> float:
    return round(POUNDS_PER_STRENGTH * _carrying_strength(character), 2)


def load_of(party: Party, character: Character, ruleset: Ruleset) -> Load:
    weight = sum(
        line.total_weight for line in party.held_by(character.number) if not line.conveyance
    )
    return _load(weight, character, ruleset)


def loads(party: Party, ruleset: Ruleset) -> dict[int, Load]:
    """Each character's own load, without any share of the stores."""
    weights: dict[int | None, float] = defaultdict(float)
    for line in party.gear:
        weights[line.holder] += 0 if line.lies or line.conveyance else line.total_weight
    return {each.number: _load(weights[each.number], each, ruleset) for each in party.characters}


def _carrying_strength(character: Character) -> float:
    """Strength, scaled by the size that they carry as. A mount's own cargo replaces both."""
    if character.conveyance and character.conveyance.cargo:
        return character.conveyance.cargo / POUNDS_PER_STRENGTH
    size = character.size.larger if Trait.POWERFUL_BUILD in character.traits else character.size
    return character.strength * SIZE_FACTOR[size]


def _load(weight: float, character: Character, ruleset: Ruleset) -> Load:
    if ruleset.variant_encumbrance:
        for burden, pounds in POUNDS_PER_STRENGTH_BEFORE.items():
            if round(weight, 2) > pounds * _carrying_strength(character):
                return Load(weight, capacity(character), burden)
    return Load(weight, capacity(character))
