"""A climate from a table that has a column for each season, or from a table for each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import prod

from django.utils.text import Truncator

from campaign.parsing.text import MOST_TEXT, Unreadable, quoted, require_size
from campaign.weather.files.columns import BESIDE, by_season
from campaign.weather.files.guesses import guessed_row
from campaign.world.files.table_blocks import find_blocks
from campaign.world.files.table_columns import read_block
from campaign.world.files.table_limits import Tally, require_fit
from campaign.world.files.table_lines import table_lines
from rules.core import limits
from rules.state.climates import Season, WeatherRow
from rules.world.tables import EncounterTable

# Each is a line of four fields in the preview.
MOST_KINDS = 200
_MOST_WARNINGS = 200


@dataclass
class ClimateReading:
    """Rows that have the same name have the same parts, in every season."""

    name: str = ""
    seasons: list[Season] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def kinds(self) -> list[WeatherRow]:
        """A row for each name."""
        return list({row.name: row for season in self.seasons for row in season.rows}.values())


def read_climate(text: str) -> ClimateReading:
    require_size(len(text), MOST_TEXT)
    reading, kinds = ClimateReading(), dict[str, WeatherRow]()
    for table in _tables(text, reading.warnings):
        if any(season.name == table.name for season in reading.seasons):
            reading.warnings.append(f"A second table for {quoted(table.name)} is left out.")
        elif rows := _rows(table, kinds, reading.warnings):
            reading.seasons.append(Season(table.name, rows))
        if len(reading.seasons) > limits.SEASONS:
            raise Unreadable(f"A climate can have at most {limits.SEASONS} seasons.")
        if len(kinds) > MOST_KINDS:
            raise Unreadable(
                f"That has over {MOST_KINDS} kinds of weather, the most that are read."
            )
    if not reading.seasons:
        raise Unreadable(
            "No table was found. Give each row its numbers, and each season a column, under "
            "headings such as: d6 | Spring | Summer"
        )
    reading.warnings = list(dict.fromkeys(reading.warnings))[:_MOST_WARNINGS]
    return reading


def _tables(text: str, warnings: list[str]) -> Iterator[EncounterTable]:
    tally = Tally()
    for block in find_blocks(table_lines(text, unnumbered=True), warnings):
        require_fit(
            rows=len(block.rows), columns=max((len(e.cells) for e in block.rows), default=0)
        )
        for part in by_season(block, warnings):
            for table in read_block(part, tally, warnings):
                tally.add(tables=1)
                yield table


def _rows(
    table: EncounterTable, kinds: dict[str, WeatherRow], warnings: list[str]
) -> tuple[WeatherRow, ...]:
    """A weight is the number of throws that give the row. `kinds` gains those that are new."""
    if prod(table.dice) > limits.WEATHER_WEIGHT:
        raise Unreadable(
            f"The dice for {quoted(table.name)} fall in over {limits.WEATHER_WEIGHT:,} ways, "
            "which is the most for a weather table."
        )
    if len(table.rows) > limits.WEATHER_ROWS:
        raise Unreadable(f"A season can have at most {limits.WEATHER_ROWS} rows.")
    if not table.is_whole and (table.gaps or table.overlaps or table.out_of_reach):
        warnings.append(
            f"The numbers for {quoted(table.name)} have gaps or overlaps. Check its chances below."
        )
    throws = Counter(map(sum, product(*(range(1, sides + 1) for sides in table.dice))))
    weights = Counter[WeatherRow]()
    for total in table.results:
        if row := table.row_for(total):
            weights[_kind(row.text, kinds)] += throws[total]
    return tuple(kind.but(weight=weight) for kind, weight in weights.items())


def _kind(text: str, kinds: dict[str, WeatherRow]) -> WeatherRow:
    """What other columns say helps to guess the parts, and so does the rest of a long result."""
    name = Truncator(text.partition(BESIDE)[0].rstrip(". ") or text).chars(limits.NAME_LENGTH)
    if name.casefold() not in kinds:
        kinds[name.casefold()] = guessed_row(name, text)
    return kinds[name.casefold()]
