"""A block of rows, parted into a plain table of numbers and results for each season."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from campaign.parsing.cells import CellLine
from campaign.world.files import ranges
from campaign.world.files.table_blocks import Block
from campaign.world.files.table_rows import NOTHING
from rules.world.table_names import without_dice

ALL_YEAR = "all year"
# Between a result and what other columns say of it. No cell has one.
BESIDE = "\t"

_ABOUT_THE_WEATHER = re.compile(
    r"(?:weather(?: type| conditions?)?|results?|conditions?|sky|temp(?:erature|\.)?|winds?"
    r"|precipitation|(?:\w+ )?effects?|descriptions?|notes?|details?|examples?"
    r"|remarks?|comments?|type|name|)",
    re.IGNORECASE,
)
_FILLERS = ("season", "weather", "table", "type", "random", "daily")
_SEASON = re.compile(r"\b(?:spring|summer|autumn|fall|winter|wet|dry)\b", re.IGNORECASE)


def by_season(block: Block, warnings: list[str]) -> Iterator[Block]:
    """Each has the season for its title, and two columns."""
    block = _without_what_follows(block, warnings)
    used = block.used_columns()
    numbers = [n for n in used if _holds_numbers(block, n)]
    texts = [n for n in used if n not in numbers]
    if not numbers or not texts:
        return
    named = [n for n in texts if not _ABOUT_THE_WEATHER.fullmatch(block.heading(n))]
    if len(named) > 1 or (named and _SEASON.search(block.heading(named[0]))):
        for column in named:
            roll = max((n for n in numbers if n < column), default=numbers[0])
            yield _part(block, _season_in(block.heading(column)), roll, [column])
    elif len(numbers) > 1 and not block.columns("weight"):
        for column in numbers:
            yield _part(block, _season_in(block.heading(column)), column, texts)
    else:
        season = _SEASON.search(block.title)
        yield _part(block, _season_in(season[0] if season else block.title), numbers[0], texts)


def _without_what_follows(block: Block, warnings: list[str]) -> Block:
    """A table of what the results mean, which has no numbers, may come after the last row."""
    numbered = [n for n, row in enumerate(block.rows, 1) if any(map(ranges.was_span, row.cells))]
    end = max(numbered, default=0)
    if rest := block.rows[end:]:
        first, last = rest[0].number, rest[-1].number
        warnings.append(
            f"Lines {first} to {last} have no numbers to roll, and are left out."
            if last > first
            else f"Line {first} has no number to roll, and is left out."
        )
    return replace(block, rows=block.rows[:end])


def _holds_numbers(block: Block, column: int) -> bool:
    cells = [cell for row in block.rows if (cell := row.cell(column)) not in NOTHING]
    return bool(cells) and 2 * sum(map(ranges.was_span, cells)) >= len(cells)


def _season_in(heading: str) -> str:
    """Of "Wet season (d8)" that is "wet", which the calendar's seasons can stand in for."""
    words = without_dice(heading).lower().split()
    while words and words[-1] in _FILLERS:
        words.pop()
    return " ".join(words) or ALL_YEAR


def _part(block: Block, season: str, roll: int, texts: list[int]) -> Block:
    """Where each season has numbers of its own, a blank means that it never has that weather."""
    is_shared = roll < texts[0]
    rows = [row for row in block.rows if is_shared or row.cell(roll) not in (*NOTHING, "0", "0%")]
    cells = [CellLine(row.number, (row.cell(roll), _result(row, texts))) for row in rows]
    return Block(season, (_roll_heading(block, roll, cells), ""), cells)


def _result(row: CellLine, texts: list[int]) -> str:
    return BESIDE.join(cell for n in texts if (cell := row.cell(n)) not in NOTHING)


def _roll_heading(block: Block, roll: int, rows: list[CellLine]) -> str:
    """A column of single numbers that do not count up holds weights or percentages."""
    heading, cells = block.heading(roll), [row.cells[0] for row in rows]
    if ranges.named_dice(heading) or block.holds("weight", roll):
        return heading
    spans = list(filter(None, map(ranges.read_span, cells)))
    lows = [low for low, high in spans if low == high]
    counts_up = len(lows) < len(spans) or all(b == a + 1 for a, b in pairwise(lows))
    if not counts_up or all(cell.endswith("%") for cell in cells):
        return "Weight"
    return block.title if ranges.named_dice(block.title) else "Roll"
