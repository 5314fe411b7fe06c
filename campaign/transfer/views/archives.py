from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_GET

from campaign.transfer.readers.archives import read_campaign_file
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import download
from rules.core.errors import Refused


@require_GET
@for_gm
def campaign_file(request: HttpRequest, game: Game) -> HttpResponse:
    name = f"day-{game.party.day}.hardtack"
    try:
        return download(read_campaign_file(game.pk), game, name, "application/octet-stream")
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("settings", game.pk)
