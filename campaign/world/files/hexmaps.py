"""A map as it was read from another program's file, before its words are given their meanings."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from campaign.world.files import map_words
from rules.core.value import Value
from rules.state.currents import Currents
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links
from rules.state.ruleset import Ruleset
from rules.world.atlas import Atlas, Location, LocationSymbol, Prominence

MOST_WORDS = 200


class Drawn(Value, frozen=True):
    words: tuple[str, ...]
    label: str


class Place(Value, frozen=True):
    """Something that stands in a hex and may become a location, as its `kind` decides."""

    hex: Hex
    kind: str
    name: str
    is_hidden: bool = False
    text: str = ""


@dataclass
class HexMap:
    """A meaning is a terrain's key, a kind of location, or nothing.

    `guesses` has one for each word of the `hexes`, and `signs` for each kind of the `places`.
    """

    grid: Grid = field(default_factory=Grid)
    hexes: dict[Hex, Drawn] = field(default_factory=dict)
    guesses: dict[str, str] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    signs: dict[str, str] = field(default_factory=dict)
    rivers: Links = field(default_factory=Links)
    roads: Links = field(default_factory=Links)
    currents: Currents = field(default_factory=Currents)
    warnings: list[str] = field(default_factory=list)

    @property
    def words(self) -> Counter[str]:
        return Counter(word for drawn in self.hexes.values() for word in drawn.words)

    @property
    def kinds(self) -> Counter[str]:
        return Counter(each.kind for each in self.places)

    def meanings(self, ruleset: Ruleset) -> dict[str, str]:
        """The guess for each word. A campaign's own terrains go by their names."""
        return {
            word: map_words.terrain_named(word, ruleset) or guess
            for word, guess in self.guesses.items()
        }

    def terrains(
        self, meanings: Mapping[str, str], *, salting: bool = True
    ) -> dict[Hex, str | None]:
        """With `salting`, a lake that is drawn only as water is sea if it reaches the sea."""
        words = {hex: self._terrain_word(hex, meanings) for hex in self.hexes}
        terrains = {hex: meanings.get(word) for hex, word in words.items()}
        if not salting or meanings.get(map_words.OPEN_WATER) != "lake":
            return terrains
        salt = [hex for hex, key in terrains.items() if key == "sea"]
        while salt:
            for hex in self.grid.neighbors(salt.pop()):
                if words.get(hex) == map_words.OPEN_WATER and terrains[hex] != "sea":
                    terrains[hex] = "sea"
                    salt.append(hex)
        return terrains

    def inland_sea(self, terrains: Mapping[Hex, str | None]) -> set[Hex]:
        """The hexes of sea from which no sea leads to the map's edge."""
        enclosed = {hex for hex, key in terrains.items() if key == "sea"}
        reached = [hex for hex in enclosed if is_at_the_edge(self.grid, hex)]
        while reached:
            if (hex := reached.pop()) in enclosed:
                enclosed.remove(hex)
                reached += self.grid.neighbors(hex)
        return enclosed

    def as_atlas(
        self,
        meanings: Mapping[str, str],
        signs: Mapping[str, str] | None = None,
        *,
        salting: bool = True,
        freshening: bool = False,
    ) -> Atlas:
        """With `freshening`, the inland sea is lakes."""
        terrains = self.terrains(meanings, salting=salting)
        if freshening:
            terrains |= dict.fromkeys(self.inland_sea(terrains), "lake")
        atlas = Atlas(
            self.grid,
            rivers=self.rivers,
            roads=self.roads,
            currents=self.currents,
            locations=(*self._drawn_locations(meanings), *self.locations(signs or self.signs)),
        )
        return atlas.painted(terrains)

    def locations(self, signs: Mapping[str, str]) -> Iterator[Location]:
        """Of the `places`. One with a text is kept whatever its kind means."""
        for place in self.places:
            meaning = signs.get(place.kind)
            if meaning or place.text:
                sign = map_words.sign_of(meaning) if meaning else LocationSymbol.SITE
                seen = Prominence.HIDDEN if place.is_hidden else _prominence(sign)
                yield Location(0, place.hex, place.name, sign, seen, secret=place.text)

    def _terrain_word(self, hex: Hex, meanings: Mapping[str, str]) -> str:
        """Words are layers of a drawing, so an icon counts before the color beneath it."""
        words = sorted(self.hexes[hex].words, key=lambda word: word in map_words.COLORS)
        meant = (word for word in words if meanings.get(word))
        return next((word for word in meant if not map_words.is_place(meanings[word])), "")

    def _drawn_locations(self, meanings: Mapping[str, str]) -> Iterator[Location]:
        for hex, drawn in self.hexes.items():
            places = [word for word in drawn.words if map_words.is_place(meanings.get(word, ""))]
            if places:
                sign = map_words.sign_of(meanings[places[0]])
                name = drawn.label or places[0].replace("-", " ").capitalize()
                yield Location(0, hex, name, sign, _prominence(sign))
            elif drawn.label and not map_words.names_terrain(drawn.label):
                yield Location(0, hex, drawn.label, LocationSymbol.SITE)


def is_at_the_edge(grid: Grid, hex: Hex) -> bool:
    first, last = grid.first, grid.last
    return hex.column in (first.column, last.column) or hex.row in (first.row, last.row)


def _prominence(sign: LocationSymbol) -> Prominence:
    return Prominence.LANDMARK if sign in map_words.LANDMARKS else Prominence.PLAIN
