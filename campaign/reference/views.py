from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.reference.readers import read_book
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page


@require_GET
@for_gm
def reference(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "reference/page.html", **read_book(game))
