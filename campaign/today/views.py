"""The dashboard, and the plan at its center. The plan is saved as it is typed."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from campaign.dice.readers import waiting_for_dice
from campaign.history.readers.journal import read_recent_days
from campaign.journal.executor import perform
from campaign.journal.unjournaled import UnjournaledChange
from campaign.models import Campaign
from campaign.party.readers.members import read_members
from campaign.party.readers.supplies import read_supplies
from campaign.today import readers
from campaign.today.actions.plan import revise_plan
from campaign.today.forms.dialogs import CallCheckForm
from campaign.today.forms.plan.sheet import PlanStepForm, Sections
from campaign.today.forms.plan.travel import ConditionsSection
from campaign.today.readers import Tab
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, prepared, show_page
from campaign.world.readers.maps import read_bearings, read_near_view
from rules.day import resolution
from rules.state.plan import Plan

_AMENDMENTS = {"roles": resolution.with_suggested_roles, "remedy": resolution.with_remedy}


@require_GET
@for_gm
def dashboard(request: HttpRequest, game: Game) -> HttpResponse:
    """A page that fetches itself again says which tab it shows, and keeps it if it still fits."""
    shown = request.GET if request.GET.get("stage") == readers.stage(game) else QueryDict()
    tab = _tab(game, shown.get("tab"))
    sections = Sections.of_tab(game, tab, conditions="conditions" in shown.getlist("section"))
    context = _panel(game, tab, sections, _step_form(game, request.GET))
    context |= {
        "days": read_recent_days(game),
        "near": read_near_view(game),
        "bearings": read_bearings(game),
    }
    return show_page(request, game, "today/page.html", **context)


@require_GET
@for_gm
def conditions(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "today/section.html", {"section": ConditionsSection(game)})


@require_POST
@for_gm
def preview(request: HttpRequest, game: Game) -> HttpResponse:
    if request.POST.get("day_and_step") != game.day_and_step:
        return changed(HttpResponse(status=HTTPStatus.NO_CONTENT))
    sections = Sections.posted(game, request.POST)
    revision = request.POST.get("revision", "")
    if not sections.faults():
        game, revision = _saved(request, game, sections.revised)
    context = _figures(game, _tab(game, request.POST.get("tab")))
    return show_page(
        request,
        game,
        "today/preview.html",
        faults=sections.faults(),
        revision=revision,
        **context,
    )


@require_POST
@for_gm
def redraw_plan(request: HttpRequest, game: Game) -> HttpResponse:
    """Save the plan and draw it again: on another tab, or with an amendment."""
    if request.POST.get("day_and_step") != game.day_and_step:
        return changed()
    sections = Sections.posted(game, request.POST)
    if sections.faults():
        return _as_typed(request, game, sections, _step_form(game, request.POST))
    amend = _AMENDMENTS.get(request.POST.get("amend", ""))

    def revised(campaign: Campaign) -> Plan:
        plan = sections.revised(campaign)
        if amend is None:
            return plan
        return amend(game.party, game.with_plan(plan).plan, game.ruleset, game.atlas)

    game, revision = _saved(request, game, revised)
    tab = _tab(game, request.POST.get("show") or request.POST.get("tab"))
    fresh = Sections.of_tab(game, tab, conditions="conditions" in sections)
    context = _panel(game, tab, fresh, _step_form(game, request.POST))
    return show_page(request, game, "today/redrawn.html", revision=revision, **context)


@require_POST
@for_gm
def take_step(request: HttpRequest, game: Game) -> HttpResponse:
    sections, form = Sections.posted(game, request.POST), PlanStepForm(game, request.POST)
    if not form.is_valid() or sections.faults():
        return _as_typed(request, game, sections, form)
    perform(game.pk, form.click(), form.action(sections))
    return changed()


@require_POST
@for_gm
def check_odds(request: HttpRequest, game: Game) -> HttpResponse:
    form = CallCheckForm(game, request.POST)
    return render(request, "today/odds.html", {"chances": form.is_valid() and form.chances()})


def _saved(
    request: HttpRequest, game: Game, revise: Callable[[Campaign], Plan]
) -> tuple[Game, str]:
    """The page moves on to the new revision only if that is nothing but its own change."""
    drawn = request.POST.get("revision", "")
    campaign = prepared(game, UnjournaledChange.of(revise_plan, revise))
    is_own = drawn == str(campaign.revision - 1)
    return game.with_plan(campaign.plan), str(campaign.revision) if is_own else drawn


def _tab(game: Game, name: str | None) -> Tab:
    return next((tab for tab in Tab if tab == name), None) or readers.natural_tab(game)


def _step_form(game: Game, shown: QueryDict) -> PlanStepForm:
    form = PlanStepForm(game)
    form.initial["days"] = shown.get("days", form.fields["days"].initial)
    return form


def _figures(game: Game, tab: Tab) -> dict[str, Any]:
    return {
        "tab": tab,
        "outlook": readers.read_outlook(game, tab),
        "members": read_members(game),
        "supplies": read_supplies(game),
    }


def _panel(game: Game, tab: Tab, sections: Sections, form: PlanStepForm) -> dict[str, Any]:
    return (
        _figures(game, tab)
        | {
            "tabs": list(Tab),
            "another_leg": readers.offers_another_leg(game, tab),
            "stage": readers.stage(game),
            "sections": sections,
            "step_form": form,
            "today": game.party.today,
            "interruption": readers.read_interruption(game),
        }
        | waiting_for_dice(game)
    )


def _as_typed(
    request: HttpRequest, game: Game, sections: Sections, form: PlanStepForm
) -> HttpResponse:
    tab = _tab(game, request.POST.get("tab"))
    context = _panel(game, tab, Sections(Sections.of_tab(game, tab) | sections), form)
    response = show_page(request, game, "today/redrawn.html", **context)
    response.status_code = HTTPStatus.UNPROCESSABLE_ENTITY
    return response
