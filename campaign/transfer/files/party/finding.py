"""Finding the rosters and gear lists in a text."""

import re
from collections.abc import Iterator

from campaign.parsing.cells import TITLE, CellLine, delimited_lines, is_markdown, markdown_lines
from campaign.transfer.files.party import headings
from campaign.transfer.files.party.records import Cell, RecordTable, record_of
from rules.core.abilities import Ability

_BOLD = re.compile(r"\s*\|?\s*(?:\*\*|__)")
_NAMES = ("name", "item")
_PART_OF_A_SHEET = re.compile(
    "inventory|gear|equipment|items|stats|abilities|ability scores|skills|saves", re.IGNORECASE
)
_MOST_COLUMNS = 400


def find_tables(text: str) -> list[RecordTable]:
    """In Markdown, a line such as "Saves: Con, Int" is a table too, about its heading."""
    if not is_markdown(text):
        lines = delimited_lines(text)
        return _turned(lines) or list(_tables(lines))
    source, title, rows, tables = text.splitlines(), "", list[CellLine](), list[RecordTable]()
    is_fenced = any(each.lstrip().startswith("|") for each in source)
    for line in (*markdown_lines(text), CellLine(0, ("# ",))):
        raw = source[line.number - 1].lstrip() if line.number else ""
        if raw.startswith("|") if is_fenced else "|" in raw:
            is_section = len(line.filled) == 1 and _BOLD.match(raw)
            if is_section and _has_many_columns(rows):
                line = line.but(cells=tuple(each and f"{each.rstrip(':')}:" for each in line.cells))
            rows.append(line)
            continue
        found = _turned(rows) or list(_tables(rows))
        for table in (*found, *_labeled(line)):
            table.title = title
            tables.append(table)
        rows = []
        if (heading := TITLE.fullmatch(line.cells[0])) and not _is_a_part(heading[1]):
            title = heading[1]
    return tables


def _is_a_part(heading: str) -> bool:
    """What is under "Inventory" is still about the character whose heading is above that."""
    return bool(_PART_OF_A_SHEET.fullmatch(heading))


def _has_many_columns(rows: list[CellLine]) -> bool:
    return bool(rows) and len(rows[0].filled) > 1


def _tables(lines: list[CellLine]) -> Iterator[RecordTable]:
    """What comes before the first headings is a title. Other headings start another table."""
    table, is_a_list = None, all(len(each.filled) < 2 for each in lines)
    for line in lines:
        keys = _keys(line, is_alone=is_a_list and table is None)
        if keys and (table is None or not any(re.fullmatch("[0-9]+", e) for e in line.cells)):
            table = RecordTable("", line.cells, keys)
            yield table
        elif table:
            table.add(line)


def _keys(line: CellLine, *, is_alone: bool) -> list[str]:
    """What each cell means, if these are headings."""
    if len(line.cells) > _MOST_COLUMNS:
        return []
    keys = headings.meanings(line.cells)
    counts = {"item", "quantity", "weight", "weight_each", "weight_of_all", "price"} & set(keys)
    of_a_member = headings.OF_A_MEMBER & set(keys) - {"name", "calling", "notes", "belongings"}
    is_roster = bool({"level", "class", "hit_points", "max_hp", *Ability} & of_a_member)
    if (counts or ("belongings" in keys and "name" not in keys)) and not is_roster:
        keys = _as_gear_keys(line)
    elif "item" not in keys:
        keys = [key if key not in headings.OF_A_THING else "" for key in keys]
    keys = [key if key not in keys[:place] else "" for place, key in enumerate(keys)]
    known = set(filter(None, keys))
    is_named = known & {*_NAMES} and (len(known) > 1 or is_alone or _is_plainly_a_name(line))
    return keys if is_named or len(known & {*Ability}) > 2 else []


def _is_plainly_a_name(line: CellLine) -> bool:
    return len(line.filled) > 1 and line.filled[0].casefold() in ("name", "character", "item")


def _as_gear_keys(line: CellLine) -> list[str]:
    """With no column of items, a bare "Name" is the thing's. Any other name is its holder's."""
    keys = [headings.meaning(each, of_a_thing=True) for each in line.cells]
    if "item" not in keys:
        bare = [
            n for n, each in enumerate(line.cells) if each.casefold() in ("name", "description")
        ]
        for place in bare[:1]:
            keys[place] = "item"
    keys = ["holder" if key == "name" else key for key in keys]
    if "item" in keys and "quantity" not in keys and "#" in line.cells[keys.index("item") :]:
        keys[line.cells.index("#")] = "quantity"
    return [key if key in headings.OF_A_THING else "" for key in keys]


def _turned(lines: list[CellLine]) -> list[RecordTable]:
    """A roster with a column for each character."""
    lines = [each for each in lines if any(each.cells[1:])][:_MOST_COLUMNS]
    keys = [headings.meaning(each.cells[0]) for each in lines]
    if len(headings.OF_A_MEMBER & set(keys[1:])) < 3 or _is_mostly_headings(lines[0]):
        return []
    if "name" not in keys:
        keys[0] = "name"
    for place, key in enumerate(keys):
        if key in keys[:place]:
            keys[place] = f"{key} save" if key in tuple(Ability) else ""
    keys = [key if key in headings.OF_A_MEMBER else "" for key in keys]
    table = RecordTable("", tuple(each.cells[0] for each in lines), keys)
    for column in range(1, min(len(lines[0].cells), _MOST_COLUMNS)):
        cells = (Cell(each.cell(column), each.number, each.cells[0] or "Name") for each in lines)
        table.records.append(record_of(zip(table.keys, cells, strict=True)))
    return [table]


def _is_mostly_headings(line: CellLine) -> bool:
    return 2 * sum(bool(headings.meaning(each)) for each in line.filled[1:]) >= len(line.filled)


def _labeled(line: CellLine) -> list[RecordTable]:
    label, _, text = line.cells[0].lstrip("-*+ ").partition(":")
    key = headings.meaning(label)
    if key not in ("saves", "proficient", "expert", "passive", "speed") or not text.strip():
        return []
    return [RecordTable("", (label,), [key], [{key: Cell(text.strip(), line.number, label)}])]
