"""The map's key in play. Of all this, players know only that they searched, and what they found."""

from rules.core.dice import Face
from rules.core.rolls import Roll
from rules.core.value import Who
from rules.state.custom_rules import Chance
from rules.state.events.base import Event, Public
from rules.state.location_stops import LocationStop, Sighted


class Passed(Event, frozen=True, tag="passed"):
    """The locations in the hexes that a leg entered which are unseen, or have private text."""

    locations: tuple[Sighted, ...]


class StoppedAtLocation(Event, frozen=True, tag="stopped_at_location"):
    stop: LocationStop


class StopEnded(Event, frozen=True, tag="stop_ended"):
    """The GM has gone on from a location that stopped the day, or camped there."""

    camps: bool = False


class Searched(Public, frozen=True, tag="searched"):
    """No roll has a DC, and its verdict is whether it found any of those that were `found`."""

    rolls: tuple[Roll, ...]
    found: tuple[str, ...] = ()


class SearchedFor(Event, frozen=True, tag="searched_for"):
    """One hidden location that a search could have found. `faces` are the GM's dice for it."""

    name: str
    found_by: int | Chance
    finders: tuple[Who, ...]
    faces: tuple[tuple[Who, Face], ...] = ()
