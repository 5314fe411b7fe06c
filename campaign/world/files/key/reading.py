"""A whole key, within the limits, with what was odd or left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.parsing.cells import tidy, without_invisibles, without_markup
from campaign.parsing.text import MEGABYTE, Unreadable, quoted, require_size, some
from campaign.world.files.key.entries import TOO_MANY, Doubt, Finding, KeyEntry, Stray, Unfilled
from campaign.world.files.key.prose import read_prose
from campaign.world.files.key.rows import delimited_rows, read_rows
from rules.core import limits
from rules.core.units import counted
from rules.state.hexes import Hex

# The most entries at their longest are 15 million characters, of three bytes each in Chinese.
MOST_KEY_TEXT = 20 * MEGABYTE
MOST_KEY_BYTES = 50 * MEGABYTE
MOST_LINES = 300_000
_LINE_ENDS = "\n\r\f\v\x1c\x1d\x1e\x85\u2028\u2029"
_MOST_NAMED = 8
_WORDS_KEPT = 200
_DATE_CELL = re.compile(
    r'^"?([0-9]{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-[0-9]{2}|[0-9]{4}-[0-9]{2}-[0-9]{2}'
    r'|[0-9]{1,2}/[0-9]{1,2}/[0-9]{4})"?[,;\t]',
    re.MULTILINE,
)


@dataclass
class KeyReading:
    entries: list[KeyEntry] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_key(text: str) -> KeyReading:
    require_size(len(text), MOST_KEY_TEXT)
    reading, unfilled = KeyReading(), list[Hex]()
    named: dict[tuple[Hex, str], int] = {}
    for finding in findings(text):
        match finding:
            case KeyEntry(name="", text="") | Unfilled():
                unfilled.append(finding.hex)
            case KeyEntry():
                _add_entry(reading.entries, finding, named)
            case Stray():
                _add_stray(reading.strays, finding)
            case Doubt(line, words):
                reading.warnings.append(
                    f"Line {line:,} is kept as text of the entry above it: {_quoted(words)}. "
                    "If it is an entry, write it like the others."
                )
    dates = list(_about_dates(text))
    if not reading.entries:
        raise Unreadable(
            dates[0]
            if dates
            else "No entries were found. Start each with its hex’s column and row, such as "
            "“0304 The Drowned Bell: A chapel stands in the marsh”, or give a table the "
            "headings Hex, Name and Text."
        )
    reading.warnings[:0] = [*dates, *_cut_short(reading.entries), *_about_unfilled(unfilled)]
    return reading


def findings(text: str) -> Iterator[Finding]:
    if max(map(text.count, _LINE_ENDS)) > MOST_LINES:
        raise Unreadable(f"That has over {MOST_LINES:,} lines. Import it in several parts.")
    text = without_invisibles(text).replace("\xa0", " ")
    if rows := delimited_rows(text):
        return read_rows(rows)
    return read_prose([line.rstrip() for line in text.splitlines()])


def some_of(hexes: list[Hex]) -> str:
    """Such as “0101, 0102 and 40 more”."""
    return some(map(str, hexes), _MOST_NAMED)


def _add_entry(entries: list[KeyEntry], entry: KeyEntry, named: dict[tuple[Hex, str], int]) -> None:
    """A place that is only listed, as in a table of contents, is one with its full entry."""
    place = named.setdefault((entry.hex, entry.name.casefold()), len(entries))
    if place < len(entries) and entry.name and not (entry.text and entries[place].text):
        entries[place] = entry if entry.text else entries[place]
    elif len(entries) < limits.LOCATIONS:
        entries.append(entry)
    else:
        raise Unreadable(TOO_MANY)


def _add_stray(strays: list[Stray], stray: Stray) -> None:
    if strays and strays[-1].last + 1 == stray.first:
        strays[-1] = strays[-1].but(last=stray.last)
    else:
        strays.append(stray.but(words=_quoted(stray.words)))


def _quoted(line: str) -> str:
    return quoted(without_markup(line[:_WORDS_KEPT]).lstrip("# ") or tidy(line[:_WORDS_KEPT]))


def _cut_short(entries: list[KeyEntry]) -> Iterator[str]:
    """Cuts each text that is too long, and says where."""
    most = limits.SECRET_LENGTH
    for place, entry in enumerate(entries):
        if len(entry.text) > most:
            entries[place] = entry.but(text=entry.text[: most - 1] + "…")
            yield (
                f"The text of {entry.hex}, on line {entry.line:,}, has {len(entry.text):,} "
                f"characters, and the most is {most:,}. It is cut before "
                f"{quoted(tidy(entry.text[most - 1 : most + _WORDS_KEPT]))}. To keep it all, "
                f"start a second entry for {entry.hex} partway through."
            )


def _about_dates(text: str) -> Iterator[str]:
    """A date does not say which of its day and month was the column."""
    if date := _DATE_CELL.search(text):
        yield (
            f"A spreadsheet seems to have made the hex {quoted(date[1])} into a date, which is "
            "not read. Type the hexes again with no dash or slash, as in 0304."
        )


def _about_unfilled(hexes: list[Hex]) -> Iterator[str]:
    if hexes:
        count = counted(len(hexes), "hex", "hexes")
        yield f"Left out for having neither a name nor text: {count}, {some_of(hexes)}."
