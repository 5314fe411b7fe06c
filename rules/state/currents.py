"""Which way rivers flow. A stretch of river need not have a direction."""

from collections.abc import Iterable, Iterator

from rules.core.value import LabeledChoice, Value
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links


class Current(LabeledChoice):
    NONE = "none"
    DOWNSTREAM = "downstream"
    UPSTREAM = "upstream"


class Currents(Value, frozen=True):
    """The stretches that flow toward the hex with the higher number, and toward the lower."""

    to_higher: Links = Links()
    to_lower: Links = Links()

    def of(self, start: Hex, end: Hex) -> Current:
        if self.to_higher.joins(start, end):
            return Current.DOWNSTREAM if start < end else Current.UPSTREAM
        if self.to_lower.joins(start, end):
            return Current.UPSTREAM if start < end else Current.DOWNSTREAM
        return Current.NONE

    def pairs(self, grid: Grid) -> Iterator[tuple[Hex, Hex]]:
        """Each stretch, with its upstream end first."""
        yield from self.to_higher.pairs(grid)
        yield from ((higher, lower) for lower, higher in self.to_lower.pairs(grid))

    def flowing(self, pairs: Iterable[tuple[Hex, Hex]]) -> "Currents":
        """From the first of each pair to the second. Of two for one stretch, the later counts."""
        latest = {frozenset(pair): pair for pair in pairs}.values()
        still = self.stilled(latest)
        return Currents(
            still.to_higher.linking((start, end) for start, end in latest if start < end),
            still.to_lower.linking((start, end) for start, end in latest if end < start),
        )

    def stilled(self, pairs: Iterable[tuple[Hex, Hex]]) -> "Currents":
        pairs = list(pairs)
        return Currents(
            self.to_higher.linking(pairs, linked=False), self.to_lower.linking(pairs, linked=False)
        )
