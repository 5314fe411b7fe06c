from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.party.readers.members import read_member, read_roster
from campaign.party.readers.teams import in_teams
from campaign.party.readers.waiting import read_groups
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from rules.party.exhaustion import Exhaustion


@require_GET
@for_gm
def party(request: HttpRequest, game: Game) -> HttpResponse:
    members = read_roster(game)
    context = {
        "members": members,
        "teams": in_teams(members),
        "retired": read_roster(game, retired=True),
        "groups": read_groups(game),
    }
    return show_page(request, game, "party/page.html", **context)


@require_GET
@for_gm
def sheet(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    return show_page(request, game, "party/sheet_dialog.html", member=read_member(game, number))


@require_GET
@for_gm
def conditions(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    context = {"member": read_member(game, number), "levels": range(Exhaustion.KILLS + 1)}
    return show_page(request, game, "party/conditions_explained.html", **context)
