from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from campaign.parsing.text import quoted
from campaign.web.game import Game
from campaign.words import tables as words
from campaign.world.readers.table_places import TablePlaces
from rules.core.errors import Refused
from rules.core.units import listed
from rules.world.table_choice import table_at_site, table_for, table_for_a_hunt
from rules.world.table_names import TablesByName, leads_among
from rules.world.tables import ANY_SITE, HUNT, EncounterTable, TableRow, TimeOfDay

# A terrain and a region, or a site.
Place = tuple[str, str] | int
Rolled = Callable[[Place, TimeOfDay], EncounterTable | None]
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
    tables: Sequence[EncounterTable], names: TablePlaces, beside: Sequence[EncounterTable] = ()
) -> list[TableShown]:
    """How each would be used, `beside` some others. Number 0 is a new table."""
    everything = sorted([*beside, *tables], key=lambda each: (each.number == 0, each.number))
    leads = dict(zip(map(id, everything), leads_among(everything), strict=True))
    by_name = TablesByName(everything)

    @cache
    def rolled(place: Place, hours: TimeOfDay) -> EncounterTable | None:
        night = hours is TimeOfDay.NIGHT
        if isinstance(place, int):
            return table_at_site(everything, place, night=night)
        terrain, region = place
        if terrain == ANY_SITE:
            return table_at_site(everything, 0, night=night, region=region)
        if terrain == HUNT:
            return table_for_a_hunt(everything, region=region)
        return table_for(everything, [terrain], night=night, region=region)

    shown = []
    for table in tables:
        sources = leads[id(table)]
        places: dict[Place, str] = dict(
            [*names.outdoors(table).items(), *names.sites_of(table).items()]
        )
        faults = [
            *words.faults(table),
            *_dead_ends(table, by_name),
            *_beaten(table, places, rolled),
        ]
        if not places and not sources:
            faults.append("It is not rolled anywhere yet. Edit it, and tick its places.")
        use = " ".join(_uses(table, names.in_words(table), sources))
        shown.append(TableShown(table, words.dice_of(table.dice), use, faults))
    return shown


def _uses(table: EncounterTable, places: str, sources: list[str]) -> Iterator[str]:
    if places:
        yield f"{table.hours.label}: {places}."
    if sources:
        more = [f"{len(sources) - _MOST_SOURCES} more"] if len(sources) > _MOST_SOURCES else []
        yield f"Reached from {listed([*sources[:_MOST_SOURCES], *more])}."


def _dead_ends(table: EncounterTable, by_name: TablesByName) -> list[str]:
    asking = (row for row in table.rows if row.text[:8].casefold() == "roll on ")
    lost = next((row for row in asking if by_name.led_to(row) is None), None)
    return [f"No table has the name that is asked for in {quoted(lost.text)}."] if lost else []


def _beaten(table: EncounterTable, places: Mapping[Place, str], rolled: Rolled) -> Iterator[str]:
    beaten = {
        hours: listed([name for key, name in places.items() if rolled(key, hours) is not table])
        for hours in (_HOURS if table.hours is TimeOfDay.ALWAYS else [table.hours])
    }
    if len(set(beaten.values())) == 1:
        starts = dict.fromkeys(beaten.values(), "Another")
    else:
        starts = {names: f"By {hours}, another" for hours, names in beaten.items()}
    for names in filter(None, starts):
        yield f"{starts[names]} table is rolled in its place: {names}."
