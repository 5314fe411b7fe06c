"""Quiet days in a row, told as one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from campaign.history.readers.days import DayTold
from campaign.words import Line
from campaign.words.paragraph.days import gist, quiet_paragraph
from campaign.words.paragraph.happenings import Happenings

_FEWEST_DAYS = 3


@dataclass(frozen=True)
class QuietStretch:
    """Its days stay in the order that they were listed in."""

    days: Sequence[DayTold]

    @property
    def first(self) -> DayTold:
        return min(self.days, key=lambda day: day.number)

    @property
    def last(self) -> DayTold:
        return max(self.days, key=lambda day: day.number)

    @property
    def title(self) -> str:
        return f"Days {self.first.number:,}–{self.last.number:,}"

    @property
    def date(self) -> str:
        return self.first.date and f"{self.first.date} to {self.last.date}"

    @property
    def gist(self) -> str:
        return gist(self._happenings)

    @property
    def story(self) -> list[Line]:
        return quiet_paragraph(self._happenings)

    @property
    def _happenings(self) -> list[Happenings]:
        return [day.telling.happenings for day in sorted(self.days, key=lambda day: day.number)]


def with_quiet_stretches(days: Iterable[DayTold]) -> list[DayTold | QuietStretch]:
    """For days that follow each other, forward or backward."""
    told: list[DayTold | QuietStretch] = []
    for is_quiet, alike in groupby(days, lambda day: day.is_quiet):
        run = list(alike)
        told += [QuietStretch(run)] if is_quiet and len(run) >= _FEWEST_DAYS else run
    return told
