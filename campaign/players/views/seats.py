"""The GM's page of players and fellow GMs."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from campaign.journal.unjournaled import UnjournaledChange
from campaign.models import Link
from campaign.players import actions
from campaign.players.forms.seats import SharingForm
from campaign.players.readers.seats import read_seats
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, prepared, show_page


@require_GET
@for_gm
def players(request: HttpRequest, game: Game) -> HttpResponse:
    seats = read_seats(game, _origin(request))
    context = {
        "seats": seats,
        "has_party_link": any(not each.seat.characters for each in seats),
        "form": SharingForm(game),
        "gms": game.campaign.gms.order_by("pk"),
        "founder": game.campaign.founder,
        "invitations": game.campaign.invitations.count(),
        "is_local_only": _is_local_only(),
    }
    return show_page(request, game, "players/page.html", **context)


@require_POST
@for_gm
def invite(request: HttpRequest, game: Game) -> HttpResponse:
    is_co_gm = "co_gm" in request.POST
    purpose = Link.Purpose.CO_GM if is_co_gm else Link.Purpose.NEW_GM
    secret = prepared(game, UnjournaledChange.of(actions.invite, purpose))
    address = _origin(request) + reverse("invitation", args=[secret])
    context = {"address": address, "is_co_gm": is_co_gm, "is_local_only": _is_local_only()}
    return changed(show_page(request, game, "players/invitation.html", **context))


def _is_local_only() -> bool:
    return not (settings.PUBLIC_URL or settings.LAN_HOSTS)


def _origin(request: HttpRequest) -> str:
    """Where other devices reach this server, which a GM on the same machine does not use."""
    own = request.build_absolute_uri("/").rstrip("/")
    is_loopback = request.get_host().startswith(("127.", "localhost", "[::1]"))
    on_network = (f"http://{host}:{request.get_port()}" for host in settings.LAN_HOSTS)
    return settings.PUBLIC_URL or (next(on_network, own) if is_loopback else own)
