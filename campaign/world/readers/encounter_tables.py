from dataclasses import dataclass

from campaign.web.game import Game
from campaign.words import tables as words
from rules.core.units import listed
from rules.world.tables import ANYWHERE, EncounterTable, TimeOfDay, led_to, table_for


@dataclass(frozen=True)
class TableShown:
    table: EncounterTable
    dice: str
    use: str
    faults: list[str]
    rows: list[tuple[str, str, str]]


def read_tables(game: Game) -> list[TableShown]:
    names = {each.key: each.name.lower() for each in game.ruleset.terrains}
    names[ANYWHERE] = "wherever there is no other table"
    tables = game.tables
    by_name = {each.name.casefold(): each for each in reversed(tables)}
    leads = [(each, led_to(row, by_name)) for each in tables for row in each.rows]

    def shown(table: EncounterTable) -> TableShown:
        sources = dict.fromkeys(e.name for e, target in leads if target is table and e is not table)
        uses = []
        if table.terrains:
            uses.append(f"{table.hours.label}: {listed(names[key] for key in table.terrains)}.")
        if sources:
            uses.append(f"Reached from {listed(sources)}.")
        faults = list(words.faults(table))
        if not uses:
            faults.append("It is not rolled anywhere yet. Edit it, and tick its terrains.")
        for hours in (TimeOfDay.DAY, TimeOfDay.NIGHT):
            beaten = [names[key] for key in table.terrains if _is_beaten(table, key, hours, tables)]
            if beaten:
                faults.append(
                    f"By {hours}, another table is rolled in its place: {listed(beaten)}."
                )
        rows = [(words.span(e.low, e.high), e.text, words.figures(e)) for e in table.rows]
        return TableShown(table, words.dice_of(table.dice), " ".join(uses), faults, rows)

    return [shown(each) for each in tables]


def _is_beaten(
    table: EncounterTable, key: str, hours: TimeOfDay, tables: list[EncounterTable]
) -> bool:
    rolled = table_for(tables, [key], night=hours is TimeOfDay.NIGHT)
    return table.hours in (hours, TimeOfDay.ALWAYS) and rolled is not table
