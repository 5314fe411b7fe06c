"""What players see."""

from http import HTTPStatus
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_safe
from django_htmx.http import trigger_client_event

from campaign.forms.journal import SearchForm
from campaign.models import Seat
from campaign.readers.game import Game
from campaign.readers.journal import JournalPage, read_page, read_recent_days
from campaign.readers.members import read_member, read_members
from campaign.readers.play import read_crossing, read_own
from campaign.readers.side_view import read_side_view
from campaign.readers.supplies import read_supplies
from campaign.readers.wants import read_wants, still_to_roll
from campaign.views.access import for_seat, held_seats, hold, revision_seen_by
from campaign.views.replies import sent_to
from campaign.words.gear import goods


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
    return render(request, "play/shut_out.html", status=HTTPStatus.NOT_FOUND)


@require_GET
@login_not_required
def tables(request: HttpRequest) -> HttpResponse:
    return render(
        request, "play/tables.html", {"seats": held_seats(request).select_related("campaign")}
    )


@require_GET
@login_not_required
def poll(request: HttpRequest, campaign_id: int) -> HttpResponse:
    revision = revision_seen_by(request, campaign_id)
    if revision is None:
        return sent_to(request, reverse("shut_out"))
    response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    is_current = request.GET.get("revision") == str(revision)
    return response if is_current else trigger_client_event(response, "changed-elsewhere")


@require_GET
@for_seat
def play(request: HttpRequest, game: Game) -> HttpResponse:
    if game.campaign.sharing.curtain:
        return _show(request, game, "play/curtain.html")
    members, scene = read_members(game), read_crossing(game)
    context = {
        "members": members,
        "own": read_own(game, members),
        "supplies": read_supplies(game),
        "days": read_recent_days(game),
        "stores": [goods([(line.name, line.quantity)]) for line in game.party.held_by(None)],
        "can_edit": game.campaign.sharing.players_edit,
    }
    if scene:
        context |= {"scene": scene, "passage": scene.passage, "side": read_side_view(scene)}
    return _show(request, game, "play/page.html", **context)


@require_GET
@for_seat
def journal(request: HttpRequest, game: Game) -> HttpResponse:
    if game.campaign.sharing.curtain:
        return _show(request, game, "play/curtain.html")
    form = SearchForm(request.GET)
    page = read_page(game, **form.cleaned_data) if form.is_valid() else JournalPage([], None, None)
    return _show(request, game, "play/journal.html", form=form, page=page)


def sheet(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    return render(request, "play/sheet.html", {"member": read_member(game, number)})


def _show(request: HttpRequest, game: Game, template: str, **context: Any) -> HttpResponse:
    seen = {
        "game": game,
        "seat": game.seat,
        "wants": read_wants(game),
        "rolling": still_to_roll(game),
    }
    return render(request, template, seen | context)
