"""Which rows of cells are headings, and the rosters and gear lists that stand beneath them."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from campaign.parsing.cells import CellLine
from campaign.transfer.files.party import headings
from campaign.transfer.files.party.plain_lists import is_a_bullet
from campaign.transfer.files.party.records import Cell, RecordTable
from rules.core.abilities import SAVES, Ability

_NAMES = ("name", "item")
_OF_A_ROSTER = {"level", "race", "class", "hit_points", "max_hp", "morale", *Ability}
_AMOUNTS = {"quantity", "weight", "weight_each", "weight_of_all"}
# What is under one of these is still about the character whose heading is above it.
PART_OF_A_SHEET = re.compile(
    f"{headings.ABOVE_GEAR.pattern}|stats|abilities|ability scores|skills|saves", re.IGNORECASE
)
# A heading may have a number in it, as "Item 2" and "1st slot" have, but no amount.
_FIGURE = re.compile(r"^[-+~]?[0-9¼-¾][0-9.,/]*$|[0-9][.,/][0-9]|[0-9] ?(?:lbs?|[csegp]p)\b")
_MOST_COLUMNS, _MOST_TITLES = 400, 10


def nameless_roster(top: CellLine) -> list[RecordTable]:
    """It has no records, but only a warning."""
    if len(_OF_A_ROSTER & {*headings.meanings(top.cells[:_MOST_COLUMNS])}) < 2:
        return []
    warning = f"The table at row {top.number} has no column headed Name, and is left out."
    return [RecordTable("", (), [], warnings=[warning])]


def tables_in(lines: list[CellLine]) -> list[RecordTable]:
    sides = _sides(_with_subheadings(lines))
    return _turned(lines) or [table for side in sides for table in _tables(side)]


def _with_subheadings(lines: list[CellLine]) -> list[CellLine]:
    """Headings may take two rows, with D, W, P, B and S beneath one cell of Saves."""
    for place, (upper, lower) in enumerate(pairwise(lines[:_MOST_TITLES])):
        if lower.cells[0] or max(len(upper.cells), len(lower.cells)) > _MOST_COLUMNS:
            continue
        known = {*headings.in_company(lower.cells)}
        if (known >= {*SAVES} or known >= {*Ability}) and "name" in headings.meanings(upper.cells):
            cells = zip_longest(upper.cells, lower.cells, fillvalue="")
            merged = upper.but(cells=tuple(below or above for above, below in cells))
            return [*lines[:place], merged, *lines[place + 2 :]]
    return lines


def _sides(lines: list[CellLine]) -> Iterator[list[CellLine]]:
    """Gear lists that stand side by side each start with the same heading."""
    starts = [0]
    for line in lines[:_MOST_TITLES]:
        if keys := _keys(line, is_alone=False):
            if "item" in keys:
                starts += [n for n, each in enumerate(line.cells) if each == line.filled[0]][1:]
            break
    for start, end in pairwise([*starts, None]):
        cut = (each.but(cells=each.cells[start:end]) for each in lines)
        yield [each for each in cut if any(each.cells)]


def _tables(lines: list[CellLine]) -> Iterator[RecordTable]:
    """Each row of headings starts a table. A lone cell above a gear list's may say whose it is."""
    is_one_column = all(len(e.filled) < 2 and not is_a_bullet("".join(e.cells)) for e in lines)
    keys: dict[int, list[str]] = {}
    for place, line in enumerate(lines):
        is_a_record = keys and any(map(_FIGURE.search, line.filled))
        found = [] if is_a_record else _keys(line, is_alone=is_one_column and not keys)
        if found and (not keys or _is_apart(lines, place) or _starts_a_list(found)):
            keys[place] = found
    titles = {n: _title_above(lines, n) for n, each in keys.items() if "item" in each}
    for start, end in pairwise([*keys, len(lines)]):
        title = titles.get(start, "")
        title = "" if PART_OF_A_SHEET.fullmatch(title) else title
        table = RecordTable(title, lines[start].cells, keys[start])
        for line in lines[start + 1 : end - 1 if titles.get(end) else end]:
            table.add(line)
        yield table


def _title_above(lines: list[CellLine], place: int) -> str:
    """It is at the top or after an empty row, or else it is the last thing of another list."""
    if not place or len((above := lines[place - 1]).filled) > 1:
        return ""
    return above.filled[0].strip("# :") if _is_apart(lines, place - 1) else ""


def _starts_a_list(keys: list[str]) -> bool:
    """Unlike a member's row such as "Max, Wizard, Hero", which has headings' words by chance."""
    return next(filter(None, keys)) in (*_NAMES, "holder", "quantity", *Ability)


def _is_apart(lines: list[CellLine], place: int) -> bool:
    return not place or lines[place - 1].number < lines[place].number - 1


def _keys(line: CellLine, *, is_alone: bool) -> list[str]:
    """What each cell means, if these are headings."""
    if len(line.cells) > _MOST_COLUMNS:
        return []
    keys = headings.meanings(line.cells)
    if not any(keys):
        return []
    counts = {"item", "price", *_AMOUNTS} & set(keys)
    of_either = {"name", "calling", "notes", "belongings", "own_tags", "occupation"}
    of_a_member = headings.OF_A_MEMBER & set(keys) - of_either
    is_roster = bool(_OF_A_ROSTER & of_a_member)
    if (counts or ("belongings" in keys and "name" not in keys)) and not is_roster:
        keys = _as_gear_keys(line)
    elif "item" not in keys:
        keys = [key if key not in headings.OF_A_THING else "" for key in keys]
    if is_roster and not line.cells[0] and "name" not in keys and of_a_member & {"level", "class"}:
        keys[0] = "name"
    keys = [key if key and keys.index(key) == place else "" for place, key in enumerate(keys)]
    known = set(filter(None, keys))
    is_named = known & {*_NAMES} and (len(known) > 1 or is_alone or _is_plainly_a_name(line))
    return keys if is_named or len(known & {*Ability}) > 2 else []


def _is_plainly_a_name(line: CellLine) -> bool:
    return len(line.filled) > 1 and line.filled[0].casefold() in ("name", "character", "item")


def _as_gear_keys(line: CellLine) -> list[str]:
    """With no column of items, a bare "Name" is the thing's. Any other name is its holder's.

    Failing that, the things are in the first column, as they are under "Worn | Weight".
    """
    keys = [headings.meaning(each, of_a_thing=True) for each in line.cells]
    if "item" not in keys:
        bare = [
            n for n, each in enumerate(line.cells) if each.casefold() in ("name", "description")
        ]
        for place in bare[:1]:
            keys[place] = "item"
    first = line.cells.index(line.filled[0])
    is_free = keys[first] not in ("name", "holder", *_AMOUNTS)
    if "item" not in keys and is_free and _AMOUNTS & {*keys}:
        keys[first] = "item"
    keys = ["holder" if key == "name" else key for key in keys]
    if "item" in keys and "quantity" not in keys and "#" in line.cells[keys.index("item") :]:
        keys[line.cells.index("#")] = "quantity"
    return [key if key in headings.OF_A_THING else "" for key in keys]


def _turned(lines: list[CellLine]) -> list[RecordTable]:
    """A roster with a column for each character."""
    lines = [each for each in lines if any(each.cells[1:])][:_MOST_COLUMNS]
    keys = headings.in_company([each.cells[0] for each in lines])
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
        table.add_cells(zip(table.keys, cells, strict=True))
    return [table]


def _is_mostly_headings(line: CellLine) -> bool:
    return 2 * sum(bool(headings.meaning(each)) for each in line.filled[1:]) >= len(line.filled)
