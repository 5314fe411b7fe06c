"""A step's rehearsals, remembered. Every write asks for them while it waits, under the lock."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from threading import Lock
from typing import TYPE_CHECKING, ParamSpec, TypeVar

import msgspec
from cachetools import LRUCache, cached

from rules.core.dice import Dice
from rules.core.value import Value
from rules.day import foresight
from rules.day.guesses import Guess
from rules.day.rehearsal import Knowledge
from rules.state.own_dice import Answers, PendingRoll

if TYPE_CHECKING:
    from campaign.journal.steps import Step

Given = ParamSpec("Given")
Result = TypeVar("Result")
_REMEMBERED = 32


class Rehearsed(Value, frozen=True):
    """A step on one guess at the game."""

    step: "Step"
    guess: Guess

    @classmethod
    def of(cls, step: "Step", guess: Guess) -> "Rehearsed":
        return cls(step.rehearsed(guess), guess)

    def __call__(self, dice: Dice) -> object:
        return self.step.parts(self.guess.party, self.guess.ruleset, dice, self.guess.world)


def foresee(
    plays: Sequence[Rehearsed], known: Knowledge, answers: Answers, work: int = foresight.WORK
) -> tuple[PendingRoll, ...]:
    """The rolls that are unanswered and may still be needed."""
    return _still_open(_every_roll(plays, known, work), plays, known, answers, work)


def _remembered(pure: Callable[Given, Result]) -> Callable[Given, Result]:
    """By a digest of all that it is given, so nothing that it keeps can be out of date."""

    def digest(*given: object) -> bytes:
        return blake2b(msgspec.msgpack.encode(given)).digest()

    return cached(LRUCache(_REMEMBERED), key=digest, lock=Lock())(pure)


_every_roll = _remembered(foresight.every_roll)
_still_open = _remembered(foresight.still_open)
