"""What players see."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_safe
from django_htmx.http import trigger_client_event

from campaign.dice.readers import read_rolls, still_to_roll
from campaign.forecast import views
from campaign.history.views.journal import read_journal
from campaign.models import Seat
from campaign.party.readers.members import read_member
from campaign.players.readers.home import Home
from campaign.reference.readers import read_book
from campaign.web.access import View, for_seat, gms_revision, held_seats, hold, players_revision
from campaign.web.game import Game
from campaign.web.replies import sent_to, signed_out
from campaign.world.views import maps


@require_safe
@never_cache
@login_not_required
def take_seat(request: HttpRequest, secret: str) -> HttpResponse:
    """A link is never used up, so a chat program's preview of it does no harm."""
    seat = Seat.objects.filter(secret=secret).first()
    if seat is None:
        return shut_out(request)
    hold(request, seat)
    return redirect(seat)


@login_not_required
def shut_out(request: HttpRequest) -> HttpResponse:
    return render(request, "players/play/shut_out.html", status=HTTPStatus.NOT_FOUND)


@require_GET
@login_not_required
def tables(request: HttpRequest) -> HttpResponse:
    return render(
        request,
        "players/play/tables.html",
        {"seats": held_seats(request).select_related("campaign")},
    )


@require_GET
@login_not_required
def poll(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Tells a page whether to fetch itself again."""
    if shown := request.GET.get("gm_revision"):
        revision = gms_revision(request, campaign_id)
        if revision is None:
            return sent_to(request, reverse("home")) if request.user.pk else signed_out()
    else:
        shown, revision = request.GET.get("revision"), players_revision(request, campaign_id)
        if revision is None:
            return sent_to(request, reverse("shut_out"))
    response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    is_current = shown == str(revision)
    return response if is_current else trigger_client_event(response, "changed-elsewhere")


def _page(template: str) -> Callable[[Callable[[HttpRequest, Game], dict[str, Any]]], View]:
    """Makes a view of a function that reads a page's context, unless the curtain is drawn."""

    def decorate(read: Callable[[HttpRequest, Game], dict[str, Any]]) -> View:
        @require_GET
        @for_seat
        def view(request: HttpRequest, game: Game) -> HttpResponse:
            context = {"game": game, "seat": game.seat, "rolling": still_to_roll(game)}
            if not game.campaign.sharing.curtain:
                context |= read(request, game)
            return render(request, template, context | read_rolls(game))

        return view

    return decorate


@_page("players/play/page.html")
def play(request: HttpRequest, game: Game) -> dict[str, Any]:
    assert game.seat is not None
    return {"home": Home(game, game.seat), "can_edit": game.campaign.sharing.players_edit}


@_page("players/play/rules.html")
def rules(request: HttpRequest, game: Game) -> dict[str, Any]:
    return {} if game.campaign.sharing.hides_dcs else read_book(game)


journal = _page("players/play/journal.html")(read_journal)
known_map = _page("players/play/map.html")(maps.read_page)
forecast = _page("players/play/forecast.html")(views.read_page)


def sheet(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    context = {"game": game, "member": read_member(game, number)}
    return render(request, "players/play/sheet.html", context)
