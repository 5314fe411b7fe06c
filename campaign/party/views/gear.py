from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_http_methods

from campaign.party.forms.gear import CatalogForm, OwnGearForm
from campaign.party.forms.stocking_up import OutfitForm
from campaign.party.readers.caches import read_caches
from campaign.party.readers.hauling import (
    read_bearers,
    read_haul,
    read_load_ashore,
    read_share_of_the_stores,
    read_what_the_dead_leave,
)
from campaign.party.readers.holdings import read_holdings
from campaign.party.readers.slowing import read_offers_to_even, read_slowing
from campaign.party.readers.supplies import read_supplies
from campaign.party.readers.teams import gear_in_teams
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import DIALOG, changed, performed, posted, show_form, show_page
from rules.state.gear import Stowage

CATALOG = "party/gear/catalog.html"
_KEPT = ("holder", "payment", "quantity")


@require_GET
@for_gm
def gear(request: HttpRequest, game: Game) -> HttpResponse:
    pages = {request.GET.get("holder", ""): request.GET.get("page", "")}
    haul, slowing = read_haul(game), read_slowing(game, game.party)
    stores, *holdings = read_holdings(game, pages, haul)
    context = {
        "stores": stores,
        "teams": gear_in_teams(holdings),
        "haul": haul,
        "bearers": read_bearers(game, haul),
        "share_of_the_stores": read_share_of_the_stores(game, haul),
        "of_the_dead": read_what_the_dead_leave(game, haul),
        "slowing": slowing,
        "offers": read_offers_to_even(game) if slowing else None,
        "ashore": read_load_ashore(game),
        "caches": read_caches(game),
        "supplies": read_supplies(game),
    }
    return show_page(request, game, "party/gear/page.html", stowages=list(Stowage), **context)


@require_http_methods(["GET", "POST"])
@for_gm
def catalog(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    """The dialog stays open after each thing, with the same holder and purse."""
    form = CatalogForm(game, posted(request), number)
    form.initial = {name: request.GET[name] for name in _KEPT if name in request.GET}
    if not performed(form):
        return show_form(request, form, CATALOG)
    following = CatalogForm(game.read_again(), None, number)
    following.initial = {name: request.POST[name] for name in ("holder", "payment")}
    return changed(show_form(request, following, CATALOG, added=form.confirmation()))


@require_GET
@for_gm
def search_catalog(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    return show_page(
        request, game, "party/gear/shelves.html", form=CatalogForm(game, request.GET, number)
    )


@require_GET
@for_gm
def shopping_list(request: HttpRequest, game: Game) -> HttpResponse:
    form = OutfitForm(game, request.GET)
    return show_page(request, game, "party/gear/shopping_list.html", form=form)


@require_http_methods(["GET", "POST"])
@for_gm
def own_gear(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    """It begins with whatever was typed into the catalog."""
    form = OwnGearForm(game, posted(request), number)
    form.initial = {name: request.GET[name] for name in _KEPT if name in request.GET}
    form.initial["name"] = request.GET.get("query", "")
    return changed() if performed(form) else show_form(request, form, DIALOG)
