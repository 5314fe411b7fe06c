"""An attempt at a stretch is one value that is rolled, explained and asked for its chance."""

from fractions import Fraction

from rules.core.checks import D6, Check
from rules.core.value import LabeledChoice, Value


class Mishap(LabeledChoice):
    """In the order of the die's faces."""

    NO_GEAR = "no_gear"
    LOST_GEAR = "lost_gear"
    REVERSED = "reversed"
    STUCK = "stuck"


class Factor(LabeledChoice):
    ROPE = "rope"
    HANDHOLDS = "handholds"
    HELPER = "helper"
    SMALL = "small"
    HEAVY_ARMOR = "heavy_armor"
    PACK = "pack"
    HAND = "hand"
    DARKNESS = "darkness"
    HIDDEN_ROUTE = "hidden_route"
    VERY_LARGE = "very_large"
    IMPEDIMENT = "impediment"


_HELPING = (Factor.ROPE, Factor.HANDHOLDS, Factor.HELPER, Factor.SMALL)


class Modifier(Value, frozen=True):
    """`name` says which helper, armor, thing in hand or impediment."""

    factor: Factor
    name: str = ""

    @property
    def amount(self) -> int:
        return 1 if self.factor in _HELPING else -1


class Attempt(Value, frozen=True):
    """`base` and `chance` are in 6. `save` is what stands between a failure and a mishap.

    A `base` of 0 is one that has been taken out, for those who may not know the target.
    """

    base: int
    modifiers: tuple[Modifier, ...]
    dexterity: int
    save: Check
    by_darkvision: bool = False

    @property
    def chance(self) -> int:
        return self.base + sum(modifier.amount for modifier in self.modifiers)

    @property
    def needs_roll(self) -> bool:
        return self.chance < D6

    @property
    def target(self) -> int:
        return D6 + 1 - self.chance

    @property
    def shows_target(self) -> bool:
        return self.base > 0

    def without_target(self) -> "Attempt":
        return self.but(base=0, save=self.save.but(dc=0))

    def passes_on(self, face: int) -> bool:
        return not self.needs_roll or face + self.dexterity >= self.target

    @property
    def mishap(self) -> Fraction:
        failures = sum(not self.passes_on(face) for face in range(1, D6 + 1))
        return Fraction(failures, D6) * (1 - self.save.chance)
