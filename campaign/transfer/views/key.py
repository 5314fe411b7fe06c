"""The key as a spreadsheet, which can be imported again."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.transfer.files.party.exports import as_csv
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import download
from campaign.world.readers.key import in_order
from campaign.world.readers.texts import read_private_texts


@require_GET
@for_gm
def export(request: HttpRequest, game: Game) -> HttpResponse:
    locations = in_order(game)
    texts = read_private_texts(game, locations)
    rows = ((str(e.hex), e.name if e.is_named else "", texts.get(e.number, "")) for e in locations)
    file = as_csv([("Hex", "Name", "Text"), *rows])
    return download(file, game, "key.csv", "text/csv; charset=utf-8")
