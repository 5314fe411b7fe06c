"""Any dice that the GM cares to roll, such as 1d8 + 1d4 − 1 or 2d6 × 10 gp."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.core import limits
from rules.core.dice import DiceScope, Face, Purpose
from rules.core.value import Value

Factor = Annotated[int, Meta(ge=-limits.FORMULA_NUMBER, le=limits.FORMULA_NUMBER)]


class Term(Value, frozen=True):
    """Dice, `times` a number that may be negative. With no dice, it is that number."""

    count: Annotated[int, Meta(ge=0, le=limits.FORMULA_DICE)] = 0
    sides: Annotated[int, Meta(ge=2, le=limits.FORMULA_SIDES)] = 6
    times: Factor = 1

    def total(self, faces: Sequence[Face]) -> int:
        return self.times * (sum(face.value for face in faces) if self.count else 1)


class Formula(Value, frozen=True):
    """The sum of its terms, `times` a number. `unit` is what it counts."""

    terms: Annotated[tuple[Term, ...], Meta(max_length=limits.FORMULA_TERMS)]
    times: Factor = 1
    unit: str = ""

    def roll(self, scope: DiceScope) -> "RolledFormula":
        handfuls = [
            scope.take(Purpose.ON_DEMAND, term.sides, who=place, count=term.count)
            for place, term in enumerate(self.terms)
        ]
        return RolledFormula(self, tuple(scope.throw(handfuls)))


class RolledFormula(Value, frozen=True):
    """`faces` has those of each term."""

    formula: Formula
    faces: tuple[tuple[Face, ...], ...]

    @property
    def total(self) -> int:
        return self.formula.times * sum(map(Term.total, self.formula.terms, self.faces))
