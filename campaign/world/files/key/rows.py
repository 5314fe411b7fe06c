"""A key in a table: a row for each entry."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from campaign.parsing.cells import CellLine, split_rows, unguarded
from campaign.parsing.text import Unreadable
from campaign.world.files.key.columns import Columns, read_header, without_a_header
from campaign.world.files.key.entries import Doubt, Finding, KeyEntry, Stray, Unfilled
from campaign.world.files.key.names import as_stated, split_name, split_title
from rules.state.hexes import Hex
from rules.world.atlas import UNNAMED

MOST_ROWS = 20_000
MOST_CELLS = 600_000
# More than a map has in one column.
_ROWS_TO_TELL = 130
_ENOUGH_TO_TELL = 300_000
_BLANKS = {"-", "–", "—", "n/a", "none"}
# A row within a cell, as after a quote that is never closed.
_SWALLOWED = re.compile(r"\n([0-9]{3,4}[,;\t]\S.*)")
_WORKSHEET = re.compile(r"# .+")


def delimited_rows(text: str) -> list[CellLine] | None:
    """The rows of CSV or of copied cells, if the text is that and they are a key's."""
    for delimiter in "\t;,":
        start = text[:_ENOUGH_TO_TELL]
        if delimiter in start and _starts_a_key(start, delimiter):
            return list(islice(_rows(text, delimiter), MOST_ROWS + 1))
    return None


def is_a_key(rows: Sequence[CellLine]) -> bool:
    """For a Markdown table. With no header, only full numbers tell it from a table to roll on."""
    rows = _filled(rows[:_ROWS_TO_TELL])
    if rows and read_header(rows[0], rows[1:]):
        return True
    is_padded = any(re.match(r"0[0-9]\.?[0-9]{2}$", row.cell(0)) for row in rows)
    return is_padded and without_a_header(rows) is not None


def read_rows(rows: Sequence[CellLine]) -> Iterator[Finding]:
    """Each worksheet of a workbook has a header of its own, and one may be repeated."""
    if len(rows) > MOST_ROWS:
        raise Unreadable(f"That table has over {MOST_ROWS:,} rows. Copy only those of the key.")
    rows = _filled(rows)
    columns = None if has_a_header(rows) else without_a_header(rows[:_ROWS_TO_TELL])
    for at, row in enumerate(rows):
        if columns and (hex := columns.hex_of(row)):
            yield _entry(row, hex, columns)
            if swallowed := _SWALLOWED.search("".join(row.cells)):
                yield Doubt(row.number + 1, swallowed[1])
        elif columns and row.cells == columns.headings:
            continue
        elif header := read_header(row, rows[at + 1 : at + _ROWS_TO_TELL]):
            columns = header
        else:
            if columns and columns.headings and _WORKSHEET.fullmatch("\t".join(row.cells)):
                columns = None
            yield Stray(row.number, row.number, ", ".join(row.filled))


def require_few_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise Unreadable(
            f"That has over {MOST_CELLS:,} cells, the most there can be. "
            "Copy only the rows and columns of the key."
        )


def _starts_a_key(start: str, delimiter: str) -> bool:
    try:
        rows = list(islice(_rows(start, delimiter), 2000))
    except Unreadable:
        return False
    if has_a_header(rows):
        return True
    # Copied cells have a tab in every row, as a document with a tab after each hex does not.
    is_a_document = (
        delimiter == "\t" and '"\t' not in start and any(len(e.cells) < 2 for e in rows[1:])
    )
    return not is_a_document and without_a_header(rows[:_ROWS_TO_TELL]) is not None


def has_a_header(rows: Sequence[CellLine]) -> bool:
    return any(
        len(row.filled) > 1 and read_header(row, rows[at + 1 : at + _ROWS_TO_TELL])
        for at, row in enumerate(rows[:2000])
    )


def _rows(text: str, delimiter: str) -> Iterator[CellLine]:
    """A cell keeps its paragraphs."""
    count = 0
    for number, cells in enumerate(split_rows(text, delimiter), 1):
        require_few_cells(count := count + len(cells))
        if any(stripped := tuple(map(str.strip, cells))):
            yield CellLine(number, stripped)


def _filled(rows: Sequence[CellLine]) -> list[CellLine]:
    return [row for row in rows if any(any(map(str.isalnum, cell)) for cell in row.cells)]


def _entry(row: CellLine, hex: Hex, columns: Columns) -> KeyEntry | Unfilled:
    stated, text = (_said(columns.cell(row, meaning)) for meaning in ("name", "text"))
    others = columns.others(row)
    if not columns.headings:
        text, others = ", ".join(filter(None, (text, *others))), []
    if not (stated or text) and len(others) <= bool(columns.cell(row, "terrain")):
        return Unfilled(hex)
    if "name" in columns.places:
        name, rest = (as_stated(stated), "") if columns.states_names else split_title(stated)
        text = f"{rest if name else stated}\n{text}"
    else:
        first, _, rest = text.partition("\n")
        name, first = split_name(first, has_more=bool(rest))
        if first or rest or "text" not in columns.places:
            text = f"{first}\n{rest}"
        else:
            name = ""
    text = "\n\n".join((text.strip(), "\n".join(others))).strip()
    return KeyEntry(row.number, hex, "" if name == UNNAMED else name, text)


def _said(cell: str) -> str:
    return "" if len(cell) < 5 and cell.casefold() in _BLANKS else unguarded(cell)
