"""The party in and out: imports, downloads and the sheet for printing."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.history.readers.progress import read_closings
from campaign.party.readers.members import read_roster
from campaign.transfer.files.party import examples, exports
from campaign.transfer.forms import ArrivalsForm, PartyFilesForm
from campaign.web.access import View, for_gm
from campaign.web.form_views import previewed
from campaign.web.game import Game
from campaign.web.replies import download, show_page

import_party = previewed(PartyFilesForm, ArrivalsForm)


@require_GET
@for_gm
def printable(request: HttpRequest, game: Game) -> HttpResponse:
    members = [(each, game.party.held_by(each.character.number)) for each in read_roster(game)]
    stores = game.party.held_by(None)
    return show_page(request, game, "transfer/print.html", members=members, stores=stores)


def _csv(what: str, write: Callable[[Game], bytes]) -> View:
    @require_GET
    @for_gm
    def view(request: HttpRequest, game: Game) -> HttpResponse:
        return download(write(game), game, f"{what}.csv", "text/csv; charset=utf-8")

    return view


roster = _csv("roster", lambda game: exports.roster(game.party, game.ruleset))
gear = _csv("gear", lambda game: exports.gear(game.party))
days = _csv(
    "days", lambda g: exports.days(read_closings(g), g.party, g.campaign.calendar, g.system)
)
roster_template = _csv("roster-template", lambda game: examples.roster(game.system))
gear_template = _csv("gear-template", lambda game: examples.gear(game.system))
