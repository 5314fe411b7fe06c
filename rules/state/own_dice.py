"""Dice that a character's own player rolls. A step that comes to one stops and asks for it."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby

from rules.core.checks import FIRST_BONUS_DIE, REROLL, Check, Edge
from rules.core.dice import FROM_TOTAL, BonusDice, Dice, Die, Face, GivenDice, Purpose
from rules.core.errors import BadValue
from rules.core.totals import faces_for, span
from rules.core.units import counted, figure
from rules.core.value import Value
from rules.state.attempt import Attempt

Answers = Mapping[str, int | None]


class OnlyIf(Value, frozen=True):
    """What a roll waits on: that another fails or `passes`, or with no `purpose`, on chance.

    `occasion` names the custom rule that calls for the other.
    """

    purpose: Purpose | None = None
    occasion: str = ""
    passes: bool = False


class PendingRoll(Value, frozen=True):
    """One roll that is waited for: the dice that one character throws together.

    The last of the `keys` are those of a check's `bonus_dice`, one for each.

    One that is asked for ahead has no `place` if that cannot be told yet. If its advantage may
    change, it `is_rolled_twice`, and the first die counts alone unless it then has an edge.
    """

    who: int
    purpose: Purpose
    sides: int
    keys: tuple[str, ...]
    check: Check | None
    attempt: Attempt | None = None
    is_reroll: bool = False
    place: str = ""
    bonus_dice: tuple[BonusDice, ...] = ()
    only_if: OnlyIf | None = None
    is_rolled_twice: bool = False
    dc_may_change: bool = False

    @property
    def bonus(self) -> int:
        if self.check:
            return 0 if self._is_rolled_under else self.check.total_bonus
        return self.attempt.dexterity if self.attempt else 0

    @property
    def added_dice(self) -> tuple[BonusDice, ...]:
        """Those of the `bonus_dice` that are part of its total."""
        return () if self._is_rolled_under or self.is_rolled_twice else self.bonus_dice

    @property
    def _is_rolled_under(self) -> bool:
        """Then bonuses move the figure, and the total is the bare dice."""
        return self.check is not None and self.check.method.is_low

    @property
    def key(self) -> str:
        return self.keys[0]

    @property
    def day(self) -> int:
        return int(self.key.partition("/")[0])

    @property
    def is_second_die(self) -> bool:
        """Of a check whose first is in."""
        return self.check is not None and self.key.endswith(f"/1/d{self.sides}")

    @property
    def count(self) -> int:
        """Of the dice that have `sides` sides, which come first."""
        return len(self.keys) - len(self.bonus_dice)

    @property
    def sides_by_key(self) -> dict[str, int]:
        sides = [self.sides] * self.count + [die.sides for die in self.bonus_dice]
        return dict(zip(self.keys, sides, strict=True))

    def twice(self) -> "PendingRoll":
        second = self.key.removesuffix(f"0/d{self.sides}") + f"1/d{self.sides}"
        return self.but(keys=(self.key, second, *self.keys[self.count :]), is_rolled_twice=True)

    def bare(self) -> "PendingRoll":
        """A check with no edge and no bonus dice."""
        if self.check is None:
            return self
        reasons = tuple(each.but(edge=Edge.NONE) for each in self.check.reasons)
        has_two = self.is_rolled_twice or self.check.edge
        keys = self.keys[: 1 if has_two else self.count]
        check = self.check.but(reasons=reasons)
        return self.but(keys=keys, check=check, bonus_dice=(), is_rolled_twice=False)

    def as_faces(self, faces: Sequence[int]) -> dict[str, int]:
        """Of a roll that is made twice, one die or both will do. The rest are then rolled."""
        if self.is_rolled_twice and 0 < len(faces) <= self.count:
            keys = self.keys[: len(faces)]
            return self.but(keys=keys, bonus_dice=(), is_rolled_twice=False).as_faces(faces)
        if len(faces) != len(self.keys):
            raise BadValue("faces", f"This roll has {counted(len(self.keys), 'die', 'dice')}.")
        for face, sides in zip(faces, self.sides_by_key.values(), strict=True):
            if not 1 <= face <= sides:
                raise BadValue("faces", f"A d{sides} shows 1 to {sides}.")
        return dict(zip(self.keys, faces, strict=True))

    def as_totals(self, totals: Sequence[int]) -> dict[str, int]:
        """A roll that is made twice has a total for each time."""
        if not self.is_rolled_twice:
            if len(totals) > 1:
                raise BadValue("total", "This roll has one total.")
            return self.as_total(totals[0])
        if len(totals) > self.count:
            raise BadValue("total", "This roll has two totals.")
        each = (self._die(nth).as_total(total) for nth, total in enumerate(totals))
        return {key: face for faces in each for key, face in faces.items()}

    def _die(self, nth: int) -> "PendingRoll":
        return self.but(keys=(self.keys[nth],), bonus_dice=(), is_rolled_twice=False)

    def as_total(self, total: int) -> dict[str, int]:
        """A check's total has its bonus in it and the other die dropped. Other dice add up.

        Bonus dice that are no part of the total are left to be rolled for their owner.
        """
        keys = self.keys[: self.count + len(self.added_dice)]
        counting = keys[:1] if self.check and self.check.edge else keys[: self.count]
        least_added, most_added = span(self.added_dice)
        least = len(counting) + self.bonus + least_added
        most = len(counting) * self.sides + self.bonus + most_added
        if not least <= total <= most:
            raise BadValue(
                "total", f"This roll comes to between {figure(least)} and {figure(most)}."
            )
        # The d20 takes all that it can, so that Reliable Talent is never counted twice.
        added = max(least_added, most_added - (most - total))
        each, spare = divmod(total - self.bonus - added, len(counting))
        dropped = self.sides if self.check and self.check.edge is Edge.DISADVANTAGE else 1
        faces = {key: each + (place < spare) for place, key in enumerate(counting)}
        faces |= zip(keys[self.count :], faces_for(added, self.added_dice), strict=True)
        marks = {key + FROM_TOTAL: 1 for key in keys}
        return {**dict.fromkeys(keys, dropped), **faces, **marks}


class WaitingForDice(Exception):
    def __init__(self, pending_rolls: tuple[PendingRoll, ...]) -> None:
        super().__init__("The step waits for dice.")
        self.pending_rolls = pending_rolls


class OwnDice:
    """`answers` holds a typed face or, for a die that its owner has had rolled, None."""

    def __init__(self, owners: Collection[int], answers: Answers, otherwise: Dice) -> None:
        self._owners, self._answers = owners, answers
        self._dice = GivenDice(typed_faces(answers), otherwise)

    def roll(self, dice: Sequence[Die]) -> list[Face]:
        unrolled = [
            die
            for die in dice
            if die.who in self._owners
            and die.purpose.may_be_rolled_by_its_owner
            and die.key not in self._answers
        ]
        if pending_rolls := as_rolls(unrolled):
            raise WaitingForDice(pending_rolls)
        return self._dice.roll(dice)


def typed_faces(answers: Answers) -> dict[str, int]:
    return {key: face for key, face in answers.items() if face is not None}


def as_rolls(dice: Sequence[Die]) -> tuple[PendingRoll, ...]:
    """An effect may begin after its bearer has rolled. Its dice alone are then no roll."""
    handfuls = (list(each) for _, each in groupby(dice, lambda die: (die.who, die.purpose)))
    return tuple(each for each in map(_pending_roll, handfuls) if each.count)


def _pending_roll(handful: Sequence[Die]) -> PendingRoll:
    die = handful[0]
    check = die.about if isinstance(die.about, Check) else None
    attempt = die.about if isinstance(die.about, Attempt) else None
    keys = tuple(each.key for each in handful)
    is_reroll = check is not None and die.nth == REROLL
    asked = PendingRoll(die.who, die.purpose, die.sides, keys, check, attempt, is_reroll, die.place)
    if check is None:
        return asked
    places = (each.nth - FIRST_BONUS_DIE for each in handful if each.nth >= FIRST_BONUS_DIE)
    return asked.but(bonus_dice=tuple(check.bonus_dice[place] for place in places))
