"""Encounter tables as people keep them: Markdown, CSV, plain lines, or Foundry's JSON."""

import re
from dataclasses import dataclass, field

from campaign.parsing.text import MOST_TEXT, Unreadable, require_size
from campaign.world.files import ranges
from campaign.world.files.roll_tables import is_json, roll_table_blocks
from campaign.world.files.table_blocks import find_blocks
from campaign.world.files.table_columns import read_block
from campaign.world.files.table_lines import table_lines
from rules.core import limits
from rules.world.tables import EncounterTable, names_in

UNNAMED = "Encounters"
# A column's heading or notes are repeated in rows, so they can come to more than the text did.
_MOST_READ = 2 * MOST_TEXT
_DICE_IN_A_TITLE = re.compile(
    rf"[ ,:–—-]*[([](?:roll )?{ranges.DICE_SUM}[])]|[ ,:–—-]+{ranges.DICE_SUM}(?=:|$)"
    rf"|^{ranges.DICE_SUM}[ :]+",
    re.IGNORECASE,
)
_WORD_FOR_TABLE = re.compile(r"^table [\w.-]+: | (?:sub-?)?table$", re.IGNORECASE)


@dataclass
class TablesReading:
    tables: list[EncounterTable] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_tables(text: str, *, unnumbered: bool = True, untitled: str = UNNAMED) -> TablesReading:
    """With `unnumbered`, a bare list is a table too, of equal chances."""
    require_size(len(text), MOST_TEXT)
    tables, warnings, size = list[EncounterTable](), list[str](), 0
    if is_json(text):
        blocks = roll_table_blocks(text)
    else:
        blocks = find_blocks(table_lines(text, unnumbered=unnumbered), warnings)
    for block in blocks:
        block.title = block.title or untitled
        for table in read_block(block, warnings):
            tables.append(table)
            size += sum(len(row.text) for row in table.rows)
            _require_room(len(tables), size)
    if not tables:
        advice = warnings[0] if warnings else "Give each row its numbers, such as: 1-5 Wolves"
        raise Unreadable(f"No table was found. {advice}")
    asked_for = {name for each in tables for row in each.rows for name in names_in(row)}
    return TablesReading([e.but(name=_name(e.name, asked_for)) for e in tables], warnings)


def _require_room(tables: int, size: int) -> None:
    if tables > limits.TABLES:
        raise Unreadable(f"That has over {limits.TABLES} tables, the most there can be.")
    if size > _MOST_READ:
        raise Unreadable(f"Those rows come to over {_MOST_READ:,} characters. Add fewer at a time.")


def _name(title: str, asked_for: set[str]) -> str:
    """The title as a row would name it: "Bandits (d4)" is the table Bandits."""
    without_dice = _DICE_IN_A_TITLE.sub("", title) or title
    names = (title, without_dice, _WORD_FOR_TABLE.sub("", without_dice))
    return next((name for name in names if name.casefold() in asked_for), without_dice)
