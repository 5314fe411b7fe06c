"""The forecast, for a GM or a player."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign.forecast.actions import carry_on
from campaign.forecast.forms import ForecastForm
from campaign.forecast.readers import ForecastShown, read_forecast
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from rules.core.errors import Refused
from rules.day.forecast.journey import Journey


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "forecast/page.html", **read_page(request, game))


def read_page(request: HttpRequest, game: Game) -> dict[str, Any]:
    form, journey = _asked(game, request.GET)
    return {"form": form, "shown": journey and read_forecast(game, journey)}


def run_batch(request: HttpRequest, game: Game) -> HttpResponse:
    """One more batch. The figures that it answers with ask for the next, until there are enough."""
    form, journey = _asked(game, request.GET)
    shown = journey and ForecastShown(game, journey, carry_on(game.pk, journey))
    is_busy = shown and str(shown.forecast.runs) == request.POST.get("runs")
    context = {"game": game, "seat": game.seat, "form": form, "shown": shown, "is_busy": is_busy}
    return render(request, "forecast/figures.html", context)


def _asked(game: Game, query: QueryDict) -> tuple[ForecastForm, Journey | None]:
    form = ForecastForm.asked(game, query)
    try:
        return form, form.journey() if form.is_valid() else None
    except Refused as refusal:
        form.refuse(refusal)
        return form, None
