from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from campaign.custom import readers
from campaign.custom.forms.editor import RuleForm
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from rules.core import limits


@require_GET
@for_gm
def custom_rules(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(
        request,
        game,
        "custom/page.html",
        rules=readers.read_rules(game),
        ready_made=readers.read_ready_made(game),
        checks=readers.read_called_checks(game),
        most_rules=limits.CUSTOM_RULES,
        most_results=limits.RULE_RESULTS,
    )


@require_POST
@for_gm
def draft(request: HttpRequest, game: Game) -> HttpResponse:
    """The editor's controls and preview, for what has been chosen so far. Nothing is saved."""
    form = RuleForm(game, request.POST)
    return render(request, "custom/draft.html", {"form": form, "game": game, "is_a_draft": True})
