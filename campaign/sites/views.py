from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from campaign.dice.readers import read_rolls
from campaign.history.readers.journal import read_today
from campaign.party.readers.members import read_members
from campaign.sites.forms import EnterForm
from campaign.sites.readers import read_latest, read_site
from campaign.today.readers.encounters import read_interruption
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import performed, refused, sent_to, show_page


@require_GET
@for_gm
def site(request: HttpRequest, game: Game) -> HttpResponse:
    """The one that the party is at, or else those that it could enter."""
    day = read_today(game)
    context = {
        "site": read_site(game),
        "day": day,
        "latest": read_latest(day),
        "interruption": read_interruption(game),
        "members": read_members(game),
    }
    return show_page(request, game, "sites/page.html", **context, **read_rolls(game))


@require_POST
@for_gm
def enter(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    form = EnterForm(game, request.POST, number)
    if not performed(form):
        return refused(request, form)
    return sent_to(request, reverse("site", args=[game.pk]))
