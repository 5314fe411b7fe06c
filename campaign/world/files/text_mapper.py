"""Text Mapper files. Their styles and includes are never fetched or drawn."""

import re
from collections import defaultdict
from itertools import pairwise

from campaign.parsing.cells import tidy
from campaign.parsing.text import MOST_TEXT, Unreadable, quoted, require_size
from campaign.world.files import map_words
from campaign.world.files.hexmaps import MOST_WORDS, Drawn, HexMap
from rules.core import limits
from rules.core.units import counted, listed
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links

# The largest map, with a line for each layer and path of each hex.
MOST_LINES = 5 * limits.MAP_SIDE**2
_MOST_STEPS = 100_000

_PAIR = "-?[0-9]{2}"
_POINT = rf"(-?[0-9]{{2,4}})\.(-?[0-9]{{2,4}})(?:\.([0-9]{{2}}))?|({_PAIR})({_PAIR})([0-9]{{2}})?"
_POINTS = re.compile(rf"(?:{_POINT})(?:-(?=[-0-9])|$)")
_LABEL = re.compile(r"""(?:\b(\w+)=)?["“„]([^"“”„]*)["”“]""")
_FENCE = re.compile(r"^```+ ?text-mapper[ \t]*$(.*?)^```", re.DOTALL | re.MULTILINE)


def read_map(text: str) -> HexMap:
    require_size(len(text), MOST_TEXT)
    hexmap, lines, lower = HexMap(), _lines(text), 0
    layers, paths = defaultdict[Hex, list[str]](list), list[tuple[list[Hex], str]]()
    for line in lines:
        place, _, rest = line.partition(" ")
        points = _points(place)
        if any(level for _, level in points):
            lower += 1
        elif len(points) == 1:
            layers[points[0][0]].append(rest)
        elif points and rest:
            paths.append(([hex for hex, _ in points], rest.split()[0].casefold()))
        elif line[0].isdigit():
            hexmap.warnings.append(f"This is no hex or path, and is left out: {quoted(line)}.")
    if not layers:
        raise Unreadable("No hexes were found. A Text Mapper line reads like: 0101 forest")
    hexmap.grid = _grid(list(layers), lines)
    hexmap.hexes = {hex: _drawn(each) for hex, each in layers.items()}
    if len(hexmap.words) > MOST_WORDS:
        raise Unreadable(f"That map uses over {MOST_WORDS} different words, the most there can be.")
    hexmap.guesses = {word: map_words.usual_meaning(word) for word in hexmap.words}
    _add_paths(hexmap, paths)
    if lower:
        hexmap.warnings.append(f"Left out: {counted(lower, 'line')} on lower levels.")
    return hexmap


def _lines(text: str) -> list[str]:
    """Of a note, only those in its map's fence."""
    fence = _FENCE.search("\n".join(text.splitlines()))
    lines = list(filter(None, (fence[1] if fence else text).splitlines()))
    if len(lines) > MOST_LINES:
        raise Unreadable(f"That has over {MOST_LINES:,} lines, the most there can be.")
    return list(filter(None, map(tidy, lines)))


def _points(place: str) -> list[tuple[Hex, int]]:
    """Each hex with its level, or nothing if this is not wholly coordinates."""
    points, at = [], 0
    while match := _POINTS.match(place, at):
        column, row, level = match.groups()[:3] if match[1] else match.groups()[3:]
        points.append((Hex(int(column), int(row)), int(level or 0)))
        at = match.end()
    return points if at == len(place) else []


def _drawn(lines: list[str]) -> Drawn:
    """A later line for the same hex draws on top of the first."""
    words, label = list[str](), ""
    for line in lines:
        words += _LABEL.sub(" ", line).casefold().split()
        labels = (text for key, text in _LABEL.findall(line) if key in ("", "name"))
        label = next(labels, "").rpartition("|")[2].strip() or label
    distinct = dict.fromkeys(word[: limits.NAME_LENGTH] for word in words)
    named = tuple(word for word in distinct if any(map(str.isalpha, word)))
    return Drawn(named, label[: limits.NAME_LENGTH])


def _grid(hexes: list[Hex], lines: list[str]) -> Grid:
    columns, rows = [each.column for each in hexes], [each.row for each in hexes]
    grid = Grid(
        Hex(min(columns), min(rows)),
        Hex(max(columns), max(rows)),
        pointy="option horizontal" in lines,
        shifts_even="option swap-even-odd" not in lines,
    )
    if max(len(grid.columns), len(grid.rows)) > limits.MAP_SIDE:
        raise Unreadable(
            f"That map runs from {grid.first} to {grid.last}, and the most is "
            f"{limits.MAP_SIDE} hexes each way."
        )
    return grid


def _add_paths(hexmap: HexMap, paths: list[tuple[list[Hex], str]]) -> None:
    rivers, roads, others = list[tuple[Hex, Hex]](), list[tuple[Hex, Hex]](), set[str]()
    steps = 0
    for points, kind in paths:
        links = rivers if any(w in kind for w in map_words.WATERWAYS) else roads
        if links is roads and not any(word in kind for word in map_words.ROADS):
            others.add(kind)
            continue
        for start, end in pairwise(points):
            line = hexmap.grid.line(start, end)
            if (steps := steps + len(line)) > _MOST_STEPS:
                raise Unreadable(f"That map’s paths cross over {_MOST_STEPS:,} hexes in all.")
            links += (pair for pair in pairwise(line) if all(hex in hexmap.grid for hex in pair))
    hexmap.rivers, hexmap.roads = Links().linking(rivers), Links().linking(roads)
    if others:
        kinds = listed(map(quoted, sorted(others)[:10]))
        hexmap.warnings.append(f"Only rivers, roads and trails are kept, so not {kinds}.")
