"""The key, as a list beside the map."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from campaign.world.forms.key import KeySearchForm
from campaign.world.readers import key, maps


@require_GET
@for_gm
def page(request: HttpRequest, game: Game) -> HttpResponse:
    """A link may ask for a `hex`, which is then what is searched for."""
    asked = request.GET.copy()
    asked.setdefault("q", asked.get("hex", ""))
    form = KeySearchForm(game, asked)
    search = form.search()
    listed = key.search_key(game, search, asked.get("page"))
    unfolded = asked.getlist("open")
    entries = [
        (each, f"entry-{each.location.number}" in unfolded)
        for each in key.read_entries(game, list(listed), search.words)
    ]
    return show_page(
        request,
        game,
        "world/key/page.html",
        view=lambda: maps.read_view_of_kept_land(game),
        form=form,
        search=search,
        page=listed,
        entries=entries,
    )
