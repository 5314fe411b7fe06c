from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaign.dice import words
from campaign.dice.forms import RollForm
from campaign.web.game import Game
from campaign.web.replies import DIALOG, changed, performed, posted, show_form


def roll(request: HttpRequest, game: Game) -> HttpResponse:
    """For a GM or a player. The game knows which rolls are open to its viewer."""
    form = RollForm(game, posted(request))
    form.ask_for(request.GET.get("key", ""))

    if not performed(form):
        return show_form(request, form, DIALOG)
    messages.success(request, f"{form.shown.name} rolled {words.result(form.result[0])}.")
    return changed()
