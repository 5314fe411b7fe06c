"""Where a file's things are: its points as hexes, with the numbers that Worldographer shows."""

from dataclasses import dataclass
from math import floor, nan
from typing import Self
from xml.etree.ElementTree import Element

from campaign.world.files.worldographer.document import Damaged, whole_number
from rules.core import limits
from rules.state.hexes import Grid, Hex

# A point is x + yj. Whatever its size on the screen, a hex is this many units wide and high.
HEX = 300
_BETWEEN_LINES = HEX * 3 / 4
_FARTHEST = 2 * limits.MAP_SIDE * HEX
_MOST_NUMBER = 9000
_FACTORS = ("continentFactor", "kingdomFactor", "provinceFactor")


@dataclass(frozen=True)
class Layout:
    """`level` is that of the grid, if the map has others too, whose points are to other scales."""

    grid: Grid
    level: str | None
    unseen_layers: frozenset[str]

    @classmethod
    def of(cls, root: Element, tiles: Element) -> Self:
        numbering = next(root.iterfind("gridandnumbering"), Element(""))
        column, row = (whole_number(numbering, f"numberFirst{e}", "0") for e in ("Col", "Row"))
        if max(abs(column), abs(row)) > _MOST_NUMBER:
            raise Damaged(f"its hexes are numbered from over {_MOST_NUMBER:,}")
        wide, high = whole_number(tiles, "tilesWide"), whole_number(tiles, "tilesHigh")
        pointy = root.get("hexOrientation") == "ROWS"
        # It is always the second column or row that is shifted, whatever its number.
        shifts_even = (row if pointy else column) % 2 == 1
        grid = Grid(Hex(column, row), Hex(column + wide - 1, row + high - 1), pointy, shifts_even)
        has_levels = len(root.findall("tiles")) > 1 or any(number(root, e) > 0 for e in _FACTORS)
        unseen = frozenset(
            each.get("name", "")
            for each in root.iterfind("maplayer")
            if each.get("isVisible") == "false" or each.get("isGMOnly") == "true"
        )
        return cls(grid, tiles.get("viewLevel") if has_levels else None, unseen)

    def hex_at(self, point: complex) -> Hex:
        """The hex with the nearest center, which may be off the grid."""
        x, y = point.real - HEX / 2, point.imag - HEX / 2
        if self.grid.pointy:
            row, column = _nearest(y, x)
        else:
            column, row = _nearest(x, y)
        return Hex(self.grid.first.column + column, self.grid.first.row + row)

    def is_on_another_level(self, level: str | None) -> bool:
        return bool(self.level and level and level != self.level)

    def is_secret(self, element: Element) -> bool:
        return element.get("isGMOnly") == "true" or element.get("mapLayer") in self.unseen_layers


def number(element: Element, name: str) -> float:
    """NaN if it is missing or is no number."""
    try:
        return float(element.get(name, ""))
    except ValueError:
        return nan


def point_of(element: Element, x: str = "x", y: str = "y") -> complex:
    return complex(number(element, x), number(element, y))


def is_within_reach(point: complex) -> bool:
    """Not NaN, nor absurdly far from the largest map."""
    return abs(point.real) < _FARTHEST and abs(point.imag) < _FARTHEST


def _nearest(across: float, along: float) -> tuple[int, int]:
    """The line of hexes, and the place in it, measured from the first hex's center."""
    before, candidates = floor(across / _BETWEEN_LINES), []
    for line in (before, before + 1):
        shifted = along / HEX - line % 2 / 2
        place = floor(shifted + 1 / 2)
        # Between a regular hex's lines there is √3/2 of what there is along them.
        squared = (across / _BETWEEN_LINES - line) ** 2 * 3 / 4 + (shifted - place) ** 2
        candidates.append((squared, line, place))
    return min(candidates)[1:]
