from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign.today.readers.keyed import read_keyed
from campaign.today.readers.story import read_story
from campaign.web.access import for_gm
from campaign.web.game import Game


@require_GET
@for_gm
def keyed(request: HttpRequest, game: Game) -> HttpResponse:
    around = read_keyed(game, read_story(game).days)
    return render(request, "today/keyed/dialog.html", {"game": game, "around": around})
