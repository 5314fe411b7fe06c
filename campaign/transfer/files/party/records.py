"""A table as records: the cells of one character or one thing, each under its column's key."""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache

from campaign.parsing.amounts import LONGEST, Measure, read_amount
from campaign.parsing.cells import CellLine, unguarded
from campaign.parsing.tags import read_tags
from campaign.parsing.text import Unreadable, quoted
from campaign.party.vocabulary import Choice, one_of
from campaign.transfer.files.party import headings
from rules.core.tags import Tags
from rules.core.value import Value

_NOTHING = re.compile(r"[-–—=?.\s]*|n/?a|none|null", re.IGNORECASE)
_ROUGHLY = re.compile(r"^(?:[~≈]|about|around|approx\.?|ca?\.) ?|(?<=[0-9])(?:[?+]|-?ish)$")
_YES, _NO = ("yes", "y", "true", "x", "1", "✓", "✔", "☑"), ("no", "n", "false", "0", "✗", "☐")
_UNHEADED = "A column with no heading is left out."
# The key of a column that has no known meaning is this, and then its heading.
OTHER = "other: "


class Cell(Value, frozen=True):
    text: str
    row: int
    heading: str

    @property
    def place(self) -> str:
        return f"Row {self.row}, {self.heading}" if self.row else self.heading

    @contextmanager
    def reading(self, remarks: list[str], outcome: str = "it is left out") -> Iterator[None]:
        """If the cell proves unreadable, the rest of the block is skipped, with a remark."""
        try:
            yield
        except Unreadable as cause:
            odd = f"{self.place}: {quoted(self.text)} cannot be read"
            remarks.append(f"{odd}, so {outcome}. {cause}")

    def amount(self, measure: Measure, text: str | None = None) -> Fraction:
        return _amount(text or self.text, measure, self.heading)

    def choice(self, kind: type[Choice]) -> Choice:
        typed = "none" if self.text.casefold() == "no" else self.text
        if (chosen := one_of(kind, typed)) is None:
            raise Unreadable(f"Enter one of {', '.join(each.words for each in kind)}.")
        return chosen

    @property
    def is_yes(self) -> bool:
        if self.text.casefold() not in (*_YES, *_NO):
            raise Unreadable("Enter yes or no.")
        return self.text.casefold() in _YES

    @property
    def tags(self) -> Tags:
        return read_tags(self.text)

    @property
    def parts(self) -> list[str]:
        return [each for each in map(str.strip, re.split("[,;]", self.text)) if each]


@lru_cache(maxsize=1000)
def _amount(text: str, measure: Measure, heading: str) -> Fraction:
    unit = measure.units.get(headings.unit(heading).removesuffix("s"))
    plain = _ROUGHLY.sub("", text[: 2 * LONGEST].casefold())
    return read_amount(plain, measure.also(unit, "") if unit else measure)[1]


Record = dict[str, Cell]


@dataclass
class RecordTable:
    """`title` is the heading above it or its worksheet's name. `keys` has each column's meaning."""

    title: str
    headings: tuple[str, ...]
    keys: list[str]
    records: list[Record] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        columns = zip(self.keys, self.headings, strict=True)
        self.keys = [key or (heading and OTHER + heading) for key, heading in columns]

    @property
    def lists_gear(self) -> bool:
        return "item" in self.keys

    @cached_property
    def is_an_export(self) -> bool:
        """Then each cell means just what it says, and nothing is guessed."""
        return {"use", "usual"} <= {*self.keys} or {"hit_dice", "locked"} <= {*self.keys}

    @property
    def unused(self) -> list[str]:
        return [key.removeprefix(OTHER) for key in self.keys if key.startswith(OTHER)]

    def add(self, line: CellLine) -> None:
        if beyond := ", ".join(filter(None, line.cells[len(self.keys) :])):
            self.warnings.append(
                f"Row {line.number} has more cells than there are headings, so {quoted(beyond)} "
                "is left out. Put quotes around any value that has a comma in it."
            )
        columns = list(zip(self.keys, self.headings, line.cells, strict=False))
        if _UNHEADED not in self.warnings[:1] and any(text and not key for key, _, text in columns):
            self.warnings.insert(0, _UNHEADED)
        self.add_cells((key, Cell(text, line.number, head)) for key, head, text in columns if text)

    def rename(self, key: str, new_key: str) -> None:
        self.keys = [new_key if each == key else each for each in self.keys]
        self.records = [
            {new_key if each == key else each: cell for each, cell in record.items()}
            for record in self.records
        ]

    def leave_out_columns(self, keys: Container[str]) -> None:
        """Those that an export has left empty are not worth a word."""
        for key, heading in zip(self.keys, self.headings, strict=True):
            if key in keys:
                is_unused = self.is_an_export and not any(key in each for each in self.records)
                self.rename(key, "" if is_unused else OTHER + heading)

    def leave_out(self, row: int, why: str) -> None:
        self.warnings.append(f"Row {row} {why}, and is left out.")

    def add_cells(self, cells: Iterable[tuple[str, Cell]]) -> None:
        self.records.append(
            {
                key: cell.but(text=unguarded(cell.text)) if cell.text[0] == "'" else cell
                for key, cell in cells
                if key and cell.text and (self.is_an_export or not _NOTHING.fullmatch(cell.text))
            }
        )
