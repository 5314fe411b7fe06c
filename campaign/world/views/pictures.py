"""The map as images. A player is sent nothing but what has been cut out for them."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET

from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import download
from campaign.world.drawing import svg
from campaign.world.readers import maps, pictures

_A_YEAR = 365 * 24 * 60 * 60


def picture(request: HttpRequest, game: Game) -> HttpResponse:
    """Its address changes whenever it does."""
    if game.seat:
        view = maps.read_near_view(game) if "near" in request.GET else maps.read_view(game)
        if view is None or not view.picture:
            raise Http404
        version = QueryDict(view.picture.partition("?")[2])["v"]
        return _image(request, pictures.read_known_part(game, view.sheet), str(version))
    if (backdrop := maps.read_backdrop(game)) is None:
        raise Http404
    return _image(request, maps.read_picture(game, backdrop), backdrop.digest)


@require_GET
@gzip_page
@for_gm
def land(request: HttpRequest, game: Game) -> HttpResponse:
    """What a day does not change, for the browser to keep."""
    if (view := maps.read_view(game)) is None:
        raise Http404
    drawn = svg.land_of(view.sheet)
    return _image(request, drawn.file, drawn.digest, "image/svg+xml")


def for_a_post(request: HttpRequest, game: Game) -> HttpResponse:
    game = game.as_made_public()
    if (sheet := maps.read_players_drawing(game)) is None:
        raise Http404
    png = pictures.read_png(game, sheet)
    return download(png, game, f"map-day-{game.party.day}.png", "image/png")


def _image(
    request: HttpRequest, file: bytes, version: str, kind: str = "image/jpeg"
) -> HttpResponse:
    """Kept under an earlier address, it would be shown again when Undo brings that back."""
    response = HttpResponse(file, content_type=kind)
    if request.GET.get("v") == version:
        patch_cache_control(response, private=True, max_age=_A_YEAR)
    else:
        add_never_cache_headers(response)
    return response
