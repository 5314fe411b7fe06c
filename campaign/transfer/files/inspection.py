"""`hardtack inspect`: what an import would take from a file, as plain data."""

import re
from pathlib import Path
from typing import Any

import msgspec

from campaign.parsing.pages import Page, as_one_page, read_pages
from campaign.parsing.text import MOST_TEXT, Unreadable, require_size
from campaign.transfer.files.inspected_maps import inspected_map
from campaign.transfer.files.inspected_sheets import character, line
from campaign.transfer.files.party import reading
from campaign.transfer.files.party.documents import Allowance
from campaign.transfer.files.party.finding import find_tables
from campaign.transfer.files.party.gear_lists import is_mostly_in_the_catalog
from campaign.transfer.files.party.headings import meaning
from campaign.transfer.files.party.joining import with_likely_owners
from campaign.transfer.files.party.newcomers import guessed
from campaign.transfer.files.party.plain_lists import is_an_inventory
from campaign.transfer.files.party.records import OTHER, RecordTable
from campaign.transfer.files.party.stat_lines import read_stat_lines
from campaign.words.tables import faults
from campaign.world.files.key.reading import MOST_KEY_BYTES, MOST_KEY_TEXT, read_key
from campaign.world.files.key.telling import is_key
from campaign.world.files.roll_tables import is_roll_table
from campaign.world.files.tables import read_tables
from campaign.world.files.text_mapper import read_map
from campaign.world.files.worldographer.document import is_worldographer
from campaign.world.files.worldographer.reading import read_worldographer
from rules.core.abilities import SAVES, Ability
from rules.core.units import COINS
from rules.systems.games import SYSTEMS_BY_KEY
from rules.systems.system import GameSystem

# A hex's four digits, which a table of up to 999 rows would not start a line with.
_HEX_LINE = re.compile(r"^\s*(?:-?[0-9]{2}){2,3}\s|^\s*-?[0-9]{2,}\.-?[0-9]{2,}\s", re.MULTILINE)
_ROW_LINE = re.compile(r"^\s*[0-9]{1,3}(?![0-9]|\.[0-9])", re.MULTILINE)
_DICE = re.compile(r"\b[0-9]?d[0-9%]+\b|^(?:roll|dice|encounter|min|low|from)", re.IGNORECASE)
_ENOUGH_TO_TELL = 50_000
_OF_ENCOUNTERS = {
    "",
    "name",
    "item",
    "weight",
    "calling",
    "occupation",
    "armor_class",
    "notes",
    "stealth",
    "passive",
    "perception",
}
_OF_NO_KIND = (
    "Nothing shows whether this is a party, a map, a key or an encounter table. "
    "Head a list of members with Name, or give each encounter its numbers, such as: 1-5 Wolves"
)
_OF_A_HEX = re.compile(r"hex.{0,12}|coord\w*|location|[xy]|col(?:umn)?|row")
_OF_A_PARTY = {"class", "race", "level", "hit_points", "max_hp", "hp", "speed", "item", *Ability}


def inspect(path: Path, game: GameSystem | None = None) -> dict[str, Any]:
    """Without a campaign's `game`, a party is read for the one that it was written for."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_KEY_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"Cannot open it: {error.strerror}.") from None
    if not data.strip():
        raise Unreadable("The file is empty.")
    if is_worldographer(data):
        return inspected_map(read_worldographer(data))
    require_size(len(data), MOST_KEY_BYTES)
    pages = read_pages(data, MOST_KEY_TEXT)
    text = as_one_page(pages)
    if _is_a_key(text):
        return _locations(text)
    require_size(len(data), reading.MOST_BYTES)
    if is_roll_table(text):
        return _tables(text)
    if reading.is_json(text) or any(_is_about_a_party(each.text) for each in pages):
        return _party(pages, game)
    require_size(len(text), MOST_TEXT)
    if not any(map(str.isdigit, text)):
        raise Unreadable(_OF_NO_KIND)
    lines = "\n".join(each for each in text.splitlines() if each.strip())
    is_map = len(_HEX_LINE.findall(lines)) > len(_ROW_LINE.findall(lines))
    return inspected_map(read_map(text)) if is_map else _tables(text)


def _is_a_key(text: str) -> bool:
    if reading.is_json(text) or not is_key(text):
        return False
    return not any(map(_is_a_numbered_party, find_tables(text[:_ENOUGH_TO_TELL])))


def _is_a_numbered_party(table: RecordTable) -> bool:
    """A roster or a gear list may give each an ID or, after its name, a hex."""
    first, *others = (each.casefold() for each in table.headings)
    is_numbered = first == "id" or any(map(_OF_A_HEX.fullmatch, others))
    return is_numbered and not _OF_A_HEX.fullmatch(first) and bool(_OF_A_PARTY & {*table.keys})


def _is_about_a_party(text: str) -> bool:
    tables = find_tables(start := text[:_ENOUGH_TO_TELL])
    if not tables and read_stat_lines(start):
        return True
    return any(map(_is_a_partys, tables)) or (not _DICE.search(start) and is_an_inventory(start))


def _is_a_partys(table: RecordTable) -> bool:
    """Names beside nothing but weights or dice are an encounter table's."""
    if any(map(_DICE.search, table.headings)) and not {"hit_die", *SAVES} & {*table.keys}:
        return False
    keys = {key for key in table.keys if not key.startswith(OTHER)}
    if table.lists_gear:
        if is_mostly_in_the_catalog([each["item"] for each in table.records if "item" in each]):
            return True
        if meaning(table.headings[table.keys.index("item")]) not in ("name", "item", "belongings"):
            keys.discard("quantity")
    is_plain = table.keys == ["name"] or "Item" in map(str.title, table.headings)
    return is_plain or not keys <= _OF_ENCOUNTERS


def _party(pages: list[Page], game: GameSystem | None) -> dict[str, Any]:
    read = reading.read_sources([reading.as_source("", pages, Allowance())], {}, game)
    sheets = with_likely_owners(read.sheets)
    games = [(each, game or SYSTEMS_BY_KEY[each.game]) for each in sheets]
    remarks = [
        f"{sheet.name}: {remark}" if sheet.name else remark
        for sheet, its_game in games
        for remark in (*sheet.remarks, *guessed(sheet, its_game))
    ]
    return {
        "characters": [character(sheet, its_game) for sheet, its_game in games if sheet.is_person],
        "stores": [line(gear) for each in sheets if not each.is_person for gear in each.gear],
        "purse": sum(each.coins or 0 for each in sheets if not each.is_person) / COINS["gp"],
        "warnings": [*map(str, read.guesses.values()), *read.warnings, *remarks],
    }


def _locations(text: str) -> dict[str, Any]:
    key = read_key(text)
    locations = [
        {"column": each.hex.column, "row": each.hex.row, "name": each.name, "text": each.text}
        for each in key.entries
    ]
    left_out = [f"This belongs to no entry, and is left out. {each}" for each in key.strays]
    return {"locations": locations, "warnings": key.warnings + left_out}


def _tables(text: str) -> dict[str, Any]:
    read = read_tables(text, unnumbered=False)
    tables = [
        {"name": each.name, "dice": each.dice, "rows": msgspec.to_builtins(each.rows)}
        for each in read.tables
    ]
    found = [f"{each.name}: {fault}" for each in read.tables for fault in faults(each)]
    return {"tables": tables, "warnings": read.warnings + found}
