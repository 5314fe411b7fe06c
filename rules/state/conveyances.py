"""What a party can travel by: a line of gear, or an animal, that has these figures."""

from rules.core.tags import Tags
from rules.core.value import LabeledChoice, Value

UPSTREAM_DIVISOR = 3


class ConveyanceKind(LabeledChoice):
    MOUNT = "mount"
    WHEELED = "wheeled"
    SLED = "sled"
    PADDLED = "paddled"
    SAILED = "sailed"
    FLYING = "flying"


BOATS = (ConveyanceKind.PADDLED, ConveyanceKind.SAILED)


class Medium(LabeledChoice):
    """Where a conveyance can go. Easy ground is a road, or land that is not difficult."""

    LAND = "land"
    EASY_GROUND = "easy_ground"
    SNOW = "snow"
    RIVER = "river"
    LAKE = "lake"
    COAST = "coast"
    OPEN_SEA = "open_sea"
    ANYWHERE = "anywhere"


class Tires(LabeledChoice):
    """Who makes the march saves, beside anyone who walks."""

    NOBODY = "nobody"
    ANIMALS = "animals"
    PEOPLE = "people"


class Crew(Value, frozen=True):
    """Hands who are a number and not members. `wage` is each one's, in copper for a day."""

    count: int = 0
    wage: int = 0
    owed: int = 0
    days_unfed: int = 0


class Conveyance(Value, frozen=True):
    """The figures of one unit. `cargo` is in pounds.

    With no `feet_an_hour` it goes by pace, times its `factor`, or if it is paddled at the river
    speed. `hours` is how long it goes in a day before anyone tires, and None the campaign's figure.
    """

    kind: ConveyanceKind
    goes: tuple[Medium, ...]
    tires: Tires
    seats: int = 1
    cargo: int = 0
    feet_an_hour: int | None = None
    factor: float = 1
    oars_feet_an_hour: int = 0
    hours: int | None = None
    crew_needed: int = 0
    animals_needed: int = 0
    crew: Crew = Crew()


class Conveyed(Value, frozen=True):
    """What a leg is traveled by, as a custom rule asks about it. On foot it has no `kind`."""

    kind: ConveyanceKind | None = None
    tags: Tags = ()


ON_FOOT = Conveyed()


def paddling_speed(feet: int, *, upstream: bool) -> int:
    return feet // UPSTREAM_DIVISOR if upstream else feet
