"""Hexes, numbered by column and row as on a printed map."""

from collections.abc import Iterator
from math import atan2, dist, tau

from rules.core.units import MILE
from rules.core.value import Value
from rules.state.choices import COMPASS, Direction

# The distances between the centers of a flat-topped grid, whose hexes have a radius of 30.
ACROSS, DOWN = 45, 52

_VECTORS = dict(
    zip(
        COMPASS,
        ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
        strict=True,
    )
)
# Clockwise from the northwest, for a column that is not shifted down and for one that is.
_SIDES = (
    ((-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0)),
    ((-1, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 1)),
)


class Hex(Value, frozen=True, array_like=True, order=True):
    column: int
    row: int

    def __str__(self) -> str:
        """Such as 0507 or, where two digits are too few, 104.07."""
        column, row = (f"{n:03}" if n < 0 else f"{n:02}" for n in (self.column, self.row))
        is_long = max(abs(self.column), abs(self.row)) > 99
        return f"{column}.{row}" if is_long else f"{column}{row}"


class Grid(Value, frozen=True):
    """`first` and `last` are opposite corners, and `feet` is the distance between centers.

    Every other column lies half a hex lower or, with pointy tops, every other row further right.
    """

    first: Hex = Hex(1, 1)
    last: Hex = Hex(20, 15)
    pointy: bool = False
    shifts_even: bool = True
    feet: int = 6 * MILE

    def __contains__(self, hex: Hex) -> bool:
        first, last = self.first, self.last
        return first.column <= hex.column <= last.column and first.row <= hex.row <= last.row

    def __iter__(self) -> Iterator[Hex]:
        rows = self.rows
        return (Hex(column, row) for column in self.columns for row in rows)

    @property
    def columns(self) -> range:
        return range(self.first.column, self.last.column + 1)

    @property
    def rows(self) -> range:
        return range(self.first.row, self.last.row + 1)

    def around(self, hex: Hex, columns: int, rows: int) -> "Grid":
        """The part of this grid that is within so many columns and rows of a hex."""
        first, last = self.first, self.last
        return self.but(
            first=Hex(max(first.column, hex.column - columns), max(first.row, hex.row - rows)),
            last=Hex(min(last.column, hex.column + columns), min(last.row, hex.row + rows)),
        )

    def center(self, hex: Hex) -> tuple[int, int]:
        """East and south of the origin."""
        if self.pointy:
            return DOWN * hex.column + DOWN // 2 * self._is_shifted(hex.row), ACROSS * hex.row
        return ACROSS * hex.column, DOWN * hex.row + DOWN // 2 * self._is_shifted(hex.column)

    def neighbors(self, hex: Hex) -> list[Hex]:
        """All six, whether they are on the grid or not."""
        column, row = hex.column, hex.row
        if self.pointy:
            return [Hex(column + x, row + y) for y, x in _SIDES[self._is_shifted(row)]]
        return [Hex(column + x, row + y) for x, y in _SIDES[self._is_shifted(column)]]

    def clockwise(self, hex: Hex) -> list[Hex]:
        """Its neighbors, so that the same place in the list is the same way from any hex."""
        return self.neighbors(hex)[:: -1 if self.pointy else 1]

    def feet_between(self, start: Hex, end: Hex) -> int:
        """As the crow flies, to the nearest whole hex."""
        return round(dist(self.center(start), self.center(end)) / DOWN) * self.feet

    def lean(self, start: Hex, end: Hex, direction: Direction) -> int:
        """Above zero if the way from one to the other goes in that direction at all."""
        (x, y), (to_x, to_y) = self.center(start), self.center(end)
        east, south = _VECTORS[direction]
        return (to_x - x) * east + (to_y - y) * south

    def step(self, hex: Hex, direction: Direction) -> Hex:
        """Where no side faces that way, the steps zigzag along the same row or column."""
        return max(
            self.neighbors(hex),
            key=lambda n: (
                self.lean(hex, n, direction),
                n.row == hex.row or n.column == hex.column,
            ),
        )

    def line(self, start: Hex, end: Hex) -> list[Hex]:
        """Always to the neighbor whose numbers are nearest the end's, as Text Mapper draws."""
        line = [start]
        while line[-1] != end:
            near = self.neighbors(line[-1])
            line.append(
                min(near, key=lambda n: (n.column - end.column) ** 2 + (n.row - end.row) ** 2)
            )
        return line

    def bearing(self, start: Hex, end: Hex) -> Direction:
        (x, y), (to_x, to_y) = self.center(start), self.center(end)
        return COMPASS[round(atan2(to_x - x, y - to_y) / tau * len(COMPASS)) % len(COMPASS)]

    def _is_shifted(self, line: int) -> bool:
        return (line % 2 == 0) == self.shifts_even
