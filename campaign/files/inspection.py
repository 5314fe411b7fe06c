"""`hardtack inspect`: what an import would take from a file, as plain data."""

import re
from pathlib import Path
from typing import Any

import msgspec

from campaign.files import map_words
from campaign.files.hexmaps import read_map
from campaign.files.tables import read_tables
from campaign.files.text import MOST_TEXT, Unreadable, read_text, require_size
from campaign.words.tables import faults
from rules.ruleset import Ruleset

# A hex's four digits, which a table of up to 999 rows would not start a line with.
_HEX_LINE = re.compile(r"^\s*(?:-?[0-9]{2}){2,3}\s|^\s*-?[0-9]{2,}\.-?[0-9]{2,}\s", re.MULTILINE)
_ROW_LINE = re.compile(r"^\s*[0-9]{1,3}(?![0-9]|\.[0-9])", re.MULTILINE)


def inspect(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_TEXT + 1)
    except OSError as error:
        raise Unreadable(f"Cannot open it: {error.strerror}.") from None
    require_size(len(data), MOST_TEXT)
    text = read_text(data)
    lines = "\n".join(line for line in text.splitlines() if line.strip())
    is_map = len(_HEX_LINE.findall(lines)) > len(_ROW_LINE.findall(lines))
    return _hexes(text) if is_map else _tables(text)


def _hexes(text: str) -> dict[str, Any]:
    hexmap, ruleset = read_map(text), Ruleset().with_waters()
    meanings = {word: map_words.guess(word, ruleset) for word in hexmap.words}
    unknown = [
        f"The word “{word}” has no meaning yet." for word, key in meanings.items() if not key
    ]
    hexes = [
        {
            "column": hex.column,
            "row": hex.row,
            "terrain": hexmap.terrain_of(hex, meanings),
            "label": drawn.label or None,
            "words": drawn.words,
        }
        for hex, drawn in hexmap.hexes.items()
    ]
    return {
        "hexes": hexes,
        "rivers": [list(map(str, pair)) for pair in hexmap.rivers.pairs(hexmap.grid)],
        "roads": [list(map(str, pair)) for pair in hexmap.roads.pairs(hexmap.grid)],
        "warnings": hexmap.warnings + unknown,
    }


def _tables(text: str) -> dict[str, Any]:
    reading = read_tables(text, unnumbered=False)
    tables = [
        {"name": each.name, "dice": each.dice, "rows": msgspec.to_builtins(each.rows)}
        for each in reading.tables
    ]
    found = [f"{each.name}: {fault}" for each in reading.tables for fault in faults(each)]
    return {"tables": tables, "warnings": reading.warnings + found}
