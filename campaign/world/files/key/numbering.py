"""Fitting a key's hexes to a map that is numbered another way, is too small, or is not there."""

from collections.abc import Sequence

from rules.core import limits
from rules.core.value import LabeledChoice
from rules.state.hexes import Grid, Hex


class Numbering(LabeledChoice):
    AS_WRITTEN = "as_written"
    ONE_MORE = "one_more"
    ONE_LESS = "one_less"
    ROW_FIRST = "row_first"

    def on_the_map(self, hex: Hex) -> Hex:
        if self is Numbering.ROW_FIRST:
            return Hex(hex.row, hex.column)
        step = {Numbering.ONE_MORE: 1, Numbering.ONE_LESS: -1}.get(self, 0)
        return Hex(hex.column + step, hex.row + step)


def likely_numbering(hexes: Sequence[Hex], grid: Grid) -> Numbering:
    """One more, if the key counts from 00 and the map from 01, and all of it then fits."""
    has_a_zero = any(0 in (each.column, each.row) for each in hexes)
    would_fit = all(Numbering.ONE_MORE.on_the_map(each) in grid for each in hexes)
    is_shifted = has_a_zero and would_fit and grid.first == Hex(1, 1)
    return Numbering.ONE_MORE if is_shifted else Numbering.AS_WRITTEN


def enlarged(grid: Grid, hexes: Sequence[Hex]) -> Grid:
    """The grid with each of the hexes in turn, except those that would make it too large."""
    for hex in hexes:
        first = Hex(min(grid.first.column, hex.column), min(grid.first.row, hex.row))
        last = Hex(max(grid.last.column, hex.column), max(grid.last.row, hex.row))
        if max(last.column - first.column, last.row - first.row) < limits.MAP_SIDE:
            grid = grid.but(first=first, last=last)
    return grid


def grid_for(hexes: Sequence[Hex]) -> Grid:
    """For a campaign with no map: the usual grid if the key fits around that."""
    usual = enlarged(Grid(), hexes)
    if all(each in usual for each in hexes):
        return usual
    middle = sorted(hexes)[len(hexes) // 2]
    return enlarged(Grid(middle, middle), hexes)
