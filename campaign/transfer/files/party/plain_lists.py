"""A list with no headings, of names or of gear: a line for each, or commas between them."""

import re

from campaign.parsing.cells import TITLE, without_markup
from campaign.party.vocabulary import usual_for
from campaign.transfer.files.party import headings
from campaign.transfer.files.party.records import Cell, Record, RecordTable
from campaign.transfer.files.party.things import is_mostly_gear

BULLET = re.compile(r"(?:[-*+•]|[0-9]{1,3}[.)]) (?:\[.\] )?|[-•]")
_BETWEEN = re.compile(r"[,;\t](?![^(]{0,80}\))")
_NAME = re.compile(r"[\"“'‘]?[^\W\d][^|:?!<>{}=]{0,79}")
_DESCRIBED = re.compile(r"([^(,\t]{1,80}?)(?: ?[(,\t] ?| [-–—] )([^(),\t]{1,80})\)?")
_MOST_WORDS = 8


def read_list(text: str) -> list[RecordTable]:
    """Nothing, unless the whole text is such a list."""
    title, records = "", list[Record]()
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if heading := TITLE.fullmatch(line):
            title = title or without_markup(heading[1])
        elif line and not line.endswith(":"):
            records += _entries(without_bullet(line), number)
    names = [each["name"].text for each in records]
    if len(names) > 1 and is_mostly_gear(names):
        return [RecordTable(title, ("Item",), ["item"], [{"item": e["name"]} for e in records])]
    if names and all(map(_is_a_name, names)) and not _are_headings(names):
        return [RecordTable(title, ("Name",), ["name"], records)]
    return []


def without_bullet(line: str) -> str:
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _entries(line: str, number: int) -> list[Record]:
    """A class or a people after a name, as in "Bob (ranger)", is their description."""
    parts = [line] if _described(line) else map(str.strip, _BETWEEN.split(line))
    return [
        {
            key: Cell(without_markup(text), number, key.title())
            for key, text in zip(("name", "class"), _described(part) or (part,), strict=False)
        }
        for part in parts
        if without_markup(part)
    ]


def _described(text: str) -> tuple[str, ...]:
    match = _DESCRIBED.fullmatch(text)
    return match.groups() if match and usual_for(match[2]) else ()


def _is_a_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and len(text.split()) <= _MOST_WORDS


def _are_headings(names: list[str]) -> bool:
    """Max and Dex are names too, unless they stand beside Name or Item."""
    keys = list(map(headings.meaning, names))
    return bool({"name", "item"} & {*keys}) and 2 * keys.count("") <= len(keys)
