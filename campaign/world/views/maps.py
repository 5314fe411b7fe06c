"""The map, for a GM or a player."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import DIALOG, changed, performed, posted, sent_to, show_form, show_page
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.drawing.stamps import Stamp
from campaign.world.forms.pictures import LineUpForm, PictureForm
from campaign.world.forms.routes import ChosenHexForm
from campaign.world.forms.strokes import TOOLS
from campaign.world.readers import maps
from rules.core.errors import Refused
from rules.state.party import Party
from rules.world.atlas import Atlas


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    tools = {"tools": TOOLS, "palette": maps.read_palette(game)}
    context = read_page(request, game) | {"backdrop": maps.read_backdrop(game)}
    return show_page(request, game, "world/map/page.html", **context, **tools)


def read_page(request: HttpRequest, game: Game) -> dict[str, Any]:
    form = ChosenHexForm(game, request.GET)
    shown = {"view": maps.read_view(game), "bearings": maps.read_bearings(game), "form": form}
    return shown | _chosen(form)


def chosen_hex(request: HttpRequest, game: Game) -> HttpResponse:
    form = ChosenHexForm(game, request.GET)
    return render(request, "world/map/hex.html", {"game": game, "form": form} | _chosen(form))


@require_http_methods(["GET", "POST"])
@for_gm
def upload_picture(request: HttpRequest, game: Game) -> HttpResponse:
    form = PictureForm(game, posted(request), 0, request.FILES)
    if not performed(form):
        return show_form(request, form, DIALOG)
    backdrop = maps.read_backdrop(game.read_again())
    is_lined_up = backdrop is not None and backdrop.box is not None
    return (
        changed() if is_lined_up else HttpResponseClientRedirect(reverse("line_up", args=[game.pk]))
    )


@require_http_methods(["GET", "POST"])
@for_gm
def line_up(request: HttpRequest, game: Game) -> HttpResponse:
    if maps.read_backdrop(game) is None:
        return sent_to(request, reverse("map", args=[game.pk]))
    form = LineUpForm(game, posted(request))
    if "preview" in request.POST:
        return render(request, "world/map/fit.html", {"backdrop": form.backdrop} | _fit(form))
    if performed(form):
        return sent_to(request, reverse("map", args=[game.pk]))
    return show_page(request, game, "world/map/line_up.html", form=form, backdrop=form.backdrop)


def _fit(form: LineUpForm) -> dict[str, Any]:
    """The grid as the marks would lay it, once they are whole."""
    with suppress(Refused):
        if form.is_valid():
            grid, box = form.fitted()
            sheet = MapDrawing(Atlas(grid), Party(), form.game.ruleset)
            return {"box": box, "path": Stamp(sheet.outline, list(sheet.centers.values())).path}
    return {}


def _chosen(form: ChosenHexForm) -> dict[str, Any]:
    """With no hex asked for, the party's."""
    game, position = form.game, form.game.party.position
    hex = form.cleaned_data["hex"] or (position and position.hex) if form.is_valid() else None
    return {"asked": hex, "chosen": hex and maps.read_hex(game, hex), "seat": game.seat}
