"""Telling what kind of file a party comes in, and reading several as one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from campaign.parsing.cells import tidy
from campaign.parsing.text import MEGABYTE, MOST_TEXT, Unreadable, require_size
from campaign.transfer.files.party import beyond, foundry, spreadsheets
from campaign.transfer.files.party.bounds import checked
from campaign.transfer.files.party.documents import Node, read_document
from campaign.transfer.files.party.finding import find_tables
from campaign.transfer.files.party.headings import meaning
from campaign.transfer.files.party.names import is_named_in
from rules.core import limits
from rules.party.intake.sheets import GearListing, ImportedSheet

MOST_BYTES = 10 * MEGABYTE
MOST_FILES = limits.CHARACTERS
_NAME = re.compile(r"[^\W\d][\w'’. -]{0,40}")
_WRAPPERS = ("actor", "data", "character", "ddb.character", "ddb.character.data", "data.character")


@dataclass
class PartyReading:
    sheets: list[ImportedSheet] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def is_json(text: str) -> bool:
    start = "".join(text[:200].split())
    return start.startswith(("{", "[{", "[[[", "[]"))


def read_party(text: str) -> PartyReading:
    if is_json(text):
        return PartyReading([checked(each) for each in _from_json(read_document(text))])
    require_size(len(text), MOST_TEXT)
    sheets, warnings = spreadsheets.read_sheets(find_tables(text))
    if not sheets:
        raise Unreadable(
            "No characters or gear were found. A table needs a row of headings, "
            "such as Name and Level, or Item and Quantity, with rows beneath it."
        )
    return PartyReading([checked(each) for each in sheets], warnings)


def read_pasted(text: str) -> PartyReading:
    """What is typed, unlike a file, may be nothing but names."""
    names = [
        tidy(each).lstrip("-*• ") for each in re.split("[\n,]", text[:MOST_TEXT]) if each.strip()
    ]
    is_bare = all(
        _NAME.fullmatch(each) and not meaning(each) for each in names[: 2 * limits.CHARACTERS]
    )
    return read_party("\n".join(["Name", *names]) if is_bare else text)


def joined(readings: Iterable[PartyReading]) -> PartyReading:
    """Where several files name one character, the later adds to the earlier.

    Gear under a label such as "Ash’s pack" is that character’s.
    """
    sheets: dict[str, ImportedSheet] = {}
    warnings = []
    for reading in readings:
        warnings += reading.warnings
        for sheet in reading.sheets:
            earlier = sheets.get(sheet.name.casefold())
            sheets[sheet.name.casefold()] = _overlaid(earlier, sheet) if earlier else sheet
    if len(sheets) > limits.CHARACTERS + 1:
        raise Unreadable(f"Those name over {limits.CHARACTERS} members, the most there can be.")
    people = [key for key, each in sheets.items() if each.facts]
    for key, sheet in list(sheets.items()):
        owners = [each for each in people if is_named_in(each, key)]
        if len(owners) == 1 and sheet.is_only_gear:
            owner = sheets[owners[0]]
            counted_already = owner.gear if owner.listing is GearListing.COUNTED else ()
            sheets[owners[0]] = _overlaid(owner, sheet.but(gear=counted_already + sheet.gear))
            del sheets[key]
    return PartyReading(list(sheets.values()), list(dict.fromkeys(warnings)))


def _overlaid(earlier: ImportedSheet, later: ImportedSheet) -> ImportedSheet:
    differs = any(earlier.facts.get(name, fact) != fact for name, fact in later.facts.items())
    clash = ["Two files differ on this character, and the later one stands."] if differs else []
    recounted = {line.name.casefold() for line in later.gear}
    return ImportedSheet(
        earlier.name,
        earlier.facts | later.facts,
        earlier.guesses | later.guesses,
        tuple(dict(earlier.totals + later.totals).items()),
        later.lands or earlier.lands,
        (*(each for each in earlier.gear if each.name.casefold() not in recounted), *later.gear),
        max(earlier.listing, later.listing, key=list(GearListing).index),
        earlier.is_person or later.is_person,
        tuple(dict.fromkeys((*earlier.remarks, *later.remarks, *clash))),
    )


def _from_json(document: Node) -> list[ImportedSheet]:
    several = list(document) if isinstance(document.value, list) and document else [document]
    if len(several) > limits.CHARACTERS:
        raise Unreadable(f"That lists over {limits.CHARACTERS} things, so it is not a party.")
    return [_unwrapped(each) for each in several]


def _unwrapped(document: Node) -> ImportedSheet:
    for root in (document, *(document[path] for path in _WRAPPERS)):
        if beyond.is_character(root):
            return beyond.read_character(root)
        if foundry.is_actor(root):
            return foundry.read_actor(root)
    if document["success"].value is False:
        raise Unreadable(
            "That is D&D Beyond’s refusal, not a character. Make them public, and save it again."
        )
    raise Unreadable("That JSON is not a character from Foundry’s dnd5e system or D&D Beyond.")
