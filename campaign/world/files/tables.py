"""Encounter tables as people keep them: Markdown, CSV, plain lines, or Foundry's JSON."""

from dataclasses import dataclass, field

from campaign.parsing.text import MOST_TEXT, Unreadable, require_size
from campaign.world.files.roll_tables import is_json, roll_table_blocks
from campaign.world.files.table_blocks import find_blocks
from campaign.world.files.table_columns import read_block
from campaign.world.files.table_lines import MOST_LINES, table_lines
from rules.core import limits
from rules.world.table_names import without_dice
from rules.world.tables import EncounterTable

UNNAMED = "Encounters"
# A column's heading or notes are repeated in rows, so they can come to more than the text did.
_MOST_READ = 2 * MOST_TEXT


@dataclass
class TablesReading:
    tables: list[EncounterTable] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_tables(text: str, *, unnumbered: bool = True, untitled: str = UNNAMED) -> TablesReading:
    """With `unnumbered`, a bare list is a table too, of equal chances."""
    require_size(len(text), MOST_TEXT)
    tables, warnings = list[EncounterTable](), list[str]()
    rows = size = 0
    if is_json(text):
        blocks = roll_table_blocks(text)
    else:
        blocks = find_blocks(table_lines(text, unnumbered=unnumbered), warnings)
    for block in blocks:
        block.title = block.title or untitled
        for table in read_block(block, warnings):
            tables.append(table)
            rows += len(table.rows)
            size += sum(len(row.text) for row in table.rows)
            _require_room(len(tables), rows, size)
    if not tables:
        advice = warnings[0] if warnings else "Give each row its numbers, such as: 1-5 Wolves"
        raise Unreadable(f"No table was found. {advice}")
    # A title keeps its dice only if a row gives just that title.
    texts = {row.text.casefold().rstrip(".") for each in tables for row in each.rows}
    named = [e if e.name.casefold() in texts else e.but(name=without_dice(e.name)) for e in tables]
    return TablesReading(named, warnings)


def _require_room(tables: int, rows: int, size: int) -> None:
    if tables > limits.TABLES:
        raise Unreadable(f"That has over {limits.TABLES} tables, the most there can be.")
    if rows > MOST_LINES:
        raise Unreadable(f"That comes to over {MOST_LINES:,} rows. Add fewer tables at a time.")
    if size > _MOST_READ:
        raise Unreadable(f"Those rows come to over {_MOST_READ:,} characters. Add fewer at a time.")
