"""Rows of a table that are no creature, but a thing that happens or is found."""

import re

from rules.world.tables import EncounterTable, TableRow

_MARK = re.compile(
    r"(?<=\S) ?[([](?:event|happens|happening|found|find|discovery|no creature)[])]\.?$",
    re.IGNORECASE,
)
_THING = (
    r"avalanche|landslide|rockslide|rockfall|mudslide|cave-in|earthquake|tremor|quicksand|sinkhole"
    r"|storm|thunderstorm|sandstorm|blizzard|fog|flood|wildfire|cache|treasure|tracks|footprints"
    r"|spoor|ruin|shrine|monolith|cairn|grave|campsite|shipwreck|wreck|corpse|carcass|remains"
)
_WORK = (
    r"camp|cabin|cottage|hut|house|farm|farmhouse|farmstead|mill|mine|inn|village|town|tower"
    r"|watchtower|fort|keep|castle|temple|chapel|bridge|well|cart|wagon|boat|ship|nest|lair"
)
# The thing is all that the row names, as in "An old shrine" and not in "Storm giant".
_LIKELY = re.compile(
    r"(?:event|discovery|hazard|weather|sign|clue) ?:.*"
    r"|(?:an? )?dead (?!.* (?:walking|rising))[\w’'-]+(?: [\w’'-]+)?"
    rf"|(?:(?:an?|the|some) )?(?:abandoned|ruined)(?: [\w’'-]+)? (?:{_THING}|{_WORK})s?"
    r"|[\w’'-]+, dead"
    rf"|(?:(?:an?|the|some) )?(?:(?!living|animated|walking)[a-z’'-]+ )?(?:{_THING})s?",
    re.IGNORECASE,
)


def marked(row: TableRow) -> TableRow:
    """A row that ends in a mark such as "(event)" is one, and loses the mark."""
    mark = _MARK.search(row.text) if row.text.endswith((")", "]", ").")) else None
    return row.but(text=row.text[: mark.start()], is_happening=True) if mark else row


def with_likely_happenings(table: EncounterTable) -> EncounterTable:
    """A table that marks any has marked them all."""
    if any(row.is_happening for row in table.rows):
        return table
    return table.but(rows=tuple(map(_guessed, table.rows)))


def _guessed(row: TableRow) -> TableRow:
    has_figures = row.stealth is not None or row.perception is not None
    is_likely = not has_figures and _LIKELY.fullmatch(row.text.rstrip("."))
    return row.but(is_happening=True) if is_likely else row
