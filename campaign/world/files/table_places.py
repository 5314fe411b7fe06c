"""Where and when a table is most likely rolled, going by its name."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from campaign.world.files import map_words
from campaign.world.files.table_headings import HOURS
from rules.caving.caves import Cave
from rules.state.ruleset import Ruleset
from rules.world.table_names import leads_among
from rules.world.tables import (
    ANY_SITE,
    ANYWHERE,
    HUNT,
    OPEN_WATER,
    RIVER,
    EncounterTable,
    TimeOfDay,
)

Key = TypeVar("Key")

_GENERAL = re.compile(r"\b(?:encounters?|wandering|wilderness|anywhere)\b", re.IGNORECASE)
_GAME = re.compile(r"\b(?:game(?! ?master)|hunts?|hunting)\b")
_BESIDE_TERRAINS = {
    RIVER: re.compile(r"\brivers?\b"),
    OPEN_WATER: re.compile(r"\b(?:open water|at sea|waterborne)\b"),
    ANY_SITE: re.compile(r"\b(?:dungeons?|underground|caves|caverns)\b"),
}


def placed(
    tables: Sequence[EncounterTable],
    kept: Sequence[EncounterTable],
    ruleset: Ruleset,
    sites: Sequence[Cave] = (),
) -> list[EncounterTable]:
    """`kept` are those that the campaign has. A table that another leads to needs no place."""
    sources = leads_among([*kept, *tables])[len(kept) :]
    taken = {each.hours for each in kept if each.belongs_to(ANYWHERE, "")}
    region_names = {each.key: each.name for each in ruleset.regions}
    site_names = {each.number: each.name for each in sites}
    guessed = []
    for table, reached_from in zip(tables, sources, strict=True):
        regions, rest = _proper_names(table.name, region_names)
        at_sites, rest = _proper_names(rest, site_names)
        hours, terrains = _hours(rest), () if at_sites else _terrains(rest, ruleset)
        is_taken = hours in taken or {TimeOfDay.DAY, TimeOfDay.NIGHT} <= taken
        if not (terrains or regions or at_sites or reached_from or is_taken) and _is_general(
            table.name
        ):
            terrains = (ANYWHERE,)
            taken.add(hours)
        is_only_reached = reached_from and not _is_terrain(table.name, ruleset)
        there = table.but(terrains=terrains, hours=hours, regions=regions, sites=at_sites)
        guessed.append(table if is_only_reached else there)
    return guessed


def _proper_names(title: str, names: Mapping[Key, str]) -> tuple[tuple[Key, ...], str]:
    """Those that it has, and the rest of it: "Black Forest" names no terrain if it is a region."""
    keys, rest = [], title.casefold()
    for key, name in sorted(names.items(), key=lambda each: -len(each[1])):
        bare = name.casefold().removeprefix("the ")
        if bare in rest:
            rest, found = re.subn(rf"(?<!\w){re.escape(bare)}(?!\w)", "", rest)
            keys += [key] if found else []
    return tuple(keys), rest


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
    if ruleset.hunt_in_six and _GAME.search(name):
        return (HUNT,)
    for part in _parts(name):
        others = tuple(key for key, words in _BESIDE_TERRAINS.items() if words.search(part))
        if keys := _named(part, ruleset) + others or _meant(part, ruleset):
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
