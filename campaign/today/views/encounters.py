from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign.today.forms.encounters import EndingForm
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, performed


@require_POST
@for_gm
def note_ending(request: HttpRequest, game: Game) -> HttpResponse:
    """A line that is refused stays in its field, and looks unsaved."""
    form = EndingForm(game, request.POST)
    if performed(form):
        return changed(HttpResponse(status=HTTPStatus.NO_CONTENT))
    messages.error(request, form.error_text)
    return changed(HttpResponse(status=HTTPStatus.UNPROCESSABLE_ENTITY))
