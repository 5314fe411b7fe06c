"""The map as pixels. A player is sent nothing but what has been cut out for them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from PIL.Image import Image

from campaign.web.game import Game
from campaign.web.replies import download
from campaign.world.drawing import pictures
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.readers import maps

_A_YEAR = 365 * 24 * 60 * 60


def picture(request: HttpRequest, game: Game) -> HttpResponse:
    """Its address changes whenever it does."""
    if game.seat:
        sheet = maps.read_players_drawing(game, near="near" in request.GET)
        part = sheet and _known_part(game, sheet)
        jpeg = part and pictures.encoded(part, "JPEG")
    else:
        backdrop = maps.read_backdrop(game)
        jpeg = maps.read_picture(game, backdrop) if backdrop else None
    if not jpeg:
        raise Http404
    response = HttpResponse(jpeg, content_type="image/jpeg")
    patch_cache_control(response, private=True, max_age=_A_YEAR if "v" in request.GET else 0)
    return response


def for_a_post(request: HttpRequest, game: Game) -> HttpResponse:
    if (sheet := maps.read_players_drawing(game)) is None:
        raise Http404
    png = pictures.encoded(pictures.for_a_post(sheet, _known_part(game, sheet)), "PNG")
    return download(png, game, f"map-day-{game.party.day}.png", "image/png")


def _known_part(game: Game, sheet: MapDrawing) -> Image | None:
    backdrop = maps.read_backdrop(game)
    if backdrop is None or backdrop.box is None:
        return None
    return pictures.known_part(sheet, maps.read_picture(game, backdrop), backdrop.box)
