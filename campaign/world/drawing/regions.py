"""Regions on the GM's map: a border around each, and its name."""

from collections.abc import Iterator
from functools import partial
from math import dist
from statistics import fmean

from django.utils.text import Truncator

from campaign.world.drawing.labels import Label
from campaign.world.drawing.looks import PAPER, REGION, Lines, Point
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.drawing.stamps import Stamp
from rules.state.climates import Region
from rules.state.hexes import Hex
from rules.world.regions import hexes_by_region

_LONGEST_NAME = 30
_UNDER_THE_CENTER = 20


def borders(sheet: MapDrawing) -> Iterator[Stamp]:
    grid, atlas = sheet.grid, sheet.atlas
    by_side: dict[Point, list[Point]] = {}
    for region, hexes in _painted(sheet):
        for hex in hexes:
            x, y = grid.center(hex)
            for other in grid.neighbors(hex):
                if other not in grid or atlas.region_at(other) != region.key:
                    to_x, to_y = grid.center(other)
                    by_side.setdefault((to_x - x, to_y - y), []).append((x, y))
    sides = [(_side(sheet, toward), centers) for toward, centers in by_side.items()]
    yield from (Stamp(side, at, stroke=PAPER, width=4.5, opacity=0.7) for side, at in sides)
    yield from (Stamp(side, at, stroke=REGION, width=2.2, dash="5 5") for side, at in sides)


def tint(sheet: MapDrawing) -> Stamp:
    centers = [sheet.grid.center(hex) for _, hexes in _painted(sheet) for hex in hexes]
    return Stamp(sheet.outline, centers, REGION)


def names(sheet: MapDrawing) -> Iterator[Label]:
    """Each in the hex nearest its region's middle, away from places' names if it can be."""
    grid, places = sheet.grid, [each.hex for each in sheet.atlas.locations]
    for region, hexes in _painted(sheet):
        crowded = {near for hex in places for near in (hex, *grid.neighbors(hex))}
        roomy = [hex for hex in hexes if hex not in crowded] or hexes
        xs, ys = zip(*map(grid.center, hexes), strict=True)
        x, y = min(map(grid.center, roomy), key=partial(dist, (fmean(xs), fmean(ys))))
        yield Label(Truncator(region.name).chars(_LONGEST_NAME), x, y + _UNDER_THE_CENTER)


def _painted(sheet: MapDrawing) -> list[tuple[Region, list[Hex]]]:
    """Take back can bring back the paint of a deleted region, which counts for nothing."""
    hexes = hexes_by_region(sheet.atlas) if sheet.ruleset.regions else {}
    return [(each, hexes[each.key]) for each in sheet.ruleset.regions if each.key in hexes]


def _side(sheet: MapDrawing, toward: Point) -> Lines:
    """The side of a hex that faces a neighbor's center."""
    corners = sorted(set(sheet.outline[0]), key=partial(dist, toward))
    return (tuple(sorted(corners[:2])),)
