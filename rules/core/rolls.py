"""A check once it is rolled, and the rolling of it."""

from collections.abc import Sequence
from operator import attrgetter

from rules.core.checks import FIRST_BONUS_DIE, REROLL, Check, Edge, Method
from rules.core.dice import DiceScope, Die, Face
from rules.core.value import Value, Who


class DecidingFace(Face, frozen=True):
    """For a rehearsal: its check `passes`, or fails, whatever the DC."""

    passes: bool = True


class Roll(Value, frozen=True):
    """`faces` are its own dice, and `reroll` stands in for the first natural 1 among them.

    A roll whose DC has been taken out keeps its result in `verdict`.
    """

    check: Check
    faces: tuple[Face, ...]
    reroll: Face | None = None
    verdict: bool | None = None
    bonus_faces: tuple[Face, ...] = ()

    @property
    def who(self) -> Who:
        return self.check.who

    @property
    def kept(self) -> Face:
        faces = self.faces
        if self.reroll:
            faces = (*sorted(faces, key=_value)[1:], self.reroll)
        if len(faces) == 1:
            return faces[0]
        keep = min if self.check.edge is Edge.DISADVANTAGE else max
        return keep(faces, key=_value)

    @property
    def thrown(self) -> int:
        """What its own dice count as."""
        if self.check.method is Method.MORALE:
            return sum(map(_value, self.faces))
        return max(self.kept.value, self.check.least_face)

    @property
    def added(self) -> int:
        total = self.check.total_bonus
        if self.bonus_faces:
            thrown = zip(self.check.bonus_dice, self.bonus_faces, strict=True)
            total += sum(die.sign * face.value for die, face in thrown)
        return total

    @property
    def total(self) -> int:
        return self.thrown + (0 if self.check.method.is_low else self.added)

    @property
    def passed(self) -> bool:
        if self.verdict is not None:
            return self.verdict
        return self.check.method.passes(self.thrown, self.added, self.check.dc)

    def without_dc(self) -> "Roll":
        return self.but(check=self.check.but(dc=0), verdict=self.passed)


_value = attrgetter("value")


def roll_checks(checks: Sequence[Check], scope: DiceScope) -> tuple[Roll, ...]:
    if not checks:
        return ()
    handfuls = [_handful(check, scope) for check in checks]
    rolls = tuple(map(_as_thrown, checks, scope.throw(handfuls)))
    if not any(check.lucky for check in checks):
        return rolls
    again = [
        [handful[0].but(nth=REROLL)] if _is_rerolled(roll) else []
        for roll, handful in zip(rolls, handfuls, strict=True)
    ]
    rerolls = (faces[0] if faces else None for faces in scope.throw(again))
    return tuple(roll.but(reroll=face) for roll, face in zip(rolls, rerolls, strict=True))


def _handful(check: Check, scope: DiceScope) -> list[Die]:
    """Its own dice, and then its bonus dice."""
    sides, who = check.method.sides, check.who.number
    own = scope.take(check.purpose, sides, who=who, count=check.count, about=check)
    numbered = enumerate(check.bonus_dice, FIRST_BONUS_DIE)
    return own + [own[0].but(nth=nth, sides=die.sides) for nth, die in numbered]


def _as_thrown(check: Check, faces: tuple[Face, ...]) -> Roll:
    own, first = check.count, faces[0]
    verdict = first.passes if isinstance(first, DecidingFace) else None
    return Roll(check, faces[:own], verdict=verdict, bonus_faces=faces[own:])


def _is_rerolled(roll: Roll) -> bool:
    """Whoever typed a total has had their reroll at the table."""
    return roll.check.lucky and any(e.value == 1 and not e.from_total for e in roll.faces)


def group_passes(rolls: Sequence[Roll]) -> bool:
    return 2 * sum(roll.passed for roll in rolls) >= len(rolls)
