"""A table as records: the cells of one character or one thing, each under its column's key."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction

from campaign.parsing.amounts import Measure, read_amount
from campaign.parsing.cells import CellLine
from campaign.parsing.text import Unreadable, quoted
from campaign.party.vocabulary import Choice, one_of
from campaign.transfer.files.party import headings

_NOTHING = re.compile(r"[-–—?.\s]*|n/?a|none|null", re.IGNORECASE)
_GUARD = re.compile(r"^'(?=[-=+@'0-9.(]|true$|false$)", re.IGNORECASE)
_YES, _NO = ("yes", "y", "true", "x", "1", "✓", "✔", "☑"), ("no", "n", "false", "0", "✗", "☐")
# The key of a column that has no known meaning is this, and then its heading.
OTHER = "other: "


@dataclass(frozen=True)
class Cell:
    text: str
    row: int
    heading: str

    @property
    def place(self) -> str:
        return f"Row {self.row}, {self.heading}"

    def refusal(self, cause: str) -> Unreadable:
        return Unreadable(f"{self.place}: {quoted(self.text)} cannot be read. {cause}")

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except Unreadable as refusal:
            raise self.refusal(str(refusal)) from None

    def amount(self, measure: Measure, text: str | None = None) -> Fraction:
        unit = measure.units.get(headings.unit(self.heading).removesuffix("s"))
        with self.reading():
            return read_amount(text or self.text, measure.also(unit, "") if unit else measure)[1]

    def choice(self, kind: type[Choice]) -> Choice:
        typed = "none" if self.text.casefold() == "no" else self.text
        if (chosen := one_of(kind, typed)) is None:
            raise self.refusal(f"Enter one of {', '.join(each.words for each in kind)}.")
        return chosen

    @property
    def is_yes(self) -> bool:
        if self.text.casefold() not in (*_YES, *_NO):
            raise self.refusal("Enter yes or no.")
        return self.text.casefold() in _YES

    @property
    def parts(self) -> list[str]:
        return [each for each in map(str.strip, re.split("[,;]", self.text)) if each]


Record = dict[str, Cell]


@dataclass
class RecordTable:
    """`title` is the Markdown heading above it, and `keys` has what each column means."""

    title: str
    headings: tuple[str, ...]
    keys: list[str]
    records: list[Record] = field(default_factory=list)

    def __post_init__(self) -> None:
        columns = zip(self.keys, self.headings, strict=True)
        self.keys = [key or (heading and OTHER + heading) for key, heading in columns]

    @property
    def lists_gear(self) -> bool:
        return "item" in self.keys

    @property
    def unused(self) -> list[str]:
        return [key.removeprefix(OTHER) for key in self.keys if key.startswith(OTHER)]

    def add(self, line: CellLine) -> None:
        if any(line.cells[len(self.keys) :]):
            raise Unreadable(
                f"Row {line.number} has more cells than there are headings. "
                "Put quotes around any value that has a comma in it."
            )
        columns = zip(self.keys, self.headings, line.cells, strict=False)
        self.records.append(
            record_of((key, Cell(text, line.number, h)) for key, h, text in columns)
        )


def record_of(cells: Iterator[tuple[str, Cell]]) -> Record:
    return {
        key: Cell(_GUARD.sub("", cell.text), cell.row, cell.heading)
        for key, cell in cells
        if key and not _NOTHING.fullmatch(cell.text)
    }
