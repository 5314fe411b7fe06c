"""Where and when a table is most likely rolled, going by its name."""

import re
from collections.abc import Sequence

from campaign.world.files import map_words
from campaign.world.files.table_headings import HOURS
from rules.state.ruleset import Ruleset
from rules.world.tables import ANYWHERE, EncounterTable, TimeOfDay, leads_among

_GENERAL = re.compile(r"\b(?:encounters?|wandering|wilderness|anywhere)\b", re.IGNORECASE)


def placed(
    tables: Sequence[EncounterTable], kept: Sequence[EncounterTable], ruleset: Ruleset
) -> list[EncounterTable]:
    """`kept` are those that the campaign has. A table that another leads to needs no place."""
    sources = leads_among([*kept, *tables])[len(kept) :]
    taken = {each.hours for each in kept if ANYWHERE in each.terrains}
    guessed = []
    for table, reached_from in zip(tables, sources, strict=True):
        hours, terrains = _hours(table.name), _terrains(table.name, ruleset)
        is_taken = hours in taken or {TimeOfDay.DAY, TimeOfDay.NIGHT} <= taken
        if not (terrains or reached_from or is_taken) and _is_general(table.name):
            terrains = (ANYWHERE,)
            taken.add(hours)
        is_only_reached = reached_from and not _is_terrain(table.name, ruleset)
        guessed.append(table if is_only_reached else table.but(terrains=terrains, hours=hours))
    return guessed


def _is_general(name: str) -> bool:
    """As "Wilderness: Night" is, and "Wilderness: City" is not."""
    places = (part for part in _parts(name) if not re.fullmatch(f"(?:by |at )?{HOURS}", part))
    return bool(_GENERAL.search(next(places, ANYWHERE)))


def _hours(name: str) -> TimeOfDay:
    for part in _parts(name):
        named = set(re.findall(r"\b(day|night)(?:time|light)?\b", part))
        if len(named) == 1:
            return TimeOfDay(named.pop())
    return TimeOfDay.ALWAYS


def _terrains(name: str, ruleset: Ruleset) -> tuple[str, ...]:
    for part in _parts(name):
        if keys := _named(part, ruleset) or _meant(part, ruleset):
            return keys
    return ()


def _parts(name: str) -> list[str]:
    """A column's heading, which follows the title, counts before it."""
    return name.casefold().split(": ")[::-1]


def _named(text: str, ruleset: Ruleset) -> tuple[str, ...]:
    """ "Dense jungle" does not also name jungle."""
    keys = []
    for terrain in sorted(ruleset.terrains, key=lambda each: -len(each.name)):
        stems = (each.removesuffix("s") for each in terrain.name.casefold().split(" or "))
        text, found = re.subn(rf"\b(?:{'|'.join(map(re.escape, stems))})s?\b", "", text)
        if found:
            keys.append(terrain.key)
    return tuple(keys)


def _meant(text: str, ruleset: Ruleset) -> tuple[str, ...]:
    """By other words, such as marsh or woods."""
    meant = {map_words.icon_meaning(word) for word in re.findall(r"\w+", text)}
    return tuple(each.key for each in ruleset.terrains if each.key in meant)


def _is_terrain(name: str, ruleset: Ruleset) -> bool:
    """ "Roll on the Forest table" leaves it the forest's own, as it would not "Forest bandits"."""
    rest = _GENERAL.sub("", name).strip().casefold().removesuffix("s")
    return any(rest == each.name.casefold().removesuffix("s") for each in ruleset.terrains)
