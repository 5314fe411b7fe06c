"""Encounter tables as people keep them: Markdown, CSV, or plain lines with or without numbers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from campaign.parsing.cells import (
    TITLE,
    CellLine,
    delimited_lines,
    is_markdown,
    markdown_lines,
    without_markup,
)
from campaign.parsing.text import MOST_TEXT, Unreadable, quoted, require_size
from campaign.world.files import ranges
from campaign.world.files.table_columns import Block, is_heading_row, read_block
from rules.core import limits
from rules.world.tables import EncounterTable

_FRONT_MATTER = re.compile(r"\A---\s*$.*?^---\s*$", re.DOTALL | re.MULTILINE)
_NUMBERED = re.compile(
    rf"(?P<span>{ranges.SPAN})(?:[.):]? ?[-–—:=] |[.):] ?| )(?P<text>\S.*)", re.I
)
_WEIGHTED = re.compile(
    r"([0-9]{1,6}) ?[x×] (.+)|(.+?) ?(?: [x×] ?|\^|[([]weight:? ?)([0-9]{1,6})[])]?", re.IGNORECASE
)
_BULLET = re.compile(r"^[-*+•] ")
# Tags, quotations and code fences.
_ASIDE = ("#", ">", "```", "//")


@dataclass
class TablesReading:
    tables: list[EncounterTable] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_tables(text: str, *, unnumbered: bool = True) -> TablesReading:
    """With `unnumbered`, a bare list is a table too, of equal chances."""
    require_size(len(text), MOST_TEXT)
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    reading = TablesReading()
    for block in _blocks(_lines(text, unnumbered=unnumbered), reading.warnings):
        reading.tables += read_block(block, reading.warnings)
        if len(reading.tables) > limits.TABLES:
            raise Unreadable(f"That has over {limits.TABLES} tables, the most there can be.")
    if not reading.tables:
        raise Unreadable("No table was found. Give each row its numbers, such as: 1-5 Wolves")
    return reading


def _lines(text: str, *, unnumbered: bool) -> Iterable[CellLine]:
    if is_markdown(text):
        return (_numbered(line) for line in markdown_lines(text))
    split = delimited_lines(text)
    rows = [line for line in split if len(line.filled) > 1]
    with_numbers = [line for line in rows if any(map(ranges.was_span, line.cells))]
    if 2 * len(with_numbers) > len(split) - len(rows) and 2 * len(with_numbers) >= len(rows):
        return split
    cleaned = (_BULLET.sub("", without_markup(line)) for line in text.splitlines())
    plain = [CellLine(number, (line,)) for number, line in enumerate(cleaned, 1) if line]
    entries = [each for each in plain if not each.cells[0].startswith(_ASIDE)]
    numbered = sum(bool(_NUMBERED.fullmatch(each.cells[0])) for each in entries)
    if 2 * numbered >= len(entries) or not unnumbered:
        return map(_numbered, plain)
    return _weighted(plain)


def _numbered(line: CellLine) -> CellLine:
    match = _NUMBERED.fullmatch(line.cells[0]) if len(line.cells) == 1 else None
    return line.but(cells=(match["span"], match["text"])) if match else line


def _weighted(plain: list[CellLine]) -> Iterator[CellLine]:
    """A list with no numbers becomes one with a column of weights."""
    is_first = True
    for line in plain:
        text = line.cells[0]
        if text.startswith(_ASIDE) or text.endswith(":"):
            is_first = is_first or not text.startswith(_ASIDE) or bool(TITLE.fullmatch(text))
            yield line
            continue
        if is_first:
            yield line.but(cells=("Weight", "Encounter"))
        is_first, match = False, _WEIGHTED.fullmatch(text)
        yield line.but(cells=(match[1] or match[4], match[2] or match[3]) if match else ("1", text))


def _blocks(lines: Iterable[CellLine], warnings: list[str]) -> Iterator[Block]:
    """A table starts at a title or a row of headings. A title stays until the next one."""
    block, prose = Block(""), list[CellLine]()
    for line in lines:
        filled = line.filled
        if not filled or (filled[0].startswith(_ASIDE) and _is_aside(filled)):
            continue
        if len(filled) == 1 and not ranges.read_span(filled[0]):
            prose.append(line)
            continue
        is_heading = is_heading_row(line, block)
        if prose and (is_heading or not block.rows or _starts_again(line, block)):
            yield block
            titled = [e.filled[0] for e in prose if TITLE.fullmatch(e.filled[0])]
            block = Block(titled[-1] if titled else prose[0].filled[0])
        else:
            warnings += (
                f"Line {e.number} is no row, and is left out: {quoted(e.filled[0])}." for e in prose
            )
        prose = []
        if is_heading and block.rows and line.cells != block.headings:
            yield block
            block = Block(block.title)
        if is_heading:
            block.headings = line.cells
        else:
            block.rows.append(line)
    yield block


def _is_aside(filled: list[str]) -> bool:
    return len(filled) == 1 and not TITLE.fullmatch(filled[0])


def _starts_again(line: CellLine, block: Block) -> bool:
    first, this = (ranges.read_span(each.filled[0]) for each in (block.rows[0], line))
    return first is not None and this is not None and this[0] <= max(first[0], 3)
