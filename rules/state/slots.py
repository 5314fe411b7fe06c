"""Answers that are given ahead, before anyone knows the hour or the hex that they are for.

A die's key has its place, such as "hour 4". Its slot has its turn instead: "hour #2" is the second
hour of the step in which that character rolls for that purpose.
"""

import re
from collections.abc import Collection, Iterable, Sequence

from rules.core.checks import REROLL, Check
from rules.core.dice import FROM_TOTAL, Dice, Die, Face, GivenDice
from rules.state.own_dice import Answers, PendingRoll, WaitingForDice, as_rolls

# Among answers, a key with this ending has the face that its owner was shown on tapping.
SHOWN = "/shown"
# A rule, a cave and a passage keep theirs, so that no answer goes to another.
_NUMBERS = re.compile(r"(?<!rule)(?<!cave)(?<!passage) \d+")
_SLOT = re.compile(r"(\d+)/([^/]*) #(\d+)/([^/]+)/(\d+)/(.+)")


def series_of(place: str) -> str:
    """What the places of a roll that comes again and again have in common."""
    return _NUMBERS.sub("", place)


def turn_of(key: str) -> int:
    """From 1. A key that is no slot's has 0."""
    slot = _SLOT.fullmatch(key)
    return int(slot[3]) if slot else 0


def key_at(slot: str, place: str) -> str:
    day, _, rest = slot.split("/", 2)
    return f"{day}/{place}/{rest}" if turn_of(slot) else slot


def rollers_in(series: str, keys: Iterable[str]) -> set[int]:
    slots = filter(None, map(_SLOT.fullmatch, keys))
    return {int(slot[5]) for slot in slots if slot[2] == series}


class Slots:
    """Gives the dice of one playing of a step their slots."""

    def __init__(self) -> None:
        self._places: dict[tuple[int, str, str, int], list[str]] = {}

    def of(self, die: Die) -> Die:
        series = series_of(die.place)
        places = self._places.setdefault((die.day, series, die.purpose, die.who), [])
        if die.place not in places:
            places.append(die.place)
        return die.but(place=f"{series} #{places.index(die.place) + 1}")

    def rolls(self, dice: Sequence[Die]) -> tuple[PendingRoll, ...]:
        """For dice of one throw. They have the keys of their slots, and their own place."""
        rolls = as_rolls([self.of(die) for die in dice])
        return tuple(each.but(place=dice[0].place) for each in rolls)

    def unused(self, answers: Answers, day: int, *, untouched_only: bool) -> dict[str, int | None]:
        """That day's, moved up to be the first in turn for another step.

        With `untouched_only`, those of a series that the step came to are dropped.
        """
        touched = {series for on, series, _, _ in self._places if on == day and untouched_only}
        left = {}
        for key, face in answers.items():
            slot = _SLOT.fullmatch(key)
            if slot is None or int(slot[1]) != day or slot[2] in touched:
                continue
            _, series, turn, purpose, who, rest = slot.groups()
            used = len(self._places.get((day, series, purpose, int(who)), ()))
            if int(turn) > used:
                left[f"{day}/{series} #{int(turn) - used}/{purpose}/{who}/{rest}"] = face
        return left


class SlottedDice:
    """Players' answers by slot. It notes the `keys` that they went to, and the `faces` to store."""

    def __init__(self, owners: Collection[int], answers: Answers, otherwise: Dice) -> None:
        self._owners, self._answers, self._otherwise = owners, answers, otherwise
        self.slots = Slots()
        self.keys: set[str] = set()
        self.faces: dict[str, int] = {}

    def roll(self, dice: Sequence[Die]) -> list[Face]:
        own = [die for die in dice if die.purpose.may_be_rolled_by_its_owner]
        if pending_rolls := self.slots.rolls([die for die in own if self._is_lacking(die)]):
            raise WaitingForDice(pending_rolls)
        for die, face in zip(own, self._otherwise.roll(own), strict=True):
            self._answer(die, face)
        return GivenDice(self.faces, self._otherwise).roll(dice)

    def _is_lacking(self, die: Die) -> bool:
        """A second die that nobody foresaw is rolled for them, since its cause may be secret."""
        slot = self.slots.of(die)
        if isinstance(die.about, Check) and die.nth != REROLL:
            slot = slot.but(nth=0, sides=die.about.method.sides)
        return die.who in self._owners and slot.key not in self._answers

    def _answer(self, die: Die, seeded: Face) -> None:
        slot = self.slots.of(die).key
        if slot not in self._answers:
            return
        self.keys.add(die.key)
        if typed := self._answers[slot]:
            self.faces[die.key] = typed
        elif (shown := self._answers.get(slot + SHOWN)) and shown != seeded.value:
            self.faces[die.key] = shown
        if self._answers.get(slot + FROM_TOTAL):
            self.faces[die.key + FROM_TOTAL] = 1
