"""A map's key: its locations, taken many at a time."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

from rules.core.value import Value
from rules.state.hexes import Hex
from rules.world.atlas import UNNAMED, Location


class KeyChange(Value, frozen=True):
    """The locations to put in a key, each in place of any with its number, and those to drop."""

    put: tuple[Location, ...] = ()
    dropped: tuple[int, ...] = ()

    @classmethod
    def between(cls, start: Sequence[Location], end: Sequence[Location]) -> "KeyChange":
        had, kept = {each.number: each for each in start}, {each.number for each in end}
        put = tuple(each for each in end if had.get(each.number) != each)
        return cls(put, tuple(number for number in had if number not in kept))

    def applied_to(self, locations: Sequence[Location]) -> tuple[Location, ...]:
        by_number = {each.number: each for each in (*locations, *self.put)}
        kept = (by_number[number] for number in by_number.keys() - set(self.dropped))
        return tuple(sorted(kept, key=attrgetter("number")))


def matches(locations: Sequence[Location], entries: Sequence[Location]) -> list[Location | None]:
    """For each entry, the location with its number, or the one in its hex that has or had its name.

    No location is matched twice, so a hex may have several entries of one name, or of none.
    """
    numbers = {entry.number for entry in entries if entry.number}
    numbered = {each.number: each for each in locations if each.number in numbers}
    unmatched: dict[Hex, list[Location]] = defaultdict(list)
    for location in locations:
        if location.number not in numbered:
            unmatched[location.hex].append(location)

    def take(entry: Location, *, formerly: bool) -> Location | None:
        name, here = (entry.name or UNNAMED).casefold(), unmatched[entry.hex]
        for place, each in enumerate(here):
            if name in map(str.casefold, each.former_names if formerly else (each.name,)):
                return here.pop(place)
        return None

    by_name = [numbered.get(entry.number) or take(entry, formerly=False) for entry in entries]
    return [
        match or take(entry, formerly=True) for entry, match in zip(entries, by_name, strict=True)
    ]


def updated(location: Location, entry: Location) -> Location:
    """What the entry leaves at its default stays as the GM has set it.

    Only an entry with the location's number renames or moves it.
    """
    like = location if entry.number == location.number else entry
    blank = Location(entry.number, like.hex, like.name)
    return location.revised(entry.differences_from(blank))
