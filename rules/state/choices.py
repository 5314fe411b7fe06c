"""Choices that a plan makes, and that the ruleset also speaks of."""

from rules.core.value import LabeledChoice


class Direction(LabeledChoice):
    NORTH = "north"
    NORTHEAST = "northeast"
    EAST = "east"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    WEST = "west"
    NORTHWEST = "northwest"


COMPASS = tuple(Direction)


class DayKind(LabeledChoice):
    TRAVEL = "travel"
    CAMP = "camp"
    SITE = "site"
    TOWN = "town"

    @property
    def is_wild(self) -> bool:
        return self in (DayKind.TRAVEL, DayKind.CAMP)


class Role(LabeledChoice):
    SENTRY = "sentry"
    NAVIGATOR = "navigator"
    CARTOGRAPHER = "cartographer"
    TRACKER = "tracker"
    FORAGER = "forager"


class Pace(LabeledChoice):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"

    def rank(self) -> int:
        return _RANKS[self]

    @property
    def faster(self) -> "Pace":
        return Pace.NORMAL if self is Pace.SLOW else Pace.FAST


_RANKS = {pace: rank for rank, pace in enumerate(Pace)}
