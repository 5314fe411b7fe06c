"""A day that a location has stopped, as it waits for the GM."""

from rules.core.value import Value
from rules.state.hexes import Hex
from rules.state.plan import Quarry


class Sighted(Value, frozen=True):
    """A location as an event remembers it. One that `is_unseen` was hidden, and not yet found."""

    number: int
    name: str
    hex: Hex
    is_unseen: bool = False


class LocationStop(Value, frozen=True):
    """The `locations` are those of one hex that stop the day.

    Going on must roll nothing twice. So it keeps the `quarry` whose trail the leg has rolled for,
    and the hours after which a forced encounter is due.
    """

    locations: tuple[Sighted, ...]
    hour: int
    quarry: Quarry | None = None
    hours_to_encounter: int | None = None

    def __post_init__(self) -> None:
        if not self.locations:
            raise ValueError("a day cannot be stopped by no location")

    @property
    def numbers(self) -> set[int]:
        return {each.number for each in self.locations}

    @property
    def is_secret(self) -> bool:
        return all(each.is_unseen for each in self.locations)
