"""The terrain of each hex."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from campaign.parsing.text import Unreadable
from campaign.world.files.hexmaps import MOST_WORDS
from campaign.world.files.worldographer import names
from campaign.world.files.worldographer.document import Damaged
from rules.state.hexes import Grid, Hex

_MOST_NAMES = 10_000


class Tile(NamedTuple):
    terrain: str
    elevation: float
    is_gm_only: bool


def read_tiles(root: Element, tiles: Element, grid: Grid) -> dict[Hex, Tile]:
    terrains = _terrains_by_index(root.findtext("terrainmap", ""))
    read = {hex: _tile(hex, line, terrains) for hex, line in _lines(tiles, grid)}
    if len({each.terrain for each in read.values()}) > MOST_WORDS:
        raise Unreadable(f"That map uses over {MOST_WORDS} terrains, the most there can be.")
    return read


def _terrains_by_index(text: str) -> dict[str, str]:
    cells = text.strip().split("\t", 2 * _MOST_NAMES)
    if len(cells) % 2:
        raise Damaged("its list of terrains cannot be read")
    pairs = zip(cells[::2], cells[1::2], strict=True)
    return {index.strip(): names.short_name(name) or names.BLANK for name, index in pairs}


def _lines(tiles: Element, grid: Grid) -> Iterator[tuple[Hex, str]]:
    """Despite its name, a tilerow is a column, whichever way the hexes point."""
    columns = tiles.findall("tilerow")
    if len(columns) != len(grid.columns):
        raise Damaged(f"it should have {len(grid.columns)} columns, and has {len(columns):,}")
    for column, element in zip(grid.columns, columns, strict=True):
        lines = (element.text or "").strip().split("\n", len(grid.rows))
        if len(lines) != len(grid.rows):
            raise Damaged(f"column {column} does not have {len(grid.rows)} hexes")
        yield from ((Hex(column, row), line) for row, line in zip(grid.rows, lines, strict=True))


def _tile(hex: Hex, line: str, terrains: dict[str, str]) -> Tile:
    try:
        index, elevation, icy, gm_only = line.split(maxsplit=4)[:4]
        return Tile(terrains[index] + names.ICY * (icy == "1"), float(elevation), gm_only == "1")
    except (KeyError, ValueError):
        raise Damaged(f"the terrain of hex {hex} cannot be read") from None
