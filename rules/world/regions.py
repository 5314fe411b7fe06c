"""Regions, as they are painted on the map."""

from collections import defaultdict
from collections.abc import Iterable

from rules.state.hexes import Hex
from rules.world.atlas import Atlas


def paint(atlas: Atlas, hexes: Iterable[Hex], region: str) -> Atlas:
    """With no `region`, the hexes are taken out of theirs."""
    legend = tuple(filter(None, dict.fromkeys((*atlas.region_legend, region))))
    place = legend.index(region) + 1 if region else 0
    painted = atlas.region_paint.having({hex: place for hex in hexes if hex in atlas.grid})
    if painted == atlas.region_paint:
        return atlas
    return atlas.but(region_legend=legend, region_paint=painted)


def without(atlas: Atlas, region: str) -> Atlas:
    """Also beyond the edges of a grid that has been made smaller."""
    legend = tuple(key for key in atlas.region_legend if key != region)
    hexes = atlas.region_paint.hexes
    places = {key: place for place, key in enumerate(legend, 1)}
    painted = atlas.region_paint.having({hex: places.get(atlas.region_at(hex), 0) for hex in hexes})
    return atlas.but(region_legend=legend, region_paint=painted)


def hexes_by_region(atlas: Atlas) -> dict[str, list[Hex]]:
    hexes = defaultdict(list)
    for hex, place in atlas.region_paint.within(atlas.grid):
        hexes[atlas.region_legend[place - 1]].append(hex)
    return dict(hexes)
