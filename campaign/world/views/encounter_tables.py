from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from campaign.world.readers.encounter_tables import rows_of, show_tables
from campaign.world.readers.table_places import read_table_places


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    unfolded = request.GET.getlist("open")
    tables = [
        (each, rows_of(each.table.rows) if f"rows-{each.table.number}" in unfolded else [])
        for each in show_tables(game.tables, read_table_places(game))
    ]
    return show_page(request, game, "world/tables/page.html", tables=tables)
