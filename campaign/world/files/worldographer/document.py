"""A .wxx file is XML in a gzip. It is refused as soon as it shows that it is of no use."""

import gzip
import zlib
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, iterparse

from campaign.parsing.text import MEGABYTE, Unreadable, quoted, require_size
from rules.core import limits

MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 40 * MEGABYTE
MOST_ELEMENTS = 200_000
MOST_MARKUP = 1_000_000

_GZIP = b"\x1f\x8b"
_ENOUGH_TO_TELL = 10_000
_OVERLAND = ("WORLD", "CONTINENT", "KINGDOM", "PROVINCE")
_OTHER_MAPS = {"SETTLEMENT": "a map of a settlement", "BATTLEMAT": "a battlemat"}


class Damaged(Unreadable):
    def __init__(self, cause: str) -> None:
        super().__init__(f"That map is damaged: {cause}. Save it again in Worldographer.")


def is_worldographer(data: bytes) -> bool:
    """Also if it has been unpacked."""
    try:
        _, root = next(
            iterparse(BytesIO(data[:_ENOUGH_TO_TELL]), ["start"], _parser(TreeBuilder()))
        )
    except (ParseError, DefusedXmlException):
        return data.startswith(_GZIP)
    return _is_a_map(root)


def read_document(data: bytes) -> Element:
    require_size(len(data), MOST_BYTES)
    xml = _unpacked(data) if data.startswith(_GZIP) else data
    if xml.count(b"<") + xml.count(b"=") > MOST_MARKUP:
        raise Unreadable(
            f"That has over {MOST_MARKUP:,} tags and attributes, the most that are read."
        )
    parser = _parser(_CheckingBuilder())
    try:
        parser.feed(xml)
        root: Element = parser.close()
    except (ParseError, DefusedXmlException):
        raise Unreadable(
            "That is not a Worldographer map, or it is damaged. Save it again as a .wxx file."
        ) from None
    return root


def whole_number(element: Element, name: str, default: str = "") -> int:
    try:
        return int(element.get(name, default))
    except ValueError:
        raise Damaged(f"its {name} is not a whole number") from None


def _parser(builder: TreeBuilder) -> DefusedXMLParser:
    """It ignores the declared encoding, which may be wrong, and still knows UTF-16 by sight."""
    return DefusedXMLParser(target=builder, encoding="utf-8", forbid_dtd=True)


def _is_a_map(root: Element) -> bool:
    return root.tag == "map" and "hexOrientation" in root.attrib


def _unpacked(data: bytes) -> bytes:
    try:
        with gzip.open(BytesIO(data)) as file:
            xml = file.read(MOST_UNPACKED + 1)
    except EOFError:
        raise Damaged("the file is cut short") from None
    except (OSError, zlib.error):
        raise Damaged("the file cannot be unpacked") from None
    if len(xml) > MOST_UNPACKED:
        raise Unreadable(
            f"Unpacked, that is over {MOST_UNPACKED // MEGABYTE} MB, the most that is read."
        )
    return xml


class _CheckingBuilder(TreeBuilder):
    elements = 0
    has_tiles = False

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element = super().start(tag, attrs)
        self.elements += 1
        if self.elements == 1:
            _require_hexes_overland(element)
        elif self.elements > MOST_ELEMENTS:
            raise Unreadable(
                f"That map has over {MOST_ELEMENTS:,} features, shapes and points, "
                "the most that are read."
            )
        elif tag == "tiles" and not self.has_tiles:
            self.has_tiles = True
            _require_size(element)
        return element


def _require_hexes_overland(root: Element) -> None:
    if not _is_a_map(root):
        raise Unreadable("That is not a Worldographer map. Choose a .wxx file.")
    if (kind := root.get("type", "WORLD")) not in _OVERLAND:
        what = _OTHER_MAPS.get(kind, f"a map of the type {quoted(kind.lower())}")
        raise Unreadable(f"That is {what}. Only a world or kingdom map can be imported.")
    if root.get("hexOrientation") == "SQUARE":
        raise Unreadable("That map has a square grid. Only a map of hexes can be imported.")
    if root.get("hexOrientation") not in ("COLUMNS", "ROWS"):
        raise Damaged("its hexes are in neither columns nor rows")


def _require_size(tiles: Element) -> None:
    wide, high = whole_number(tiles, "tilesWide"), whole_number(tiles, "tilesHigh")
    if min(wide, high) < 1:
        raise Damaged("it has no hexes")
    if max(wide, high) > limits.MAP_SIDE:
        raise Unreadable(
            f"That map is {wide:,} by {high:,} hexes, and the most is {limits.MAP_SIDE} each way. "
            "Save a smaller part of it in Worldographer."
        )
