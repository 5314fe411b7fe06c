"""Saving the plan as it is typed, and carrying it out. Both answer with the page itself."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaign.journal.executor import perform
from campaign.journal.writing import Click, new_token
from campaign.today.actions.plan import RevisePlan
from campaign.today.forms.dialogs import CallCheckForm, KeepCheckForm
from campaign.today.forms.plan.sheet import PlanChanges, PlanStepForm
from campaign.today.forms.plan.travel import LegSection
from campaign.today.views.page import show_outcome, show_today
from campaign.web.access import for_gm
from campaign.web.game import Game, read_game
from campaign.web.replies import changed, performed, show_form
from campaign.world.forms.routes import RouteForm
from rules.day import planning
from rules.state.plan import Plan

_AMENDMENTS = {"roles": planning.with_suggested_roles, "remedy": planning.with_remedy}


@require_POST
@for_gm
def save_plan(request: HttpRequest, game: Game) -> HttpResponse:
    changes = PlanChanges(game, request.POST)
    if changes.faults:
        return show_today(request, game, changes)
    amend = _AMENDMENTS.get(request.POST.get("amend", ""))

    def revised(plan: Plan) -> Plan:
        plan = changes.revised(plan)
        return amend(game.party, plan, game.ruleset, game.atlas) if amend else plan

    perform(game.pk, Click(game.author), RevisePlan(revised))
    if (leg := changes.section(LegSection)) and leg.new_destination:
        _set_out(request, game.read_again(), leg.new_destination)
    return show_today(request, game.read_again())


def _set_out(request: HttpRequest, game: Game, hex: str) -> None:
    sent = request.POST.copy()
    sent["hex"] = hex
    form = RouteForm(game, sent)
    if not performed(form):
        messages.error(request, form.error_text)


@require_POST
@for_gm
def take_step(request: HttpRequest, game: Game) -> HttpResponse:
    changes, form = PlanChanges(game, request.POST), PlanStepForm(game, request.POST)
    if not form.is_valid() or changes.faults:
        return show_today(request, game, changes, form)
    campaign = perform(game.pk, form.click(), form.action(changes))
    return show_outcome(request, read_game(campaign, game.author))


@require_POST
@for_gm
def check_odds(request: HttpRequest, game: Game) -> HttpResponse:
    form = CallCheckForm(game, request.POST)
    return render(request, "today/odds.html", {"form": form})


@require_POST
@for_gm
def keep_check(request: HttpRequest, game: Game) -> HttpResponse:
    """The dialog stays as it was, with a new token, so that the check can be rolled as well."""
    form = KeepCheckForm(game, request.POST)
    if not performed(form):
        return show_form(request, form, "today/check.html")
    as_typed = request.POST.copy()
    as_typed["token"] = new_token()
    following = CallCheckForm(game, as_typed)
    return changed(show_form(request, following, "today/check.html", added=form.notice))
