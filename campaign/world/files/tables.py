"""Encounter tables as people keep them: Markdown, CSV, plain lines, or Foundry's JSON."""

from dataclasses import dataclass, field

from campaign.parsing.text import MOST_TEXT, Unreadable, require_size
from campaign.world.files.roll_tables import is_json, roll_table_blocks
from campaign.world.files.table_blocks import find_blocks
from campaign.world.files.table_columns import read_block
from campaign.world.files.table_limits import Tally
from campaign.world.files.table_lines import table_lines
from rules.world.table_names import without_dice
from rules.world.tables import EncounterTable

UNNAMED = "Encounters"


@dataclass
class TablesReading:
    tables: list[EncounterTable] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_tables(text: str, *, unnumbered: bool = True, untitled: str = UNNAMED) -> TablesReading:
    """With `unnumbered`, a bare list is a table too, of equal chances."""
    require_size(len(text), MOST_TEXT)
    tables, warnings, tally = list[EncounterTable](), list[str](), Tally()
    if is_json(text):
        blocks = roll_table_blocks(text)
    else:
        blocks = find_blocks(table_lines(text, unnumbered=unnumbered), warnings)
    for block in blocks:
        block.title = block.title or untitled
        for table in read_block(block, tally, warnings):
            tables.append(table)
            characters = sum(len(row.text) for row in table.rows)
            tally.add(tables=1, rows=len(table.rows), characters=characters)
    if not tables:
        advice = warnings[0] if warnings else "Give each row its numbers, such as: 1-5 Wolves"
        raise Unreadable(f"No table was found. {advice}")
    # A title keeps its dice only if a row gives just that title.
    texts = {row.text.casefold().rstrip(".") for each in tables for row in each.rows}
    named = [e if e.name.casefold() in texts else e.but(name=without_dice(e.name)) for e in tables]
    return TablesReading(named, warnings)
