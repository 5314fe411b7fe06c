"""One small number for each hex, kept as a string for each row.

Every page reads the map. In this form the largest one decodes in the time that a few dozen
values of their own would take.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Self

from rules.core.value import Value
from rules.state.hexes import Grid, Hex

_BLANK = "0"
_ZERO = ord(_BLANK)
# A link is kept at its western or northern end, by the offset of its other end.
_BITS = {(0, 1): 1, (1, -1): 2, (1, 0): 4, (1, 1): 8}


class Layer(Value, frozen=True):
    """It has no edges: a hex that was never set is 0. `left` is the strings' first column."""

    left: int = 0
    rows: dict[int, str] = {}

    def __hash__(self) -> int:
        return hash((self.left, frozenset(self.rows.items())))

    def at(self, hex: Hex) -> int:
        row, place = self.rows.get(hex.row, ""), hex.column - self.left
        return ord(row[place]) - _ZERO if 0 <= place < len(row) else 0

    @property
    def hexes(self) -> list[Hex]:
        """All that are not 0, on any grid."""
        return self.unlike(Layer())

    def within(self, grid: Grid) -> Iterator[tuple[Hex, int]]:
        """The hexes of a grid that are not 0."""
        start = max(grid.first.column, self.left)
        span = slice(start - self.left, max(0, grid.last.column + 1 - self.left))
        for row in grid.rows:
            for column, mark in enumerate(self.rows.get(row, "")[span], start):
                if mark != _BLANK:
                    yield Hex(column, row), ord(mark) - _ZERO

    def having(self, numbers: Mapping[Hex, int]) -> Self:
        changes = {hex: number for hex, number in numbers.items() if number != self.at(hex)}
        if not changes:
            return self
        left = min(self.left, *(hex.column for hex in changes))
        rows = {row: _BLANK * (self.left - left) + marks for row, marks in self.rows.items()}
        for hex, number in changes.items():
            place = hex.column - left
            marks = rows.get(hex.row, "").ljust(place, _BLANK)
            rows[hex.row] = marks[:place] + chr(_ZERO + number) + marks[place + 1 :]
        kept = {row: marks.rstrip(_BLANK) for row, marks in rows.items()}
        return self.but(left=left, rows={row: e for row, e in kept.items() if e})._trimmed()

    def unlike(self, other: "Layer") -> list[Hex]:
        """The hexes that have another number there."""
        hexes = []
        for row in sorted(self.rows.keys() | other.rows.keys()):
            ours, theirs = self.rows.get(row, ""), other.rows.get(row, "")
            if (self.left, ours) != (other.left, theirs):
                end = max(self.left + len(ours), other.left + len(theirs))
                hexes += [Hex(column, row) for column in range(min(self.left, other.left), end)]
        return [hex for hex in hexes if self.at(hex) != other.at(hex)]

    def _trimmed(self) -> Self:
        """With no blank columns left of 0, so that layers which hold the same are equal."""
        if not self.left:
            return self
        blanks = (len(marks) - len(marks.lstrip(_BLANK)) for marks in self.rows.values())
        spare = min([-self.left, *blanks])
        rows = {row: marks[spare:] for row, marks in self.rows.items()}
        return self.but(left=self.left + spare, rows=rows)


class Links(Layer, frozen=True):
    """Lines from hex to hex: rivers, roads or the party's trail."""

    def joins(self, one: Hex, other: Hex) -> bool:
        if not self.rows:
            return False
        keeper, bit = _kept_at(one, other)
        return bool(self.at(keeper) & bit)

    def from_hex(self, hex: Hex, grid: Grid) -> list[Hex]:
        return [each for each in grid.neighbors(hex) if self.joins(hex, each)] if self.rows else []

    def pairs(self, grid: Grid) -> Iterator[tuple[Hex, Hex]]:
        """Each link that starts on the grid, unless a change of layout has parted its ends."""
        for hex, bits in self.within(grid):
            for other in grid.neighbors(hex):
                if bits & _BITS.get((other.column - hex.column, other.row - hex.row), 0):
                    yield hex, other

    def linking(self, pairs: Iterable[tuple[Hex, Hex]], *, linked: bool = True) -> Self:
        changes: dict[Hex, int] = {}
        for pair in pairs:
            keeper, bit = _kept_at(*pair)
            bits = changes.get(keeper, self.at(keeper))
            changes[keeper] = bits | bit if linked else bits & ~bit
        return self.having(changes)

    def without(self, other: "Links") -> Self:
        return self.having({hex: self.at(hex) & ~other.at(hex) for hex in other.hexes})

    def along(self, path: Iterable[Hex]) -> Self:
        return self.linking(pairwise(path))


def _kept_at(one: Hex, other: Hex) -> tuple[Hex, int]:
    if other < one:
        one, other = other, one
    return one, _BITS.get((other.column - one.column, other.row - one.row), 0)
