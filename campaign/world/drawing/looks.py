"""The colors and glyphs of the map. A glyph is some lines about a hex's center."""

from functools import cache
from math import cos, hypot, radians, sin

from rules.core.value import Value
from rules.state.terrains import Terrain
from rules.world.atlas import LocationSymbol

Point = tuple[float, float]
Lines = tuple[tuple[Point, ...], ...]

PAPER, INK, RED, RIVER, ROAD = "#f7f0de", "#2c2418", "#a3231b", "#3d7fb5", "#6e4522"
UNPAINTED, REGION = "#e9dfc6", "#6b2f8f"


class Look(Value, frozen=True):
    fill: str
    ink: str
    glyph: Lines


def _lines(*lines: str) -> Lines:
    """Each line is its points' coordinates in a row: "0 0 4 -6"."""
    numbers = [[int(n) for n in line.split()] for line in lines]
    return tuple(tuple(zip(each[::2], each[1::2], strict=True)) for each in numbers)


def _at(glyph: Lines, *places: Point) -> Lines:
    return tuple(tuple((x + dx, y + dy) for x, y in line) for dx, dy in places for line in glyph)


@cache
def circle(radius: float) -> Lines:
    turn = map(radians, range(0, 361, 15))
    return (tuple((round(radius * cos(a), 1), round(radius * sin(a), 1)) for a in turn),)


_TUFT = _lines("-3 -3 0 1 3 -3", "0 1 0 -5")
_FIR = _lines("0 8 0 4 -5 4 0 -8 5 4 0 4")
_PALM = _lines("-1 9 0 -3 -5 -5 -8 -1", "0 -3 5 -5 8 -1", "-4 -9 0 -3 4 -9")
_HILL = _lines("-10 3 -6 -3 -2 -6 2 -6 6 -3 10 3")
_WAVE = _lines("-9 0 -6 -2 -3 0 0 -2 3 0 6 -2 9 0")
_DUNE = _lines("-10 2 -2 -3 3 -1 10 2", "-2 -3 0 2")

LOOKS = {
    "road": Look("#e3d5b0", "#8a7446", _at(_lines("-9 0 -3 0", "3 0 9 0"), (0, -1), (0, 6))),
    "grassland": Look("#d5e0a0", "#6f8436", _at(_TUFT, (-9, 3), (8, 0), (1, 13))),
    "coast": Look("#f0e4b8", "#5f8fa6", (*_at(_WAVE, (0, 9)), *_lines("-10 2 -3 -2 10 1"))),
    "hills": Look("#d9c48c", "#7b6230", _at(_HILL, (-5, 1), (6, 11))),
    "forest": Look("#9dc185", "#35602f", _at(_FIR, (-10, 7), (0, 0), (10, 7))),
    "jungle": Look("#7fbf94", "#1f5c3d", _at(_PALM, (0, 4))),
    "dense_jungle": Look("#5aa27b", "#123f2a", _at(_PALM, (-9, 7), (9, 2))),
    "swamp": Look(
        "#a9b99a", "#44573c", (*_at(_TUFT, (-6, 0), (6, 10)), *_lines("-14 3 4 3", "-4 13 13 13"))
    ),
    "mountains": Look(
        "#bdb2a4", "#4d443a", _lines("-16 12 -4 -9 8 12", "3 3 8 -3 17 12", "-8 -2 -4 1 0 -2")
    ),
    "desert": Look("#f3d99a", "#a07a2c", _at(_DUNE, (-4, 0), (5, 11))),
    "arctic": Look("#eef4f5", "#6d93a3", _lines("0 -4 0 12", "-7 0 7 8", "-7 8 7 0")),
    "lake": Look("#b5d8e6", "#4f8bab", _at(_WAVE, (0, 4))),
    "sea": Look("#93bfd9", "#5c93b8", _at(_WAVE, (-3, 1), (3, 9))),
}

