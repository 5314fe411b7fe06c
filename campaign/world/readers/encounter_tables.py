from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from campaign.parsing.text import quoted
from campaign.web.game import Game
from campaign.words import tables as words
from rules.core.errors import Refused
from rules.core.units import listed
from rules.state.ruleset import Ruleset
from rules.world.tables import (
    ANYWHERE,
    EncounterTable,
    TableRow,
    TablesByName,
    TimeOfDay,
    leads_among,
    table_for,
)

Rolled = Mapping[tuple[str, TimeOfDay], EncounterTable | None]
_HOURS = (TimeOfDay.DAY, TimeOfDay.NIGHT)
_MOST_SOURCES = 5


@dataclass(frozen=True)
class TableShown:
    table: EncounterTable
    dice: str
    use: str
    faults: list[str]


def read_table(game: Game, number: int) -> EncounterTable:
    if (row := game.campaign.tables.filter(number=number).first()) is None:
        raise Refused("That table is no longer there.")
    return row.table


def rows_of(rows: Iterable[TableRow]) -> list[tuple[str, str, str]]:
    return [(words.span(each.low, each.high), each.text, words.figures(each)) for each in rows]


def show_tables(
    tables: Sequence[EncounterTable], ruleset: Ruleset, beside: Sequence[EncounterTable] = ()
) -> list[TableShown]:
    """How each would be used, `beside` some others. Number 0 is a new table."""
    names = {each.key: each.name.lower() for each in ruleset.terrains}
    names[ANYWHERE] = "anywhere that has no table of its own"
    everything = sorted([*beside, *tables], key=lambda each: (each.number == 0, each.number))
    leads = dict(zip(map(id, everything), leads_among(everything), strict=True))
    by_name = TablesByName(everything)
    rolled = {
        (key, hours): table_for(everything, [key], night=hours is TimeOfDay.NIGHT)
        for key in names
        for hours in _HOURS
    }
    shown = []
    for table in tables:
        sources = leads[id(table)]
        places = {key: names[key] for key in table.terrains if key in names}
        faults = [
            *words.faults(table),
            *_dead_ends(table, by_name),
            *_beaten(table, places, rolled),
        ]
        if not places and not sources:
            faults.append("It is not rolled anywhere yet. Edit it, and tick its terrains.")
        use = " ".join(_uses(table, places, sources))
        shown.append(TableShown(table, words.dice_of(table.dice), use, faults))
    return shown


def _uses(table: EncounterTable, places: Mapping[str, str], sources: list[str]) -> Iterator[str]:
    if places:
        yield f"{table.hours.label}: {listed(places.values())}."
    if sources:
        more = [f"{len(sources) - _MOST_SOURCES} more"] if len(sources) > _MOST_SOURCES else []
        yield f"Reached from {listed([*sources[:_MOST_SOURCES], *more])}."


def _dead_ends(table: EncounterTable, by_name: TablesByName) -> list[str]:
    asking = (row for row in table.rows if row.text[:8].casefold() == "roll on ")
    lost = next((row for row in asking if by_name.led_to(row) is None), None)
    return [f"No table has the name that is asked for in {quoted(lost.text)}."] if lost else []


def _beaten(table: EncounterTable, places: Mapping[str, str], rolled: Rolled) -> Iterator[str]:
    beaten = {
        hours: listed([name for key, name in places.items() if rolled[key, hours] is not table])
        for hours in (_HOURS if table.hours is TimeOfDay.ALWAYS else [table.hours])
    }
    if len(set(beaten.values())) == 1:
        starts = dict.fromkeys(beaten.values(), "Another")
    else:
        starts = {names: f"By {hours}, another" for hours, names in beaten.items()}
    for names in filter(None, starts):
        yield f"{starts[names]} table is rolled in its place: {names}."
