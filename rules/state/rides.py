"""How a party uses its conveyances on one stretch of ground."""

from rules.core.tags import Tags
from rules.core.value import LabeledChoice, Value
from rules.state.conveyances import ConveyanceKind

WALKS = 0


class By(LabeledChoice):
    """What the party would rather travel by. Where that cannot go, it uses what can."""

    ANYTHING = "anything"
    FOOT = "foot"
    MOUNT = "mount"
    WHEELED = "wheeled"
    SLED = "sled"
    PADDLED = "paddled"
    SAILED = "sailed"
    FLYING = "flying"

    @classmethod
    def of(cls, kind: ConveyanceKind | None) -> "By":
        return cls(kind.value) if kind else cls.FOOT


class Ride(Value, frozen=True):
    """Members and conveyances are named by number. `names` are those of the `kind` in use.

    `seats` pairs each rider with what they ride, and `teams` each animal with what it pulls.
    The `spared` make no march saves, and `stamina` pairs a member with their own hours before one.
    It goes at the slower of its `feet_an_hour` and the pace times its `factor`, where it has them.
    `restful_hours` is how long it can go in a day with everyone at rest aboard, if it can.
    `vehicles` are all the lines of gear that are in use.
    """

    kind: ConveyanceKind
    names: tuple[str, ...] = ()
    tags: Tags = ()
    seats: tuple[tuple[int, int], ...] = ()
    teams: tuple[tuple[int, int], ...] = ()
    spared: tuple[int, ...] = ()
    stamina: tuple[tuple[int, int], ...] = ()
    feet_an_hour: int | None = None
    factor: float | None = None
    restful_hours: int = 0
    gallop_hour: int | None = None
    vehicles: tuple[int, ...] = ()

    @property
    def riders(self) -> list[int]:
        return [rider for rider, _ in self.seats]

    @property
    def is_drawn(self) -> bool:
        return self.kind in (ConveyanceKind.WHEELED, ConveyanceKind.SLED)
