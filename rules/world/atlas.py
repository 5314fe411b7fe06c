"""The map as the GM has prepared it."""

from collections.abc import Iterable, Mapping

from rules.core.errors import BadValue
from rules.core.value import LabeledChoice, Value
from rules.state.currents import Current, Currents
from rules.state.custom_rules import Chance
from rules.state.hexes import Grid, Hex
from rules.state.layers import Layer, Links
from rules.state.ruleset import Ruleset
from rules.state.terrains import Water

# Players read a name, so none is made up from private text, or from a hex that they may mistake.
UNNAMED = "Unnamed place"


class LocationSymbol(LabeledChoice):
    """How a location is drawn."""

    SITE = "site"
    VILLAGE = "village"
    TOWN = "town"
    CASTLE = "castle"
    TOWER = "tower"
    SHRINE = "shrine"
    RUIN = "ruin"
    CAVE = "cave"


class Prominence(LabeledChoice):
    """A landmark shows as soon as its hex is seen, and a hidden place never by itself."""

    PLAIN = "plain"
    LANDMARK = "landmark"
    HIDDEN = "hidden"


class Stopping(LabeledChoice):
    """The visits at which a location stops the day. The first does only if it has private notes."""

    FIRST = "first"
    EVERY = "every"
    NEVER = "never"


class Location(Value, frozen=True, omit_defaults=True):
    """`note` is for everyone who knows of the place, and `secret` for the GM.

    A stored map has no `secret`, but the `secret_digest` by which that text is kept elsewhere.
    `shown_digest` is likewise of the text that the GM has shown to players.

    Leads that are numbered below `finds_from` are of finds from before the GM hid it.
    One that has any of its `former_names` takes the present one.
    A hidden one is `found_by` a search at that DC or chance. With neither, at the ruleset's.
    """

    number: int
    hex: Hex
    name: str
    sign: LocationSymbol = LocationSymbol.SITE
    prominence: Prominence = Prominence.PLAIN
    note: str = ""
    secret: str = ""
    finds_from: int = 0
    former_names: tuple[str, ...] = ()
    secret_digest: str = ""
    shown_digest: str = ""
    stops_day: Stopping = Stopping.NEVER
    found_by: int | Chance | None = None

    @property
    def is_named(self) -> bool:
        return self.name != UNNAMED

    def without_texts(self) -> "Location":
        return self.but(secret="", secret_digest="", shown_digest="")


class Atlas(Value, frozen=True):
    """`paint` holds places in `legend`, from 1, and that holds the keys of terrains.
    Regions are painted in the same way.

    A map of another land has another `number`, and each change to its ground a new `edition`.
    """

    grid: Grid = Grid()
    legend: tuple[str, ...] = ()
    paint: Layer = Layer()
    rivers: Links = Links()
    roads: Links = Links()
    locations: tuple[Location, ...] = ()
    number: int = 0
    edition: int = 0
    region_legend: tuple[str, ...] = ()
    region_paint: Layer = Layer()
    currents: Currents = Currents()

    @property
    def ground(self) -> "Atlas":
        """All that a route depends on."""
        return Atlas(
            self.grid, self.legend, self.paint, self.rivers, self.roads, currents=self.currents
        )

    def terrain_at(self, hex: Hex) -> str | None:
        """None where nothing is painted."""
        place = self.paint.at(hex)
        return self.legend[place - 1] if place else None

    def region_at(self, hex: Hex) -> str:
        """Empty where none is painted."""
        place = self.region_paint.at(hex)
        return self.region_legend[place - 1] if place else ""

    def current(self, start: Hex, end: Hex) -> Current:
        """Which way a step to a neighboring hex goes on the river that joins the two."""
        return self.currents.of(start, end)

    def water_at(self, hex: Hex, ruleset: Ruleset) -> Water | None:
        key = self.terrain_at(hex)
        return ruleset.terrain(key).water if key else None

    def has_fresh_water(self, hex: Hex, ruleset: Ruleset) -> bool:
        """On a river, on a lake, or on its shore."""
        if self.rivers.from_hex(hex, self.grid):
            return self.water_at(hex, ruleset) is not Water.SALT
        lakes = {each.key for each in ruleset.terrains if each.water is Water.FRESH}
        near = () if lakes.isdisjoint(self.legend) else (hex, *self.grid.neighbors(hex))
        return not lakes.isdisjoint(map(self.terrain_at, near))

    def locations_at(self, hex: Hex) -> list[Location]:
        return [each for each in self.locations if each.hex == hex]

    def open_name(self, hex: Hex) -> str:
        """The name of a place in the hex that is no secret to a party that is there."""
        here = (each for each in self.locations_at(hex) if each.is_named)
        return next((each.name for each in here if each.prominence is not Prominence.HIDDEN), "")

    def require_on_map(self, hexes: Iterable[Hex]) -> None:
        for hex in hexes:
            if hex not in self.grid:
                span = f"{self.grid.first} to {self.grid.last}"
                raise BadValue("hex", f"Hex {hex} is off the map, which runs from {span}.")

    def painted(self, terrains: Mapping[Hex, str | None]) -> "Atlas":
        legend = tuple(dict.fromkeys((*self.legend, *filter(None, terrains.values()))))
        places = {key: place for place, key in enumerate((None, *legend))}
        paint = self.paint.having({hex: places[key] for hex, key in terrains.items()})
        return self.but(legend=legend, paint=paint)
