from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaign.party.forms.conveyances import AddConveyanceForm
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, performed, posted, show_form

CATALOG = "party/conveyances/catalog.html"


@require_http_methods(["GET", "POST"])
@for_gm
def catalog(request: HttpRequest, game: Game) -> HttpResponse:
    """The dialog stays open, with the same purse, as a wagon wants its mules."""
    form = AddConveyanceForm(game, posted(request))
    if not performed(form):
        return show_form(request, form, CATALOG)
    following = AddConveyanceForm(game.read_again())
    following.initial["payment"] = request.POST["payment"]
    return changed(show_form(request, following, CATALOG, added=form.confirmation()))
