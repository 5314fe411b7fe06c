from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaign.forms.dice import RollForm
from campaign.readers.game import Game
from campaign.views.replies import DIALOG, carried_out, changed, posted, show_form
from rules.units import listed


def roll(request: HttpRequest, game: Game) -> HttpResponse:
    """For a GM or a player. The game knows which rolls are open to its viewer."""
    form = RollForm(game, posted(request))
    form.ask_for(request.GET.get("key", ""))

    def act() -> None:
        faces = form.action().perform(game.pk, form.click())
        total = form.cleaned_data["total"]
        result = listed(map(str, faces)) if total is None else f"a total of {total}"
        messages.success(request, f"{form.wanted.name} rolled {result}.")

    return changed() if carried_out(form, act) else show_form(request, form, DIALOG)
