"""A whole file, as a map to import."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from campaign.parsing.cells import tidy
from campaign.parsing.text import quoted
from campaign.world.files.hexmaps import Drawn, HexMap
from campaign.world.files.worldographer import names
from campaign.world.files.worldographer.document import Damaged, read_document
from campaign.world.files.worldographer.flow import guess_currents
from campaign.world.files.worldographer.layout import Layout
from campaign.world.files.worldographer.lines import add_lines
from campaign.world.files.worldographer.places import add_places
from campaign.world.files.worldographer.tiles import Tile, read_tiles
from rules.core.units import counted
from rules.state.currents import Currents
from rules.state.hexes import Hex


def read_worldographer(data: bytes) -> HexMap:
    root = read_document(data)
    if (element := next(root.iter("tiles"), None)) is None:
        raise Damaged("it has no hexes")
    layout = Layout.of(root, element)
    tiles = read_tiles(root, element, layout.grid)
    hexmap = HexMap(
        layout.grid,
        {hex: Drawn((tile.terrain,), "") for hex, tile in tiles.items()},
        warnings=list(_remarks(root, layout, tiles)),
    )
    hexmap.guesses = {word: names.terrain_meaning(word) for word in sorted(hexmap.words)}
    add_places(hexmap, root, layout)
    add_lines(hexmap, root, layout)
    hexmap.currents = _currents(hexmap, tiles)
    return hexmap


def _currents(hexmap: HexMap, tiles: Mapping[Hex, Tile]) -> Currents:
    """Lakes are painted as sea too, and a river may as well leave one as enter it."""
    terrains = {hex: hexmap.guesses[tile.terrain] for hex, tile in tiles.items()}
    heights = {hex: tile.elevation for hex, tile in tiles.items()}
    sea = {hex for hex, key in terrains.items() if key == "sea"} - hexmap.inland_sea(terrains)
    return guess_currents(hexmap.rivers, hexmap.grid, heights, sea)


def _remarks(root: Element, layout: Layout, tiles: Mapping[Hex, Tile]) -> Iterator[str]:
    if root.find("gridandnumbering[@numberOrder='ROW_COL']") is not None:
        yield "That map’s numbers give the row first. Here the column is first: its 04.12 is 1204."
    if layout.level:
        yield f"That map has several levels, and only its {quoted(layout.level.lower())} is read."
    if secret := sum(each.is_gm_only for each in tiles.values()):
        yield (
            f"It has {counted(secret, 'hex', 'hexes')} for the GM only. "
            "Here players see any hex once the party is beside it."
        )
    if root.find("extraTerrain/*") is not None:
        yield "Left out: terrain that is stacked on other terrain."
    for key in root.findall("mapkey")[:1]:
        if any(map(str.isdigit, (scale := tidy(key.get("scaleText", ""))).partition("=")[2])):
            yield f"Its legend says {quoted(scale)}. After the import, set that in Size and layout."
