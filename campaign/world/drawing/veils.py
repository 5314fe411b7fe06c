"""Fog as outlines of whole runs of hexes, since a large map has too many to veil one by one."""

import re
from collections.abc import Iterator

from campaign.world.drawing.labels import Box
from rules.state.hexes import Grid, Hex
from rules.state.layers import Layer
from rules.world.fog import Sight

# A picture may reach beyond the grid.
_MARGIN = 5000


def all_but(sight: Sight, fog: Layer, grid: Grid, box: Box) -> str:
    """An even-odd path around a box, with holes for the hexes known at least so well."""
    left, top = box[0] - _MARGIN, box[1] - _MARGIN
    width, height = box[2] + 2 * _MARGIN, box[3] + 2 * _MARGIN
    known = re.compile(f"[{sight:d}-{Sight.VISITED:d}]+")
    holes = [f"M{left} {top}h{width}v{height}h-{width}z"]
    for number, marks in _straight_lines(fog, grid):
        for run in known.finditer(marks):
            count = len(run[0])
            if grid.pointy:
                x, y = grid.center(Hex(grid.first.column + run.start(), number))
                holes.append(f"M{x - 26} {y - 15}l{'26-15 26 15 ' * count}0 30")
                holes.append("-26 15-26-15" * count + "z")
            else:
                x, y = grid.center(Hex(number, grid.first.row + run.start()))
                holes.append(f"M{x + 15} {y - 26}l{'15 26-15 26 ' * count}-30 0")
                holes.append("-15-26 15-26" * count + "z")
    return "".join(holes)


def _straight_lines(fog: Layer, grid: Grid) -> Iterator[tuple[int, str]]:
    """Each row's marks or, with flat tops, each column's."""
    width, spare = len(grid.columns), grid.first.column - fog.left
    start, blanks = max(spare, 0), "0" * max(-spare, 0)
    rows = [
        (blanks + fog.rows.get(row, ""))[start : start + width].ljust(width, "0")
        for row in grid.rows
    ]
    if grid.pointy:
        return zip(grid.rows, rows, strict=True)
    marks = "".join(rows)
    return zip(grid.columns, (marks[place::width] for place in range(width)), strict=True)
