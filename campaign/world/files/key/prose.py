"""A key in Markdown or plain lines, where an entry runs on until the next entry or section."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from campaign.parsing.cells import CellLine, markdown_cells
from campaign.world.files.key.entries import Doubt, Finding, KeyEntry, Stray
from campaign.world.files.key.names import split_name, split_title
from campaign.world.files.key.openings import Layout, Opening
from campaign.world.files.key.rows import is_a_key, read_rows, require_few_cells
from campaign.world.files.key.sifting import likely_openings

_HEADING = re.compile(r"(#{1,6}) ")
_RULE = re.compile(r" {0,3}(?:-{3,}|\*{3,}|_{3,}|={3,}|(?:[*-] ){2,}[*-]) *")
_STARTS_WITH_A_HEX = re.compile(r"[#*\s-]{0,9}0[0-9]{3}(?![0-9])")
_NAME_LINE = re.compile(r"^\W{0,4}name\W{0,2}:\W{0,3}(.+)\n?", re.IGNORECASE | re.MULTILINE)
# Google Docs writes these into Markdown: escapes, a heading's anchor, and pictures at the end.
_EXPORTED = re.compile(r"\\(?=[-+.!#=~<>&()[\]])| \{#[^{}\s]*\}$")
_PICTURE = re.compile(r"\[\w+\]: <?data:")
_DEEPEST_SECTION = 2


@dataclass
class _Passage:
    """An entry's lines after its opening or, with no opening, lines that belong to no entry."""

    start: int
    opening: Opening | None = None
    lines: list[str] = field(default_factory=list)

    def findings(self) -> Iterator[Finding]:
        if self.opening:
            yield from self._entries(self.opening)
        elif filled := [n for n, line in enumerate(self.lines) if any(map(str.isalnum, line))]:
            yield Stray(self.start + filled[0], self.start + filled[-1], self.lines[filled[0]])

    def _entries(self, opening: Opening) -> Iterator[KeyEntry]:
        body = dedent("\n".join(self.lines))
        name, first = opening.name_and_text(has_more=bool(body.strip()))
        if not name and not first:
            line, _, others = body.strip().partition("\n")
            name, first = split_name(line, has_more=bool(others))
            body = others
        if not name and (named := _NAME_LINE.search(body)):
            name, aside = split_title(named[1])
            body = body.replace(named[0], aside and f"{aside}\n", 1)
        text = re.sub(r"\n{3,}", "\n\n", f"{first}\n{body}".strip())
        return (KeyEntry(self.start, hex, name, text) for hex in opening.hexes)


def read_prose(lines: list[str]) -> Iterator[Finding]:
    require_few_cells(sum(line.count("|") for line in lines))
    lines = [_EXPORTED.sub("", line) if "\\" in line or "{#" in line else line for line in lines]
    openings = likely_openings(lines)
    passage, section, at = _Passage(1), 0, 0
    while at < len(lines):
        line, opening, current = lines[at], openings.get(at), passage.opening
        heading = _HEADING.match(line)
        level = len(heading[1]) if heading else 0
        table = _table_at(lines, at)
        if table and not (current and current.layout is Layout.HEADING) and is_a_key(table):
            yield from passage.findings()
            yield from read_rows(table)
            at = table[-1].number
            passage = _Passage(at + 1)
            continue
        at += 1
        if opening and _opens(opening, current):
            yield from passage.findings()
            passage = _Passage(at, opening)
        elif current and _underlines(line, passage):
            continue
        elif current and (_is_a_border(line) or _ends(current, level, section)):
            yield from passage.findings()
            passage = _Passage(at, lines=[line])
        else:
            passage.lines.append(line)
            if current and (opening or _STARTS_WITH_A_HEX.match(line)):
                yield Doubt(at, line)
        if level and not passage.opening:
            section = level
    yield from passage.findings()


def _opens(opening: Opening, current: Opening | None) -> bool:
    """What stands out less than the entry that it is in may be a list or a figure of that entry."""
    if current is None:
        return True
    if opening.layout is Layout.BULLET:
        return current.layout is Layout.BULLET and opening.depth <= current.depth
    return opening.is_certain or opening.layout <= current.layout


def _ends(entry: Opening, level: int, section: int) -> bool:
    """Whether a heading of this level starts a new section, and is not one within the entry."""
    if entry.layout is Layout.HEADING:
        return 0 < level <= entry.depth
    return 0 < level <= (max(section, _DEEPEST_SECTION) if section else 6)


def _is_a_border(line: str) -> bool:
    return bool(_RULE.fullmatch(line) or _PICTURE.match(line))


def _underlines(line: str, passage: _Passage) -> bool:
    return not passage.lines and bool(_RULE.fullmatch(line))


def _table_at(lines: list[str], start: int) -> list[CellLine]:
    """The Markdown table whose first line this is."""
    if "|" not in lines[start] or (start and "|" in lines[start - 1]):
        return []
    end = next((at for at in range(start, len(lines)) if "|" not in lines[at]), len(lines))
    return [CellLine(at + 1, markdown_cells(lines[at])) for at in range(start, end)]
