"""A small chart of one figure by day, with a band about it if it is uncertain."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor, log10

from rules.core.units import figure

LEFT, RIGHT, TOP, BOTTOM = 38, 292, 8, 108


@dataclass(frozen=True)
class Chart:
    """The scale goes up to at least `most`, so that charts side by side can share one."""

    title: str
    days: Sequence[int]
    line: Sequence[float]
    low: Sequence[float] = ()
    high: Sequence[float] = ()
    most: float = 1

    @cached_property
    def top(self) -> float:
        """A round number, whose half is round too."""
        highest = max(self.most, 2, *self.line, *self.high)
        unit: int = 2 * 10 ** max(0, floor(log10(highest / 2)))
        return ceil(highest / unit) * unit

    @property
    def levels(self) -> list[tuple[float, str]]:
        return [(self._y(n * self.top / 2), figure(n * self.top / 2)) for n in range(3)]

    @property
    def day_marks(self) -> list[tuple[float, int]]:
        first, last = self.days[0], self.days[-1]
        step = max(1, ceil((last - first) / 5))
        return [(self._x(day), day) for day in range(first, last + 1, step)]

    @property
    def points(self) -> str:
        """A single day is given twice, so that it shows as a dot."""
        return self._points(
            list(zip(self.days, self.line, strict=True)) * (1 + (len(self.days) < 2))
        )

    @property
    def band(self) -> str:
        there, back = (list(zip(self.days, edge, strict=False)) for edge in (self.high, self.low))
        return self._points([*there, *reversed(back)])

    @property
    def summary(self) -> str:
        start, end = (f"{figure(self.line[n])} on day {self.days[n]}" for n in (0, -1))
        return f"{self.title}: from {start} to {end}, and at most {figure(max(self.line))}."

    def _points(self, values: Iterable[tuple[int, float]]) -> str:
        return " ".join(f"{self._x(day)},{self._y(value)}" for day, value in values)

    def _x(self, day: int) -> float:
        span = max(1, self.days[-1] - self.days[0])
        return round(LEFT + (RIGHT - LEFT) * (day - self.days[0]) / span, 1)

    def _y(self, value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / self.top, 1)
