"""Text as lines of cells, whether it is a Markdown table, CSV or a pasted spreadsheet range."""

import csv
import html
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from campaign.parsing.text import Unreadable
from rules.core.value import Value

TITLE = re.compile(r"#+ (.+)")
_RULE = re.compile(r"[\s|:+=–—-]*")
_PIPE = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"[<[*_`\\&]")
_WIKI_LINK = re.compile(r"!?\[\[(?:[^]|[]*\|)?([^][]*)\]\]")
_LINK = re.compile(r"!?\[([^][]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)\1(?!\w)")
_ESCAPE = re.compile(r"\\([!-/:-@[-`{-~])")
_INVISIBLE = re.compile(r"[\0-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff]")
_GUARD = re.compile(r"^'(?=[-=+@'0-9.(]|true$|false$)", re.IGNORECASE)


class CellLine(Value, frozen=True):
    """`number` counts from 1, as an editor or a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def tidy(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = without_invisibles(text)
    return " ".join(text.split())


def without_invisibles(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def without_markup(text: str) -> str:
    if not _MARKUP.search(text):
        return tidy(text)
    text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", re.sub(r"<br ?/?>", " ", text)))
    return tidy(html.unescape(_ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", text))))


def unguarded(cell: str) -> str:
    """Without the apostrophe that an export puts before what would pass for a formula or number."""
    return _GUARD.sub("", cell)


def is_markdown(text: str) -> bool:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    piped = [line for line in lines if "|" in line]
    return any(_RULE.fullmatch(line) for line in piped) or 2 * len(piped) > len(lines)


def markdown_lines(text: str) -> Iterator[CellLine]:
    """Prose is a line of one cell. Empty lines and a table's rules are left out."""
    for number, line in enumerate(text.splitlines(), 1):
        if not _RULE.fullmatch(line):
            yield CellLine(number, markdown_cells(line))


def markdown_cells(line: str) -> tuple[str, ...]:
    inner = _WIKI_LINK.sub(r"\1", line).strip().removeprefix("|")
    cells = _PIPE.split(inner) if "|" in line else [inner]
    return tuple(each and without_markup(each) for each in cells)


def delimited_lines(text: str) -> list[CellLine]:
    """Split at whichever of tab, semicolon and comma gives the most lines of the same width."""
    text = re.sub(r"\A\s*\"?sep=.\"?[ \t,;]*(?=[\r\n])", "", text)
    text = re.sub(r"^```\w*[ \t]*(?=\r?$)", "", text, flags=re.MULTILINE)
    delimiters = [each for each in "\t;," if each in text] or ["\t"]
    delimiter = max(delimiters, key=lambda each: _evenness(split_rows(text, each)))
    rows = enumerate(split_rows(text, delimiter), 1)
    lines = (CellLine(n, tuple(e and tidy(e) for e in cells)) for n, cells in rows if any(cells))
    return [line for line in lines if any(line.cells)]


def split_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        raise Unreadable(f"Line {reader.line_num} is too long, or has an unclosed quote.") from None


def _evenness(rows: Iterator[list[str]]) -> int:
    widths = Counter(map(len, rows))
    return max((count for width, count in widths.items() if width > 1), default=0)
