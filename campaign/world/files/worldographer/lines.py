"""Rivers and roads are drawings. Each becomes a run of neighboring hexes."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import ceil
from xml.etree.ElementTree import Element

from campaign.parsing.text import Unreadable
from campaign.world.files.hexmaps import HexMap
from campaign.world.files.worldographer import names
from campaign.world.files.worldographer.layout import HEX, Layout, is_within_reach, point_of
from rules.core.units import counted
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links

MOST_HEXES = 25_000

# Points that are less than a hex's side apart are in one hex, or in neighbors.
_STEP = HEX / 4
# A line that ends this near a hex of another is meant to meet it.
_AROUND = (0, _STEP, -_STEP, _STEP * 1j, _STEP * -1j)

# A straight line's two ends, or a Bézier curve's four points.
Segment = tuple[complex, ...]
Stroke = list[Segment]


@dataclass
class _Shapes:
    rivers: list[Stroke] = field(default_factory=list)
    roads: list[Stroke] = field(default_factory=list)
    left_out: dict[str, int] = field(default_factory=lambda: defaultdict(int))


def add_lines(hexmap: HexMap, root: Element, layout: Layout) -> None:
    shapes = _read_shapes(root, layout)
    segments = (each for stroke in (*shapes.rivers, *shapes.roads) for each in stroke)
    if sum(map(_length, segments)) > MOST_HEXES * HEX:
        raise Unreadable(f"That map’s rivers and roads cross over {MOST_HEXES:,} hexes in all.")
    stops = {each.hex for each in hexmap.places}
    hexmap.rivers = _links(shapes.rivers, layout, stops)
    hexmap.roads = _links(shapes.roads, layout, stops)
    for why, count in shapes.left_out.items():
        hexmap.warnings.append(f"Left out: {counted(count, 'shape')} {why}.")


def _read_shapes(root: Element, layout: Layout) -> _Shapes:
    shapes = _Shapes()
    for shape in root.iterfind("shapes/shape"):
        tags = shape.get("tags") or shape.get("mapLayer", "")
        strokes = _strokes(shape)
        points = (point for stroke in strokes for segment in stroke for point in segment)
        if not (names.is_river(tags) or names.is_road(tags)):
            shapes.left_out["not tagged river, road or trail"] += 1
        elif layout.is_secret(shape):
            shapes.left_out["kept from players, who see every river and road here"] += 1
        elif layout.is_on_another_level(shape.get("currentShapeViewLevel")):
            shapes.left_out["on another of the map’s levels"] += 1
        elif not all(map(is_within_reach, points)):
            shapes.left_out["with a point that is damaged, or far off the map"] += 1
        else:
            (shapes.rivers if names.is_river(tags) else shapes.roads).extend(strokes)
    return shapes


def _strokes(shape: Element) -> list[Stroke]:
    """Each move lifts the pen."""
    strokes: list[Stroke] = [[]]
    for before, step in pairwise(shape.iterfind("p")):
        if step.get("type") == "m":
            strokes.append([])
        else:
            controls = [
                point_of(step, f"cx{n}", f"cy{n}") for n in (1, 2) if f"cx{n}" in step.attrib
            ]
            strokes[-1].append((point_of(before), *controls, point_of(step)))
    return list(filter(None, strokes))


def _length(segment: Segment) -> float:
    """Of a curve, no less than its length."""
    return sum(abs(end - start) for start, end in pairwise(segment))


def _points_along(stroke: Stroke) -> Iterator[complex]:
    yield stroke[0][0]
    for segment in stroke:
        # A Bézier curve is nowhere faster than its longest leg times the number of its legs.
        legs = [abs(end - start) for start, end in pairwise(segment)]
        steps = ceil(max(legs) * len(legs) / _STEP)
        yield from (_point_at(segment, step / steps) for step in range(1, steps + 1))


def _point_at(points: Sequence[complex], share: float) -> complex:
    while len(points) > 1:
        points = [start + (end - start) * share for start, end in pairwise(points)]
    return points[0]


def _links(strokes: list[Stroke], layout: Layout, stops: Collection[Hex]) -> Links:
    grid = layout.grid
    crossed = [[hex for hex, _ in groupby(map(layout.hex_at, _points_along(e)))] for e in strokes]
    kept = {*stops, *(each[end] for each in crossed for end in (0, -1))}
    runs = [_straightened(each, grid, kept) for each in crossed]
    pairs = [pair for run in runs for pair in pairwise(run)]
    pairs += _junctions(strokes, runs, layout)
    return Links().linking(pair for pair in pairs if pair[0] in grid and pair[1] in grid)


def _straightened(crossed: list[Hex], grid: Grid, kept: Collection[Hex]) -> list[Hex]:
    """Without the hexes that it only clips, as a line along their edges does on both sides.

    It still goes through any that has a place, or where another line ends.
    """
    run: list[Hex] = []
    for hex in crossed:
        near = (hex, *grid.neighbors(hex))
        while len(run) > 1 and run[-2] in near and run[-1] not in kept:
            run.pop()
        if run[-1:] != [hex]:
            run.append(hex)
    return run


def _junctions(
    strokes: list[Stroke], runs: list[list[Hex]], layout: Layout
) -> Iterator[tuple[Hex, Hex]]:
    """A step more for each line that stops just short of another."""
    passing: dict[Hex, set[int]] = defaultdict(set)
    for number, run in enumerate(runs):
        for hex in run:
            passing[hex].add(number)
    for number, (stroke, run) in enumerate(zip(strokes, runs, strict=True)):
        for point, end in ((stroke[0][0], run[0]), (stroke[-1][-1], run[-1])):
            near = (layout.hex_at(point + offset) for offset in _AROUND)
            met = [hex for hex in near if passing[hex] and number not in passing[hex]]
            if met and (len(passing[end]) == 1 or len(run) == 1):
                yield end, met[0]
