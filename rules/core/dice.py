"""Keyed dice. A die's key names its place in the game, so one die never shifts another."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from hashlib import blake2b
from itertools import islice
from typing import Annotated, Protocol

from msgspec import Meta

from rules.core.value import Value

# Among given faces, a 1 under a key with this ending marks the die as worked back from a total.
FROM_TOTAL = "/from total"
MOST_BONUS_DICE = 4
BONUS_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)


class Purpose(StrEnum):
    """What a die is for. These values are part of every key, so they never change."""

    WIND = "wind"
    RAIN = "rain"
    TEMPERATURE = "temperature"
    NAVIGATE = "navigate"
    LOST = "lost"
    MARCH = "march"
    TRACK = "track"
    QUARRY = "quarry"
    FORAGE = "forage"
    FOOD = "food"
    WATER = "water"
    ENCOUNTER = "encounter"
    ENCOUNTER_HOUR = "encounter_hour"
    THREAT = "threat"
    NOTICE = "notice"
    SNEAK = "sneak"
    CHECK_HOUR = "check_hour"
    SURPRISE = "surprise"
    DISTANCE = "distance"
    REACTION = "reaction"
    HUNT = "hunt"
    CALLED = "called"
    DAMAGE = "damage"
    HIT_DIE = "hit_die"
    THIRST = "thirst"
    CAVE = "cave"
    CAVE_SAVE = "cave_save"
    MISHAP = "mishap"
    GEAR = "gear"
    PULL = "pull"
    TABLE = "table"
    HOW_MANY = "how_many"
    ON_DEMAND = "on_demand"
    LINGER = "linger"
    WEATHER = "weather"
    RULE = "rule"
    SECRET_RULE = "secret_rule"
    CHANCE = "chance"
    PICK = "pick"
    AMOUNT = "amount"
    HEAL = "heal"
    STRAY = "stray"
    VEER = "veer"
    WANDERING = "wandering"
    SEARCH = "search"
    FIND = "find"

    @property
    def may_be_rolled_by_its_owner(self) -> bool:
        """Any other is the GM's: asking for Stealth, say, would give an unnoticed threat away."""
        return self in _OWNERS


_OWNERS = frozenset(
    {
        Purpose.NAVIGATE,
        Purpose.MARCH,
        Purpose.TRACK,
        Purpose.FORAGE,
        Purpose.FOOD,
        Purpose.WATER,
        Purpose.CALLED,
        Purpose.HIT_DIE,
        Purpose.THIRST,
        Purpose.CAVE,
        Purpose.CAVE_SAVE,
        Purpose.MISHAP,
        Purpose.RULE,
        Purpose.HEAL,
        Purpose.SEARCH,
    }
)


class Die(Value, frozen=True):
    """`about` is the check or attempt that it is for, so that its owner can be asked for it."""

    day: int
    place: str
    purpose: Purpose
    sides: int
    who: int = 0
    nth: int = 0
    about: object = None

    @property
    def key(self) -> str:
        return f"{self.day}/{self.place}/{self.purpose}/{self.who}/{self.nth}/d{self.sides}"


class Face(Value, frozen=True, array_like=True):
    """A face `from_total` was worked back from a typed total: the die may have shown another."""

    key: str
    sides: int
    value: int
    given: bool = False
    from_total: bool = False


class Dice(Protocol):
    def roll(self, dice: Sequence[Die]) -> list[Face]:
        """One face for each die. Dice that do not depend on each other come in one call."""


class SeededDice:
    """The same seed and key always give the same face."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed

    def roll(self, dice: Sequence[Die]) -> list[Face]:
        return [self.face(die.key, die.sides) for die in dice]

    def face(self, key: str, sides: int) -> Face:
        digest = blake2b(key.encode(), key=self._seed, digest_size=16).digest()
        return Face(key, sides, int.from_bytes(digest) % sides + 1)


class GivenDice:
    """Faces that someone chose, by key, over another source."""

    def __init__(self, faces: Mapping[str, int], otherwise: Dice) -> None:
        self._faces = faces
        self._otherwise = otherwise

    def roll(self, dice: Sequence[Die]) -> list[Face]:
        return [self._given(face) for face in self._otherwise.roll(dice)]

    def _given(self, face: Face) -> Face:
        if face.key not in self._faces:
            return face
        from_total = bool(self._faces.get(face.key + FROM_TOTAL))
        return face.but(value=self._faces[face.key], given=True, from_total=from_total)


class DiceScope:
    """The dice at one place in one day, such as hour 3 of day 12."""

    def __init__(self, dice: Dice, day: int, place: str) -> None:
        self._dice = dice
        self._day = day
        self._place = place

    def take(
        self, purpose: Purpose, sides: int, *, who: int = 0, count: int = 1, about: object = None
    ) -> list[Die]:
        return [
            Die(self._day, self._place, purpose, sides, who, nth, about) for nth in range(count)
        ]

    def throw(self, handfuls: Sequence[Sequence[Die]]) -> list[tuple[Face, ...]]:
        """Roll several handfuls in one call, and return their faces in the same groups."""
        faces = iter(self._dice.roll([die for handful in handfuls for die in handful]))
        return [tuple(islice(faces, len(handful))) for handful in handfuls]

    def one(self, purpose: Purpose, sides: int, *, who: int = 0) -> Face:
        return self._dice.roll(self.take(purpose, sides, who=who))[0]


class DiceSum(Value, frozen=True):
    """Such as 2d6 + 1. A plain number has no dice."""

    count: int = 0
    sides: int = 6
    bonus: int = 0

    def total(self, faces: Sequence[Face]) -> int:
        return max(0, sum(face.value for face in faces) + self.bonus)


class BonusDice(Value, frozen=True):
    """Dice that are added to a check, such as 1d4. With a negative count they are taken from it."""

    count: Annotated[int, Meta(ge=-MOST_BONUS_DICE, le=MOST_BONUS_DICE)]
    sides: Annotated[int, Meta(ge=min(BONUS_SIDES), le=max(BONUS_SIDES))]

    @property
    def sign(self) -> int:
        return -1 if self.count < 0 else 1

    @property
    def average(self) -> int:
        """Rounded toward zero, so that a penalty weighs as much as the like bonus."""
        return self.sign * (abs(self.count) * (self.sides + 1) // 2)

    def one_by_one(self) -> list["BonusDice"]:
        return [BonusDice(self.sign, self.sides)] * abs(self.count)
