"""A check is one value that is rolled, explained and asked for its chance."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, StrEnum
from fractions import Fraction
from itertools import product

import msgspec

from rules.core.abilities import CheckKind
from rules.core.dice import BonusDice, Purpose
from rules.core.totals import ways_to_fall
from rules.core.value import Value, Who

D6 = 6
D20 = 20
PASSIVE_BASE = 10
PASSIVE_EDGE = 5
# A check's own dice are the 0th and the 1st.
REROLL = 2
FIRST_BONUS_DIE = 3
# It makes the rolls that are nobody's own.
THE_PARTY = Who(0, "The party")


class Edge(IntEnum):
    DISADVANTAGE = -1
    NONE = 0
    ADVANTAGE = 1


# Several times as quick as calling the enumeration.
_EDGES = {edge.value: edge for edge in Edge}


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
    LOAD = "load"
    POWERFUL_BUILD = "powerful_build"
    EXPLORER = "explorer"


class Method(StrEnum):
    """How a check's dice are read. Its `dc` is the figure that they are held against."""

    DC = "dc"
    SAVE = "save"
    RISK = "risk"
    ABILITY = "ability"
    MORALE = "morale"
    CHANCE = "chance"

    @property
    def sides(self) -> int:
        return D20 if self in (_DC, Method.SAVE, Method.ABILITY) else D6

    @property
    def is_low(self) -> bool:
        """Whether low dice pass. Then a bonus raises the figure, and not the roll."""
        return self in (Method.ABILITY, Method.MORALE, Method.CHANCE)

    def passes(self, thrown: int, added: int, figure: int) -> bool:
        if self is _DC:
            return thrown + added >= figure
        if self is Method.ABILITY and thrown in (1, D20):
            return thrown == 1
        if self.is_low:
            return thrown <= figure + added
        return thrown + added > figure if self is Method.RISK else thrown + added >= figure


# Looking a member up on its enumeration is slow, and every roll asks for this one.
_DC = Method.DC


class Reason(Value, frozen=True):
    """Why a check is easier or harder. `name` says which effect, helper, pace or weather."""

    cause: Cause
    edge: Edge = Edge.NONE
    bonus: int = 0
    name: str = ""
    dice: BonusDice | None = None


class Check(Value, frozen=True):
    """A `lucky` check rerolls one natural 1. A die below `least_face` counts as that.

    `occasion` names the custom rule that calls for it.
    """

    who: Who
    purpose: Purpose
    kind: CheckKind = msgspec.field(name="trial")
    bonus: int
    dc: int
    reasons: tuple[Reason, ...] = ()
    hides_dc: bool = False
    lucky: bool = False
    least_face: int = 1
    occasion: str = ""
    method: Method = Method.DC

    @property
    def count(self) -> int:
        """Of its own dice. Morale adds its two, and advantage keeps one."""
        return 2 if self.edge or self.method is Method.MORALE else 1

    @property
    def best_face(self) -> int:
        return 1 if self.method.is_low else self.method.sides

    @property
    def worst_face(self) -> int:
        return self.method.sides if self.method.is_low else 1

    @property
    def edge(self) -> Edge:
        """Any of one side cancels all of the other."""
        return _EDGES[sum({reason.edge for reason in self.reasons})]

    @property
    def total_bonus(self) -> int:
        return self.bonus + sum(reason.bonus for reason in self.reasons)

    @property
    def bonus_dice(self) -> tuple[BonusDice, ...]:
        """One by one, in the order in which they are rolled."""
        return tuple(die for each in self.reasons if each.dice for die in each.dice.one_by_one())

    @property
    def passive(self) -> int:
        """Bonus dice count as their average."""
        averages = sum(reason.dice.average for reason in self.reasons if reason.dice)
        return PASSIVE_BASE + self.total_bonus + averages + PASSIVE_EDGE * self.edge

    @property
    def chance(self) -> Fraction:
        if self.method is not _DC:
            return self._counted_chance()
        needed, ways = self.dc - self.total_bonus, ways_to_fall(self.bonus_dice)
        by_face: Counter[int] = Counter()
        for added, count in ways.items():
            by_face[min(max(needed - added, 1), D20 + 1)] += count
        passing = sum(count * self._chance_of(face) for face, count in by_face.items())
        return Fraction(passing, sum(ways.values()))

    def _counted_chance(self) -> Fraction:
        own = ways_to_fall((BonusDice(1, self.method.sides),) * self.count)
        extra = ways_to_fall(self.bonus_dice)
        passing = sum(
            own[thrown] * extra[added]
            for thrown, added in product(own, extra)
            if self.method.passes(thrown, self.total_bonus + added, self.dc)
        )
        return Fraction(passing, sum(own.values()) * sum(extra.values()))

    def _chance_of(self, needed: int) -> Fraction:
        """That the d20 which is kept counts as this or more."""
        if needed <= self.least_face:
            return Fraction(1)
        if needed > D20:
            return Fraction(0)
        passes = Fraction(D20 + 1 - needed, D20)
        rerolls = Fraction(self.lucky, D20)
        if self.edge is Edge.ADVANTAGE:
            both_fail, neither_rerolled = (1 - passes) ** 2, (1 - passes - rerolls) ** 2
            return 1 - both_fail + (both_fail - neither_rerolled) * passes
        if self.edge is Edge.DISADVANTAGE:
            return passes**2 * (1 + 2 * rerolls)
        return passes * (1 + rerolls)


def group_chance(checks: Sequence[Check]) -> Fraction:
    by_successes = [Fraction(1)]
    for check in checks:
        chance = check.chance
        failing, passing = [*by_successes, Fraction(0)], [Fraction(0), *by_successes]
        by_successes = [
            fails * (1 - chance) + passes * chance
            for fails, passes in zip(failing, passing, strict=True)
        ]
    return sum(by_successes[(len(checks) + 1) // 2 :], Fraction(0))
