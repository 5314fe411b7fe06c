"""The dice that say how two sides come upon each other."""

from bisect import bisect_left

from rules.core.dice import DiceSum, Face
from rules.core.value import LabeledChoice, Value

_TENS = 10
# The highest total of each reaction but the last.
_REACTION_STEPS = (2, 5, 8, 11)


class SurpriseDice(Value, frozen=True):
    """A side is surprised if its d6 is at or under `in_six`."""

    party: Face
    other_side: Face
    in_six: int

    @property
    def is_party_surprised(self) -> bool:
        return self.party.value <= self.in_six

    @property
    def is_other_side_surprised(self) -> bool:
        return self.other_side.value <= self.in_six


class Unit(LabeledChoice):
    FEET = "feet"
    YARDS = "yards"


class Distance(Value, frozen=True):
    """The dice count in tens."""

    dice: DiceSum
    unit: Unit
    faces: tuple[Face, ...] = ()

    @property
    def length(self) -> int:
        return _TENS * self.dice.total(self.faces)


class Reaction(LabeledChoice):
    ATTACKS = "attacks"
    HOSTILE = "hostile"
    UNCERTAIN = "uncertain"
    INDIFFERENT = "indifferent"
    FRIENDLY = "friendly"

    @classmethod
    def on(cls, total: int) -> "Reaction":
        """Of 2d6."""
        return list(cls)[bisect_left(_REACTION_STEPS, total)]
