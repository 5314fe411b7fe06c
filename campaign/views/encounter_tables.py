from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.readers.encounter_tables import read_tables
from campaign.readers.game import Game
from campaign.views.access import for_gm
from campaign.views.replies import show_page


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "tables/page.html", tables=read_tables(game))
