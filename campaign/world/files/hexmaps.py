"""Text Mapper files. Their styles and includes are never fetched or drawn."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from campaign.parsing.cells import tidy
from campaign.parsing.text import MOST_TEXT, Unreadable, quoted, require_size
from campaign.world.files import map_words
from rules.core import limits
from rules.core.units import counted, listed
from rules.core.value import Value
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links
from rules.world.atlas import Atlas, Location, LocationSymbol, Prominence

MOST_WORDS = 200
_MOST_STEPS = 100_000

_PAIR = "-?[0-9]{2}"
_POINT = rf"(-?[0-9]{{2,4}})\.(-?[0-9]{{2,4}})(?:\.([0-9]{{2}}))?|({_PAIR})({_PAIR})([0-9]{{2}})?"
_POINTS = re.compile(rf"(?:{_POINT})(?:-(?=[-0-9])|$)")
_LABEL = re.compile(r"""(?:\b(\w+)=)?["“„]([^"“”]*)["”“]""")
_FENCE = re.compile(r"^```+ ?text-mapper\s*$(.*?)^```", re.DOTALL | re.MULTILINE)
_WATERWAYS, _ROADS = ("river", "stream", "creek", "canal"), ("road", "trail", "path", "highway")


class Drawn(Value, frozen=True):
    words: tuple[str, ...]
    label: str


@dataclass
class HexMap:
    grid: Grid = field(default_factory=Grid)
    hexes: dict[Hex, Drawn] = field(default_factory=dict)
    rivers: Links = field(default_factory=Links)
    roads: Links = field(default_factory=Links)
    warnings: list[str] = field(default_factory=list)

    @property
    def words(self) -> Counter[str]:
        return Counter(word for drawn in self.hexes.values() for word in drawn.words)

    def terrain_of(self, hex: Hex, meanings: Mapping[str, str]) -> str | None:
        """Words are layers of a drawing, so an icon counts before the color beneath it."""
        words = sorted(self.hexes[hex].words, key=lambda word: word in map_words.COLORS)
        meant = (meanings.get(word, "") for word in words)
        return next((key for key in meant if key and not map_words.is_place(key)), None)

    def as_atlas(self, meanings: Mapping[str, str]) -> Atlas:
        """`meanings` gives each word a terrain's key, a kind of place, or nothing."""
        terrains = {hex: self.terrain_of(hex, meanings) for hex in self.hexes}
        locations = tuple(self._locations(meanings))
        return Atlas(self.grid, rivers=self.rivers, roads=self.roads, locations=locations).painted(
            terrains
        )

    def _locations(self, meanings: Mapping[str, str]) -> Iterator[Location]:
        for hex, drawn in self.hexes.items():
            places = [word for word in drawn.words if map_words.is_place(meanings.get(word, ""))]
            if places:
                sign = map_words.sign_of(meanings[places[0]])
                seen = Prominence.LANDMARK if sign in map_words.LANDMARKS else Prominence.PLAIN
                yield Location(
                    0, hex, drawn.label or places[0].replace("-", " ").capitalize(), sign, seen
                )
            elif drawn.label and not map_words.names_terrain(drawn.label):
                yield Location(0, hex, drawn.label, LocationSymbol.SITE)


def read_map(text: str) -> HexMap:
    require_size(len(text), MOST_TEXT)
    hexmap, paths, skipped = HexMap(), list[tuple[list[Hex], str]](), Counter[str]()
    fence = _FENCE.search("\n".join(text.splitlines()))
    lines = [tidy(line) for line in (fence[1] if fence else text).splitlines()]
    for line in lines:
        place, _, rest = line.partition(" ")
        points = _points(place)
        if any(level for _, level in points):
            skipped["levels"] += 1
        elif len(points) == 1:
            _add_hex(hexmap, points[0][0], rest)
        elif points and rest:
            paths.append(([hex for hex, _ in points], rest.split()[0].casefold()))
    if not hexmap.hexes:
        raise Unreadable("No hexes were found. A Text Mapper line reads like: 0101 forest")
    hexmap.grid = _grid(list(hexmap.hexes), lines)
    if len(hexmap.words) > MOST_WORDS:
        raise Unreadable(f"That map uses over {MOST_WORDS} different words, the most there can be.")
    _add_paths(hexmap, paths)
    if skipped:
        hexmap.warnings.append(f"Left out: {counted(skipped['levels'], 'line')} on lower levels.")
    return hexmap


def _points(place: str) -> list[tuple[Hex, int]]:
    """Each hex with its level, or nothing if this is not wholly coordinates."""
    points, at = [], 0
    while match := _POINTS.match(place, at):
        column, row, level = match.groups()[:3] if match[1] else match.groups()[3:]
        points.append((Hex(int(column), int(row)), int(level or 0)))
        at = match.end()
    return points if at == len(place) else []


def _add_hex(hexmap: HexMap, hex: Hex, rest: str) -> None:
    """A second line for the same hex draws on top of the first."""
    labels = [text for key, text in _LABEL.findall(rest) if key in ("", "name")]
    bare = _LABEL.sub(" ", rest).casefold().split()
    words = [word[: limits.NAME_LENGTH] for word in bare if any(map(str.isalpha, word))]
    label = labels[0].rpartition("|")[2].strip()[: limits.NAME_LENGTH] if labels else ""
    under = hexmap.hexes.get(hex, Drawn((), ""))
    hexmap.hexes[hex] = Drawn(tuple(dict.fromkeys((*under.words, *words))), label or under.label)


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
        links = rivers if any(w in kind for w in _WATERWAYS) else roads
        if links is roads and not any(word in kind for word in _ROADS):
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
