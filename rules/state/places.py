"""Where a character or a piece of gear is, once the party has gone underground."""

from rules.core.value import LabeledChoice, Value


class Spot(Value, frozen=True):
    """`place` is a chamber's or a passage's number, and `feet` counts from a passage's start.

    In a passage, only a rigged rope has no `feet`: it runs the whole length.
    """

    cave: int = 0
    place: int = 0
    feet: int | None = None


OUTSIDE = Spot()


class PackHandling(LabeledChoice):
    WORN = "worn"
    PUSHED = "pushed"
    HAULED = "hauled"
    LEFT = "left"


class Crawl(Value, frozen=True):
    """How a character is faring inside a passage.

    `onward` is toward the passage's end. `stuck_short_of` is the far point of the stretch that
    they are stuck in. `pack` is None if they have none.
    """

    entrance: Spot
    onward: bool
    feet_first: bool = False
    pack: PackHandling | None = None
    has_rolled: bool = False
    gear_locked: bool = False
    stuck_short_of: int | None = None


class Gait(LabeledChoice):
    CREEP = "creep"
    HALF_SPEED = "half_speed"
