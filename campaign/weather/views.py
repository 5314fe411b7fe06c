from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_http_methods

from campaign.weather import readers, words
from campaign.weather.actions.climates import AFTER_A_DELETION
from campaign.weather.forms.climates import RenameClimateForm
from campaign.weather.forms.regions import RegionForm
from campaign.weather.forms.seasons import SeasonForm
from campaign.web.access import for_gm
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from campaign.web.replies import DIALOG, announce, changed, performed, posted, show_form, show_page


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(
        request,
        game,
        "weather/page.html",
        climate=words.campaign_climate(game.ruleset),
        season=readers.read_season(game),
        regions=readers.read_regions(game),
        climates=readers.read_climates(game.ruleset, request.GET.getlist("open")),
        after_a_deletion=AFTER_A_DELETION,
    )


@require_http_methods(["GET", "POST"])
@for_gm
def rename_climate(request: HttpRequest, game: Game) -> HttpResponse:
    return _dialog(request, RenameClimateForm(game, posted(request), request.GET), DIALOG)


@require_http_methods(["GET", "POST"])
@for_gm
def season(request: HttpRequest, game: Game) -> HttpResponse:
    if "more" in request.POST:
        form = SeasonForm(game, None, request.GET, draft=request.POST)
    else:
        form = SeasonForm(game, posted(request), request.GET)
    return _dialog(request, form, "weather/season.html")


@require_http_methods(["GET", "POST"])
@for_gm
def region(request: HttpRequest, game: Game) -> HttpResponse:
    return _dialog(request, RegionForm(game, posted(request), request.GET), "weather/region.html")


def _dialog(request: HttpRequest, form: ActionForm, template: str) -> HttpResponse:
    if not performed(form):
        return show_form(request, form, template)
    announce(request, form)
    return changed()
