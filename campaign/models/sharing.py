"""What a campaign keeps about its players, all of it outside the journal."""

from typing import Any

import msgspec

from campaign.models.votes import Vote
from rules.core.value import Value
from rules.state.own_dice import PendingRoll


class MadeRoll(Value, frozen=True):
    """A roll that was waited for. `total` is what was typed in place of its faces."""

    asked: PendingRoll
    faces: tuple[int, ...]
    total: int | None = None


class Sharing(Value, frozen=True):
    """`own_dice` holds the characters whose players roll for them.

    `rolled` is what they last rolled for the latest step.
    """

    players_edit: bool = True
    hides_dcs: bool = False
    curtain: bool = False
    own_dice: tuple[int, ...] = ()
    rolled: tuple[MadeRoll, ...] = ()


class OrdersGiven(Value, frozen=True):
    """The day that a player last gave orders for, and their say on that day."""

    day: int
    vote: Vote = Vote()


class StepContext(Value, frozen=True):
    """What a waiting step is for, or the passage that it is in, for the players' pages."""

    occasion: str = ""
    passage: int | None = None


class Waiting(Value, frozen=True):
    """A step that waits for dice. It is run again at each answer, and applied only when whole."""

    step: dict[str, Any]
    author: str
    pending_rolls: tuple[PendingRoll, ...] = msgspec.field(default=(), name="wants")
    answers: dict[str, int | None] = {}
    circumstance: StepContext = StepContext()
