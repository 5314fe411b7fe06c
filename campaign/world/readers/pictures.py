"""What players know of the map as pixels, drawn once for all who ask."""

from hashlib import blake2b

import msgspec
import pyvips

from campaign.web.game import Game
from campaign.world.drawing import pictures, png
from campaign.world.drawing.keeping import Kept
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.readers.maps import read_backdrop, read_picture

# Apart, so that no page's picture waits for a download.
_parts, _pngs = Kept[bytes](), Kept[bytes]()


def read_known_part(game: Game, sheet: MapDrawing) -> bytes:
    """A JPEG, of a map whose picture is lined up."""
    key = _key(game, sheet.grid, list(sheet.centers))
    return _parts.get_or_draw(key, lambda: pictures.as_jpeg(_known_part(game, sheet)))


def read_png(game: Game, sheet: MapDrawing) -> bytes:
    party = sheet.party
    key = _key(game, sheet.atlas, sheet.ruleset, party.fog, party.trail, party.position)
    return _pngs.get_or_draw(key, lambda: png.for_a_post(sheet, _known_part(game, sheet)))


def _key(game: Game, *drawn: object) -> str:
    return blake2b(msgspec.json.encode((game.pk, read_backdrop(game), drawn))).hexdigest()


def _known_part(game: Game, sheet: MapDrawing) -> pyvips.Image | None:
    backdrop = read_backdrop(game)
    if backdrop is None or backdrop.box is None:
        return None
    return pictures.known_part(sheet, read_picture(game, backdrop), backdrop.box)
