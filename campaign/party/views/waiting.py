from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.party.forms.waiting import WhoGoesForm
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page


@require_GET
@for_gm
def preview(request: HttpRequest, game: Game) -> HttpResponse:
    form = WhoGoesForm(game, request.GET)
    return show_page(request, game, "party/waiting/preview.html", form=form)
