"""Which table an encounter is rolled on: that of the most particular place."""

from collections.abc import Iterator, Sequence

from rules.state.ruleset import WATERS
from rules.state.today import Encounter, Moment, Today
from rules.world.table_names import TablesByName
from rules.world.tables import (
    ANY_SITE,
    ANYWHERE,
    OPEN_WATER,
    RIVER,
    ROAD,
    EncounterTable,
    TimeOfDay,
)

_WATERS = {each.key for each in WATERS}
# Their tables come before one for the whole region, which is about its land.
_BEFORE_THE_REGION = {ROAD, RIVER, OPEN_WATER, *_WATERS}
# The name of the table that a hunt rolls on.
GAME = "Game"


def table_of(
    met: Encounter, today: Today, tables: Sequence[EncounterTable], *, night: bool
) -> EncounterTable | None:
    if met.moment is Moment.HUNT:
        return TablesByName(tables).named(GAME)
    if met.moment is Moment.SITE:
        return table_at_site(tables, met.site, night=night, region=today.region)
    night = met.moment is Moment.NIGHT or (night and met.moment is Moment.LEG)
    return table_for(tables, places_of(today), night=night, region=today.region)


def places_of(today: Today) -> tuple[str, ...]:
    """What the party is on, the most particular first."""
    if today.terrain in _WATERS:
        return (*[ROAD] * today.by_road, today.terrain, OPEN_WATER)
    return (*[RIVER] * today.by_river, *[ROAD] * today.by_road, today.terrain)


def table_for(
    tables: Sequence[EncounterTable], places: Sequence[str], *, night: bool, region: str = ""
) -> EncounterTable | None:
    """That of the most particular place that has one for the hour."""
    for place, within in _most_particular_first(places, region):
        there = [each for each in tables if each.belongs_to(place, within)]
        if table := _for_the_hour(there, night=night):
            return table
    return None


def table_at_site(
    tables: Sequence[EncounterTable], site: int, *, night: bool = False, region: str = ""
) -> EncounterTable | None:
    """Its own, or one for any site. What roams the land outside does not come in."""
    for there in (
        [each for each in tables if site in each.sites],
        [each for each in tables if each.belongs_to(ANY_SITE, region)],
        [each for each in tables if each.belongs_to(ANY_SITE, "")],
    ):
        if table := _for_the_hour(there, night=night):
            return table
    return None


def _most_particular_first(places: Sequence[str], region: str) -> Iterator[tuple[str, str]]:
    for place in (*places, ANYWHERE):
        if region:
            yield place, region
        if place in _BEFORE_THE_REGION:
            yield place, ""
    yield from ((place, "") for place in (*places, ANYWHERE))


def _for_the_hour(tables: Sequence[EncounterTable], *, night: bool) -> EncounterTable | None:
    """One for that hour alone comes before one for both."""
    hours = (TimeOfDay.NIGHT if night else TimeOfDay.DAY, TimeOfDay.ALWAYS)
    return next((table for each in hours for table in tables if table.hours is each), None)
