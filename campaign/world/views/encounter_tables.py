from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from campaign.world.readers.encounter_tables import read_tables


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "world/tables/page.html", tables=read_tables(game))
