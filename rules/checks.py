"""A check is one value that is rolled, explained and asked for its chance."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from fractions import Fraction

from rules.abilities import Trial
from rules.dice import Cup, Face, Purpose
from rules.value import Value, Who

D20 = 20
PASSIVE_BASE = 10
PASSIVE_EDGE = 5


class Edge(IntEnum):
    DISADVANTAGE = -1
    NONE = 0
    ADVANTAGE = 1


class Cause(StrEnum):
    NAMED = "named"
    EXHAUSTION = "exhaustion"
    PACE = "pace"
    NIGHT = "night"
    WEATHER = "weather"
    TERRAIN = "terrain"
    MAP = "map"
    CARTOGRAPHER = "cartographer"
    HELP = "help"
    ARMOR = "armor"


class Reason(Value, frozen=True):
    """Why a check is easier or harder. `name` says which effect, helper, pace or weather."""

    cause: Cause
    edge: Edge = Edge.NONE
    bonus: int = 0
    name: str = ""


class Check(Value, frozen=True):
    who: Who
    purpose: Purpose
    trial: Trial
    bonus: int
    dc: int
    reasons: tuple[Reason, ...] = ()
    hides_dc: bool = False

    @property
    def edge(self) -> Edge:
        """Any of one side cancels all of the other."""
        return Edge(sum({reason.edge for reason in self.reasons}))

    @property
    def total_bonus(self) -> int:
        return self.bonus + sum(reason.bonus for reason in self.reasons)

    @property
    def passive(self) -> int:
        return PASSIVE_BASE + self.total_bonus + PASSIVE_EDGE * self.edge

    @property
    def chance(self) -> Fraction:
        good_faces = min(D20, max(0, D20 + 1 - self.dc + self.total_bonus))
        once = Fraction(good_faces, D20)
        if self.edge is Edge.ADVANTAGE:
            return 1 - (1 - once) ** 2
        return once**2 if self.edge is Edge.DISADVANTAGE else once


class Roll(Value, frozen=True):
    """A roll whose DC has been taken out keeps its result in `verdict`."""

    check: Check
    faces: tuple[Face, ...]
    verdict: bool | None = None

    @property
    def who(self) -> Who:
        return self.check.who

    @property
    def kept(self) -> Face:
        keep = min if self.check.edge is Edge.DISADVANTAGE else max
        return keep(self.faces, key=lambda face: face.value)

    @property
    def total(self) -> int:
        return self.kept.value + self.check.total_bonus

    @property
    def passed(self) -> bool:
        return self.total >= self.check.dc if self.verdict is None else self.verdict

    def veiled(self) -> "Roll":
        return Roll(self.check.but(dc=0), self.faces, self.passed)


def roll_checks(checks: Sequence[Check], cup: Cup) -> tuple[Roll, ...]:
    handfuls = [
        cup.take(
            check.purpose, D20, who=check.who.number, count=2 if check.edge else 1, about=check
        )
        for check in checks
    ]
    return tuple(map(Roll, checks, cup.throw(handfuls)))


def group_chance(checks: Sequence[Check]) -> Fraction:
    by_successes = [Fraction(1)]
    for check in checks:
        failing, passing = [*by_successes, Fraction(0)], [Fraction(0), *by_successes]
        by_successes = [
            fails * (1 - check.chance) + passes * check.chance
            for fails, passes in zip(failing, passing, strict=True)
        ]
    return sum(by_successes[(len(checks) + 1) // 2 :], Fraction(0))


def group_passes(rolls: Sequence[Roll]) -> bool:
    return 2 * sum(roll.passed for roll in rolls) >= len(rolls)
