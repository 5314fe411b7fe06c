"""Finding the rosters and gear lists in a text."""

import re
from collections import defaultdict
from collections.abc import Iterator

from campaign.parsing.cells import TITLE, CellLine, delimited_lines, is_markdown, markdown_lines
from campaign.transfer.files.party import headings
from campaign.transfer.files.party.cell_tables import (
    PART_OF_A_SHEET,
    nameless_roster,
    tables_in,
)
from campaign.transfer.files.party.gear_lists import is_mostly_in_the_catalog
from campaign.transfer.files.party.plain_lists import as_gear_list, is_a_bullet, without_bullet
from campaign.transfer.files.party.records import Cell, RecordTable

# In Markdown, the rows of a table or a line of prose.
_Block = list[CellLine] | CellLine

_BOLD = re.compile(r"\s*\|?\s*(?:\*\*|__)")
_BOLD_ALONE = re.compile(r"\*\*[^*]*\*\*\s*")
_GAP = re.compile(" {2,}")


def find_tables(text: str, title: str = "") -> list[RecordTable]:
    """`title` is that of whatever has no heading above it."""
    title = "" if PART_OF_A_SHEET.fullmatch(title) else title
    marked = list(_in_markdown(text, title)) if is_markdown(text) else []
    if any(each.keys for each in marked):
        return marked
    return _titled(title, tables_in(delimited_lines(_with_tabs_if_aligned(text))))


def _in_markdown(text: str, title: str) -> Iterator[RecordTable]:
    for heading, blocks in _sections(text):
        if heading and not PART_OF_A_SHEET.fullmatch(heading):
            title = heading
        yield from _titled(title, _in_section(heading, blocks))


def _titled(title: str, tables: list[RecordTable]) -> list[RecordTable]:
    for table in tables:
        table.title = ": ".join(filter(None, (title, table.title)))
    return tables


def _with_tabs_if_aligned(text: str) -> str:
    """Spaces can line up columns, so long as no cell is empty."""
    gaps = {len(_GAP.findall(each)) for each in map(str.strip, text.splitlines()) if each}
    is_aligned = len(gaps) == 1 and not re.search("[\t,;]", text.lstrip().partition("\n")[0])
    return _GAP.sub("\t", text) if is_aligned else text


def _sections(text: str) -> Iterator[tuple[str, list[_Block]]]:
    source, heading, blocks = text.splitlines(), "", list[_Block]()
    is_fenced = any(each.lstrip().startswith("|") for each in source)
    for line in markdown_lines(text):
        raw = source[line.number - 1].lstrip()
        if raw.startswith("|") if is_fenced else "|" in raw:
            if not blocks or not isinstance(rows := blocks[-1], list):
                blocks.append(rows := [])
            if len(line.filled) == 1 and _BOLD.match(raw) and _has_many_columns(rows):
                line = line.but(cells=tuple(each and f"{each.rstrip(':')}:" for each in line.cells))
            rows.append(line)
        elif titled := TITLE.fullmatch(line.cells[0]):
            yield heading, blocks
            heading, blocks = titled[1], []
        elif _BOLD_ALONE.fullmatch(raw):
            blocks.append(line.but(cells=(f"{line.cells[0].rstrip(':')}:",)))
        else:
            blocks.append(line)
    yield heading, blocks


def _in_section(heading: str, blocks: list[_Block]) -> list[RecordTable]:
    """A line such as "Saves: Con, Int" is a table too, and bullets after gear are more gear."""
    tables, others = list[RecordTable](), list[Cell]()
    is_of_gear, label = bool(headings.ABOVE_GEAR.fullmatch(heading)), ""
    bullets: dict[str, list[Cell]] = defaultdict(list)
    for block in blocks:
        if isinstance(block, list):
            tables += (found := tables_in(block) or nameless_roster(block[0]))
            is_of_gear = bool(_titled(label, [each for each in found if each.lists_gear]))
        elif labeled := _labeled(block):
            tables.append(labeled)
        elif is_a_bullet(text := block.cells[0]):
            bullet = Cell(without_bullet(text), block.number, "Item")
            (bullets[label] if is_of_gear else others).append(bullet)
        elif text.endswith(":") and not PART_OF_A_SHEET.fullmatch(text[:-1]):
            label = text[:-1]
    if is_mostly_in_the_catalog(others):
        bullets[""] += others
    return tables + [as_gear_list(label, things) for label, things in bullets.items()]


def _has_many_columns(rows: list[CellLine]) -> bool:
    return bool(rows) and len(rows[0].filled) > 1


def _labeled(line: CellLine) -> RecordTable | None:
    label, _, text = line.cells[0].lstrip("-*+ ").partition(":")
    key = headings.meaning(label)
    if key not in ("saves", "proficient", "expert", "passive", "speed") or not text.strip():
        return None
    return RecordTable("", (label,), [key], [{key: Cell(text.strip(), line.number, label)}])
