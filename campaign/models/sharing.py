"""What a campaign keeps about its players, all of it outside the journal."""

from typing import Any

import msgspec

from campaign.models.votes import Vote
from rules.core.value import Value
from rules.state.own_dice import PendingRoll
from rules.state.plan import Plan


class MadeRoll(Value, frozen=True):
    """A roll that was waited for. `total` is what was typed in place of its faces.

    One that was tapped has no `faces` if they depend on when it comes.
    """

    asked: PendingRoll
    faces: tuple[int, ...]
    total: int | None = None


class KeptAnswers(Value, frozen=True):
    """The answers that a step of the day `had`, and those that it `left` for the next.

    They count while its `entry` stands. `orders` are those that the answers were given under.
    """

    entry: int
    day: int
    had: dict[str, int | None]
    left: dict[str, int | None] | None
    orders: Plan | None = None


class Sharing(Value, frozen=True):
    """`own_dice` holds the characters whose players roll for them.

    `rolled` is what they last rolled for the latest step.
    """

    players_edit: bool = True
    hides_dcs: bool = False
    curtain: bool = False
    own_dice: tuple[int, ...] = ()
    rolled: tuple[MadeRoll, ...] = ()
    kept: tuple[KeptAnswers, ...] = ()


class OrdersGiven(Value, frozen=True):
    """The day that a player last gave orders for, and their say on that day."""

    day: int
    vote: Vote = Vote()


class StepContext(Value, frozen=True):
    """What a waiting step is for, or the passage that it is in, for the players' pages."""

    occasion: str = ""
    passage: int | None = None


class Waiting(Value, frozen=True):
    """A step that waits for dice. It is run again at each answer, and applied only when whole.

    `asked_at` is the players' revision when it was ordered. A step that version 1 left waiting has
    none: it asks as it goes, and its answers are by the dice's keys, not by their slots.

    `obstacle` is why it could not be taken as things stand, which is for the GM alone.
    """

    step: dict[str, Any]
    author: str
    pending_rolls: tuple[PendingRoll, ...] = msgspec.field(default=(), name="wants")
    answers: dict[str, int | None] = {}
    circumstance: StepContext = StepContext()
    asked_at: int | None = None
    obstacle: str = ""
