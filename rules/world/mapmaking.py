"""Changes that a GM makes to the map."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.core.value import LabeledChoice
from rules.state.hexes import Grid, Hex
from rules.state.position import Position
from rules.world import key
from rules.world.atlas import UNNAMED, Atlas, Location


class LineKind(LabeledChoice):
    RIVER = "river"
    ROAD = "road"


def paint(atlas: Atlas, hexes: Sequence[Hex], terrain: str | None) -> Atlas:
    return atlas.painted({hex: terrain for hex in hexes if hex in atlas.grid})


def draw(atlas: Atlas, hexes: Sequence[Hex], way: LineKind) -> Atlas:
    """From each hex to the next, through any that lie between, as far as that is on the map."""
    pairs = _steps(atlas.grid, hexes)
    if not pairs:
        raise BadValue("hexes", f"Drag from one hex to another to draw a {way}.")
    if way is LineKind.RIVER:
        return atlas.but(rivers=atlas.rivers.linking(pairs))
    return atlas.but(roads=atlas.roads.linking(pairs))


def direct_river(atlas: Atlas, hexes: Sequence[Hex]) -> Atlas:
    """The river along a stroke flows the way that it goes. A single hex takes directions away."""
    if len(hexes) == 1:
        around = [(hexes[0], each) for each in atlas.grid.neighbors(hexes[0])]
        return atlas.but(currents=atlas.currents.stilled(around))
    pairs = [pair for pair in _steps(atlas.grid, hexes) if atlas.rivers.joins(*pair)]
    if not pairs:
        raise BadValue("hexes", "Drag downstream along a river. Draw the river first.")
    return atlas.but(currents=atlas.currents.flowing(pairs))


def erase(atlas: Atlas, hexes: Sequence[Hex]) -> Atlas:
    """The rivers and roads along a stroke or, for a single hex, all that meet in it."""
    around = [(hexes[0], each) for each in atlas.grid.neighbors(hexes[0])]
    pairs = list(pairwise(hexes)) or around
    return atlas.but(
        rivers=atlas.rivers.linking(pairs, linked=False),
        roads=atlas.roads.linking(pairs, linked=False),
        currents=atlas.currents.stilled(pairs),
    )


def with_location(atlas: Atlas, location: Location) -> Atlas:
    atlas.require_on_map([location.hex])
    by_number = {each.number: each for each in (*atlas.locations, location)}
    return _with_locations(atlas, tuple(by_number.values()))


def with_key(atlas: Atlas, entries: Sequence[Location], take_number: Callable[[], int]) -> Atlas:
    """Each entry updates the location that it matches, or is added."""
    matched = zip(entries, key.matches(atlas.locations, entries), strict=True)
    put = tuple(
        key.updated(old, new) if old else new.but(number=take_number(), name=new.name or UNNAMED)
        for new, old in matched
    )
    return _with_locations(atlas, key.KeyChange(put).applied_to(atlas.locations))


def without_location(atlas: Atlas, number: int) -> Atlas:
    return atlas.but(locations=tuple(each for each in atlas.locations if each.number != number))


def regridded(atlas: Atlas, grid: Grid, *positions: Position | None) -> Atlas:
    """What falls outside a smaller grid is kept, and comes back when it grows."""
    if not (grid.columns and grid.rows):
        raise BadValue("last", "The last hex is below the first, and to its right.")
    if max(len(grid.columns), len(grid.rows)) > limits.MAP_SIDE:
        raise BadValue("last", f"A map can have at most {limits.MAP_SIDE} hexes each way.")
    if outside := [each.hex for each in positions if each and each.hex not in grid]:
        raise Refused(f"The party, in hex {outside[0]}, would be off the map. Move it first.")
    return atlas.but(grid=grid)


def replaced(
    atlas: Atlas, imported: Atlas, take_number: Callable[[], int], *, keeping: bool
) -> Atlas:
    """The size of a hex stays and, if `keeping`, so do the locations, with their notes."""
    kept = atlas.locations if keeping else ()
    # A location that stays takes nothing but its text from the file.
    matched = zip(imported.locations, key.matches(kept, imported.locations), strict=True)
    entries = [Location(0, e.hex, e.name, secret=e.secret) if old else e for e, old in matched]
    grid = imported.grid.but(feet=atlas.grid.feet)
    land = imported.but(grid=grid, number=atlas.number, edition=atlas.edition, locations=kept)
    return with_key(land, entries, take_number)


def as_another_land(atlas: Atlas, number: int) -> Atlas:
    """`number` is above that of any lead so far."""
    unfound = tuple(each.but(finds_from=number) for each in atlas.locations)
    return atlas.but(number=number, locations=unfound)


def _steps(grid: Grid, hexes: Sequence[Hex]) -> list[tuple[Hex, Hex]]:
    lines = (grid.line(*ends) for ends in pairwise(_near(grid, hex) for hex in hexes))
    return [(a, b) for line in lines for a, b in pairwise(line) if a in grid and b in grid]


def _near(grid: Grid, hex: Hex) -> Hex:
    """The hex itself or, if it is far off the grid, one just past the edge."""
    column = min(max(hex.column, grid.first.column - 1), grid.last.column + 1)
    return Hex(column, min(max(hex.row, grid.first.row - 1), grid.last.row + 1))


def _with_locations(atlas: Atlas, locations: tuple[Location, ...]) -> Atlas:
    if len(locations) > limits.LOCATIONS:
        raise Refused(f"A map can have at most {limits.LOCATIONS:,} locations.")
    return atlas.but(locations=locations)
