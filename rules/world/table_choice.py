"""Which table an encounter is rolled on: that of the most particular place."""

from collections.abc import Iterable, Iterator, Sequence

from rules.state.encounter import Encounter, Moment
from rules.state.terrains import WATERS
from rules.state.today import Today
from rules.world.tables import (
    ANY_SITE,
    ANYWHERE,
    HUNT,
    OPEN_WATER,
    RIVER,
    ROAD,
    EncounterTable,
    TimeOfDay,
)

_WATERS = {each.key for each in WATERS}
# Their tables come before one for the whole region, which is about its land.
_BEFORE_THE_REGION = {ROAD, RIVER, OPEN_WATER, *_WATERS}


def table_of(
    met: Encounter, today: Today, tables: Sequence[EncounterTable], *, night: bool
) -> EncounterTable | None:
    if met.moment is Moment.HUNT:
        return table_for_a_hunt(tables, region=today.region)
    if met.moment is Moment.SITE:
        return table_at_site(tables, met.site, night=night, region=today.region)
    night = met.moment is Moment.NIGHT or (night and met.moment is Moment.LEG)
    return table_for(tables, places_of(today), night=night, region=today.region)


def places_of(today: Today) -> tuple[str, ...]:
    """What the party is on, the most particular first."""
    ground = (ROAD, today.terrain) if today.by_road else (today.terrain,)
    if today.terrain in _WATERS:
        return (*ground, OPEN_WATER)
    return (RIVER, *ground) if today.by_river else ground


def table_for(
    tables: Sequence[EncounterTable], places: Sequence[str], *, night: bool, region: str = ""
) -> EncounterTable | None:
    """That of the most particular place that has one for the hour."""
    return _first_of(tables, _most_particular_first(places, region), night=night)


def table_at_site(
    tables: Sequence[EncounterTable], site: int, *, night: bool = False, region: str = ""
) -> EncounterTable | None:
    """Its own, or one for any site. What roams the land outside does not come in."""
    own = _for_the_hour([each for each in tables if site in each.sites], night=night)
    return own or _first_of(tables, [(ANY_SITE, region), (ANY_SITE, "")], night=night)


def table_for_a_hunt(tables: Sequence[EncounterTable], *, region: str) -> EncounterTable | None:
    """Never that of the land, whose bandits are no game."""
    return _first_of(tables, [(HUNT, region), (HUNT, "")], night=False)


def _first_of(
    tables: Sequence[EncounterTable], places: Iterable[tuple[str, str]], *, night: bool
) -> EncounterTable | None:
    for place, region in places:
        there = [each for each in tables if each.belongs_to(place, region)]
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
