"""A map as `hardtack inspect` prints it: what an import takes if every guess is accepted."""

from collections.abc import Iterable
from typing import Any

from campaign.world.files.hexmaps import HexMap
from campaign.world.files.worldographer.names import BLANK
from rules.state.hexes import Hex
from rules.state.ruleset import Ruleset
from rules.world.atlas import Location, Prominence


def inspected_map(hexmap: HexMap) -> dict[str, Any]:
    meanings = hexmap.meanings(Ruleset().with_waters())
    unknown = [word for word, meaning in meanings.items() if not meaning and word != BLANK]
    terrains, locations = hexmap.terrains(meanings), hexmap.as_atlas(meanings).locations
    labels = {each.hex: each.name for each in reversed(list(hexmap.locations(hexmap.signs)))}
    hexes = [
        {
            "column": hex.column,
            "row": hex.row,
            "terrain": terrains.get(hex),
            "label": drawn.label or labels.get(hex),
            "words": drawn.words,
        }
        for hex, drawn in hexmap.hexes.items()
    ]
    return {
        "hexes": hexes,
        "locations": list(map(_location, locations)),
        "rivers": _numbers(hexmap.rivers.pairs(hexmap.grid)),
        "roads": _numbers(hexmap.roads.pairs(hexmap.grid)),
        "currents": _numbers(hexmap.currents.pairs(hexmap.grid)),
        "warnings": hexmap.warnings + [f"The word “{e}” has no meaning yet." for e in unknown],
    }


def _location(location: Location) -> dict[str, Any]:
    return {
        "column": location.hex.column,
        "row": location.hex.row,
        "name": location.name,
        "text": location.secret,
        "hidden": location.prominence is Prominence.HIDDEN,
    }


def _numbers(pairs: Iterable[tuple[Hex, Hex]]) -> list[list[str]]:
    return [list(map(str, pair)) for pair in pairs]
