"""Which columns of a table hold a key's hexes, names and text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign.parsing.cells import CellLine
from campaign.world.files.key.openings import read_number
from rules.state.hexes import Hex

_MOST_COLUMNS = 100
_MOST_IN_A_HEADING = 60
# Rows below a header, of which one must have a hex.
_NEAR = 8
# Each pattern is for the heading in lower case, without brackets or punctuation.
_HEADINGS = {
    "hex": r"(?:map )?hex(?:es)?(?: ?(?:number|num|no|nr|id|key|code|ref|coord\w*|location))?"
    r"|(?:map |grid )?co ?ord\w*|xxyy|x y|grid(?: ref\w*)?",
    "column": r"(?:hex )?(?:x|col|column)",
    "row": r"(?:hex )?(?:y|row)",
    "name": r"(?:(?:hex|location|place|site|feature) )?(?:name|title)|nom(?:e|bre)?",
    "place": r"(?:main )?(?:feature|location|place|site|landmark|settlement)s?|poi"
    r"|points? of interest|label",
    "text": r"(?:[gd]m s? ?|hex |private )?"
    r"(?:desc\w*|text|notes?|details?|contents?|entry|summary)",
    "terrain": r"terrain(?: type)?|biome|region",
}
_HEADING = re.compile("|".join(f"(?P<{key}>{each})" for key, each in _HEADINGS.items()))
_DICE = re.compile(r"[0-9]?d[0-9%]+|roll|dic?e\b.*")
_NUMBER = re.compile(r"(?:hex)?[ #:'=\"(\[]*([^])\"]*?)(?:[.,]0+(?<=[0-9]{3}[.,]0))?[a-z]?[])\" ]*")
_THOUSANDS = re.compile(r"([0-9])[,. ]([0-9]{3})")
_WHOLE = re.compile(r"'?(-?[0-9]{1,3})(?:[.,]0+)?")
_DECIMAL = re.compile(r"[0-9]+[.,]0[0-9]")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]+)?[Ee]\+?0?[0-9]")
_INTEGER = re.compile(r"[1-9][0-9]{2}")


@dataclass(frozen=True)
class Columns:
    """`places` has the column of each meaning. A table with no header has no `headings`.

    A spreadsheet may have taken the hexes for numbers. With `decimals` it has made 3.1 of 03.10,
    and with `integers`, 7 of 0007. Unless it `states_names`, their column is only a guess.
    """

    places: dict[str, int] = field(default_factory=dict)
    headings: tuple[str, ...] = ()
    decimals: bool = False
    integers: bool = False
    states_names: bool = False

    def cell(self, row: CellLine, meaning: str) -> str:
        return row.cell(self.places.get(meaning))

    def hex_of(self, row: CellLine) -> Hex | None:
        column, down = (
            _WHOLE.fullmatch(_figures(self.cell(row, each))) for each in ("column", "row")
        )
        apart = Hex(int(column[1]), int(down[1])) if column and down else None
        cell = _figures(self.cell(row, "hex"))
        padded = cell.zfill(4) if self.integers and cell.isdecimal() else cell
        return _read_cell(padded, self.decimals) or apart

    def others(self, row: CellLine) -> list[str]:
        """The cells that are not its hex, name or text, each after its heading."""
        used = {place for meaning, place in self.places.items() if meaning != "terrain"}
        headings = dict(enumerate(self.headings))
        return [
            f"{headings[place].rstrip(':')}: {cell}" if headings.get(place) else cell
            for place, cell in enumerate(row.cells)
            if cell and place not in used
        ]


def read_header(header: CellLine, rows: Sequence[CellLine]) -> Columns | None:
    """`rows` are the first of those below it."""
    words = [_plain(cell) for cell in header.cells[:_MOST_COLUMNS]]
    places: dict[str, int] = {}
    for place, heading in enumerate(words):
        if (match := _HEADING.fullmatch(heading)) and match.lastgroup:
            places.setdefault(match.lastgroup, place)
    if not places or _DICE.fullmatch(next(filter(None, words))):
        return None
    if "hex" not in places and not {"column", "row"} <= places.keys():
        numbered = _column_of_numbers(header, rows[:_NEAR])
        if numbered is None:
            return None
        places = {key: place for key, place in places.items() if place != numbered}
        places["hex"] = numbered
    states_names = "name" in places
    if "place" in places:
        place = places.pop("place")
        places.setdefault("name", place)
    if not any(map(Columns(places, integers=True).hex_of, rows[:_NEAR])):
        return None
    hexes = [row.cell(places.get("hex")) for row in rows]
    columns = Columns(
        places,
        header.cells,
        decimals=any(map(_DECIMAL.fullmatch, hexes)),
        integers=any(map(_INTEGER.fullmatch, hexes)),
        states_names=states_names,
    )
    return columns if any(map(columns.hex_of, rows)) and not columns.hex_of(header) else None


def without_a_header(rows: Sequence[CellLine]) -> Columns | None:
    """Nearly every row must start with a hex, or with a column and a row, and then say more."""
    for places in ({"hex": 0}, {"column": 0, "row": 1}):
        keyed = [row for row in rows if Columns(places).hex_of(row) and row.filled[len(places) :]]
        if keyed and 5 * len(keyed) >= 4 * len(rows):
            after = len(places)
            is_wide = 2 * sum(len(row.cells) > after + 1 for row in keyed) > len(keyed)
            return Columns(places | ({"name": after, "text": after + 1} if is_wide else {}))
    return None


def _plain(heading: str) -> str:
    if len(heading) > _MOST_IN_A_HEADING:
        return ""
    return " ".join(re.sub(r"\(.*\)|[\W_]", " ", heading.casefold()).split())


def _column_of_numbers(header: CellLine, rows: Sequence[CellLine]) -> int | None:
    """Under a heading such as Location, Key or #, which may stand for other things too."""
    for place, heading in enumerate(header.cells[:_MOST_COLUMNS]):
        if re.fullmatch("location|loc|key|id|number|no|ref|", _plain(heading)):
            cells = [row.cell(place) for row in rows if row.cell(place)]
            is_long = any(len(each) > 3 for each in cells)
            if is_long and all(
                re.fullmatch(r"[0-9]{2}\.?[0-9]{2}|[1-9][0-9]{2}", e) for e in cells
            ):
                return place
    return None


def _figures(cell: str) -> str:
    """In plain digits, where a spreadsheet has written 1.02E+02."""
    plain = unicodedata.normalize("NFKC", cell[:_MOST_IN_A_HEADING])
    return f"{float(plain):g}" if _EXPONENT.fullmatch(plain) else plain


def _read_cell(cell: str, decimals: bool) -> Hex | None:
    match = _NUMBER.fullmatch(cell.casefold()) if len(cell) < 20 else None
    number = match[1] if match else ""
    if thousands := _THOUSANDS.fullmatch(number):
        number = thousands[1] + thousands[2]
    elif decimals and re.fullmatch(r"[0-9]+[.,][0-9]", number):
        number += "0"
    return read_number(re.sub(r"(?<=[0-9]) ?[;-] ?(?=[0-9])", ",", number))