# What each terrain's fill and ink become in a page's dark theme.
_DARK_LOOKS = {
    "road": ("#544a38", "#b3a075"),
    "grassland": ("#4b582c", "#a2b565"),
    "coast": ("#635d3f", "#8fb6c9"),
    "hills": ("#644f2b", "#c9ab6b"),
    "forest": ("#32512d", "#85b877"),
    "jungle": ("#22593d", "#6fc497"),
    "dense_jungle": ("#14432e", "#55a67c"),
    "swamp": ("#404b37", "#96a988"),
    "mountains": ("#524b44", "#bdb2a4"),
    "desert": ("#755a25", "#e0bc6c"),
    "arctic": ("#59686f", "#cfe2e8"),
    "lake": ("#2b5568", "#7db4cf"),
    "sea": ("#1c374f", "#46789c"),
}
DARK = {
    PAPER: "#1b1813",
    INK: "#ece3d0",
    RED: "#ff8f7d",
    RIVER: "#62a8de",
    ROAD: "#d6a774",
    UNPAINTED: "#2f2a21",
    REGION: "#d5a8f2",
    **{LOOKS[key].fill: fill for key, (fill, _) in _DARK_LOOKS.items()},
    **{LOOKS[key].ink: ink for key, (_, ink) in _DARK_LOOKS.items()},
}

SIGNS = {
    LocationSymbol.SITE: _lines("0 -7 6 0 0 7 -6 0 0 -7"),
    LocationSymbol.VILLAGE: _lines("-6 6 -6 -1 0 -7 6 -1 6 6 -6 6"),
    LocationSymbol.TOWN: _lines(
        "-10 7 -10 -1 -6 -5 -2 -1 -2 -6 1 -12 4 -6 4 0 7 -3 10 0 10 7 -10 7"
    ),
    LocationSymbol.CASTLE: _lines(
        "-9 7 -9 -8 -5 -8 -5 -3 -2 -3 -2 -6 2 -6 2 -3 5 -3 5 -8 9 -8 9 7 -9 7"
    ),
    LocationSymbol.TOWER: _lines(
        "-4 7 -3 -4 -5 -5 -5 -10 -2 -10 0 -7 2 -10 5 -10 5 -5 3 -4 4 7 -4 7"
    ),
    LocationSymbol.SHRINE: _lines("-8 -3 0 -9 8 -3 5 -3 5 7 2 7 2 -1 -2 -1 -2 7 -5 7 -5 -3 -8 -3"),
    LocationSymbol.RUIN: _lines("-8 7 -8 -8 -4 -5 -4 3 -1 3 -1 -1 2 -3 2 3 5 3 5 -4 8 -2 8 7 -8 7"),
    LocationSymbol.CAVE: _lines("-9 7 -7 -3 0 -8 7 -3 9 7 4 7 3 1 0 -1 -3 1 -4 7 -9 7"),
}
CROSS = _lines("-4 -4 4 4", "-4 4 4 -4")
PENNANT = _lines("0 0 0 -22 15 -17 0 -12")
# Off the center, which a location's sign and the party may have.
CHEST = _at(_lines("-6 4 -6 -2 -4 -5 4 -5 6 -2 6 4 -6 4", "-6 -1 6 -1", "0 -2 0 1"), (-17, 0))
TENT = _at(_lines("-8 5 0 -8 8 5 -8 5", "-3 5 0 -1 3 5"), (-17, 0))


def arrowhead(heading: Point) -> Lines:
    east, south = (each / hypot(*heading) for each in heading)
    corners = ((5, 0), (-4, 5), (-2, 0), (-4, -5), (5, 0))
    turned = ((x * east - y * south, x * south + y * east) for x, y in corners)
    return (tuple((round(x, 1), round(y, 1)) for x, y in turned),)


def look_of(terrain: Terrain) -> Look:
    return LOOKS.get(terrain.look or terrain.key, LOOKS["road"])
