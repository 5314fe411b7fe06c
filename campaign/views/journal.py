from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaign.actions import campaigns, history
from campaign.forms.journal import DieForm, SearchForm, UndoForm, WriteUpForm
from campaign.journal.entries import Click
from campaign.journal.undoing import Entangled
from campaign.readers.game import Game
from campaign.readers.journal import JournalPage, read_die, read_page
from campaign.readers.progress import read_charts
from campaign.views.access import for_gm
from campaign.views.replies import (
    DIALOG,
    carried_out,
    changed,
    posted,
    show_form,
    show_page,
)
from rules import limits


@require_GET
@for_gm
def journal(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "journal/page.html", **read_journal(request, game))


def read_journal(request: HttpRequest, game: Game) -> dict[str, Any]:
    form = SearchForm(request.GET)
    page = read_page(game, **form.cleaned_data) if form.is_valid() else JournalPage([], None, None)
    return {"form": form, "page": page}


def charts(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "journal/charts.html", charts=read_charts(game))


@require_http_methods(["GET", "POST"])
@for_gm
def write_up(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    if not 0 < number <= game.party.day + limits.DAYS_SKIPPED:
        raise Http404
    form = WriteUpForm(game, posted(request), number)
    if carried_out(form, lambda: campaigns.write_up(game.pk, number, form.changes())):
        return changed()
    return show_form(request, form, DIALOG)


@require_POST
@for_gm
def undo(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    form = UndoForm(game, request.POST, number)

    def act(click: Click) -> None:
        if day := form.cleaned_data["day"]:
            history.back_to_day(game.pk, click, number, day, form.agreed())
            messages.success(request, f"Back at the start of day {day}.")
        else:
            entry = history.undo(game.pk, click, number, form.agreed())
            messages.success(request, f"Undone: {entry.summary}")

    return _going_back(request, form, act, DIALOG)


@require_http_methods(["GET", "POST"])
@for_gm
def change_die(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    key = request.GET.get("key", "")
    form = DieForm(game, posted(request), number)
    form.show(*read_die(game, number, key))

    def act(click: Click) -> None:
        history.change_die(game.pk, click, number, key, form.cleaned_data["face"], form.agreed())

    return _going_back(request, form, act, "journal/die.html")


def _going_back(
    request: HttpRequest, form: UndoForm, act: Callable[[Click], None], template: str
) -> HttpResponse:
    """Where later entries would go too, list them and ask."""
    try:
        if carried_out(form, lambda: act(form.click())):
            return changed()
    except Entangled as tangle:
        along = " ".join(str(entry.number) for entry in tangle.dependents)
        again = request.POST.dict() | {"along": along}
        return show_form(request, form, "journal/entangled.html", tangle=tangle, again=again)
    return show_form(request, form, template)
