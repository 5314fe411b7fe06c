"""What importing a key would do to the locations that the map has."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from campaign.web.game import Game
from campaign.world.readers.texts import read_private_texts
from rules.world import key
from rules.world.atlas import UNNAMED, Location

# So much of a text's start or end tells that an entry is the same, though it has another name.
_TELLING = 60


@dataclass(frozen=True)
class Arrival:
    """An entry, and the location that it is about if there is one. Both have their texts."""

    entry: Location
    old: Location | None

    @property
    def name(self) -> str:
        """A name that the GM has changed on the map stays changed."""
        if self.old is None:
            return self.entry.name or UNNAMED
        known = {each.casefold() for each in ("", self.old.name, *self.old.former_names)}
        return self.old.name if self.entry.name.casefold() in known else self.entry.name

    @property
    def changes(self) -> list[str]:
        if (old := self.old) is None:
            return []
        changes = {
            f"was {old.name}": self.name != old.name,
            f"was in {old.hex}": self.entry.hex != old.hex,
            "new text": self.entry.secret not in ("", old.secret),
        }
        return [words for words, applies in changes.items() if applies]

    def as_location(self, *, updating: bool) -> Location:
        """Of a location that the map has, only the hex, name and text are ever changed."""
        if (old := self.old) is None:
            return self.entry
        if updating and self.changes:
            return Location(old.number, self.entry.hex, self.name, secret=self.entry.secret)
        return Location(old.number, old.hex, old.name)


def read_arrivals(game: Game, entries: Sequence[Location]) -> list[Arrival]:
    stored = game.locations
    texts = read_private_texts(game, stored)
    pairing = _Pairing(entries, [e.but(secret=texts.get(e.number, "")) for e in stored])
    pairing.by(lambda each: (each.hex, each.name or UNNAMED, each.secret))
    pairing.by_name()
    pairing.by(lambda each: each.secret and (each.hex, each.secret[:_TELLING]))
    pairing.by(lambda each: each.secret and (each.hex, each.secret[-_TELLING:]))
    # Another key may well have a lair just like one of this map's.
    if 2 * len(pairing.pairs) >= len(entries):
        pairing.by(lambda each: each.secret and (each.name or UNNAMED, each.secret))
    return [Arrival(entry, pairing.pairs.get(place)) for place, entry in enumerate(entries)]


class _Pairing:
    """`pairs` has a location by the place of its entry. None is in two pairs."""

    def __init__(self, entries: Sequence[Location], locations: Sequence[Location]) -> None:
        self.entries, self.locations = entries, locations
        self.pairs: dict[int, Location] = {}

    def by(self, mark: Callable[[Location], Hashable]) -> None:
        """Pairs those that are left and have the same mark, unless it is empty."""
        entries, locations = self._left()
        marked = defaultdict[Hashable, deque[Location]](deque)
        for location in locations:
            marked[mark(location)].append(location)
        for place, entry in entries.items():
            if (its := mark(entry)) and marked[its]:
                self.pairs[place] = marked[its].popleft()

    def by_name(self) -> None:
        entries, locations = self._left()
        matched = zip(entries, key.matches(locations, list(entries.values())), strict=True)
        self.pairs |= {place: location for place, location in matched if location}

    def _left(self) -> tuple[dict[int, Location], list[Location]]:
        taken = {each.number for each in self.pairs.values()}
        entries = {at: each for at, each in enumerate(self.entries) if at not in self.pairs}
        return entries, [each for each in self.locations if each.number not in taken]
