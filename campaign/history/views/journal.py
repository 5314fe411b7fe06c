from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_http_methods

from campaign.history.forms.journal import SearchForm, WriteUpForm
from campaign.history.readers.journal import JournalPage, read_page
from campaign.history.readers.progress import read_charts
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, performed, posted, show_form, show_page
from rules.core import limits


@require_GET
@for_gm
def journal(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "history/page.html", **read_journal(request, game))


def read_journal(request: HttpRequest, game: Game) -> dict[str, Any]:
    form = SearchForm(request.GET)
    page = read_page(game, **form.cleaned_data) if form.is_valid() else JournalPage([])
    return {"form": form, "page": page}


def charts(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "history/charts.html", charts=read_charts(game))


@require_http_methods(["GET", "POST"])
@for_gm
def write_up(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    if not 0 < number <= game.party.day + limits.DAYS_SKIPPED:
        raise Http404
    form = WriteUpForm(game, posted(request), number)
    if not performed(form):
        return show_form(request, form, "history/write_up.html")
    if "then_post" in request.POST:
        return changed(show_page(request, game, "history/on_to_post.html", number=number))
    return changed()
