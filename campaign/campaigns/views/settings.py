"""A campaign's settings and house rules."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from campaign.campaigns.actions import campaigns
from campaign.campaigns.forms import overview
from campaign.campaigns.forms.campaigns import AllSettingsForm
from campaign.campaigns.forms.presets import PresetForm
from campaign.journal.unjournaled import UnjournaledChange
from campaign.weather.words import campaign_climate
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import (
    DIALOG,
    changed,
    is_htmx,
    performed,
    posted,
    prepared,
    show_form,
    show_page,
)
from campaign.words.rulesets import PRESETS
from rules.core.errors import Refused
from rules.state import presets
from rules.systems.house_rules import altered_terrains


@for_gm
def settings(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "POST":
        _save_all(request, game)
        return redirect("settings", game.pk)
    return show_page(
        request,
        game,
        "campaigns/settings/page.html",
        topics=overview.topics(game),
        house_rules=overview.house_rules(game),
        climate=campaign_climate(game.ruleset),
        altered=altered_terrains(game.ruleset),
        preset_in_brief=PRESETS[game.ruleset.preset],
    )


def _save_all(request: HttpRequest, game: Game) -> None:
    data = request.POST.copy()
    # The whole form always has the name. Anything less leaves alone what it does not mention.
    if "name" not in data:
        data.setdefault("changed", " ".join(data))
    form = AllSettingsForm(game, data)
    if performed(form):
        messages.success(request, "The settings are saved. They apply from now on.")
    else:
        faults = (f"{field.label}: {error}" for field in form for error in field.errors)
        messages.error(request, " ".join(["Nothing is saved.", *faults]))


@require_http_methods(["GET", "POST"])
@for_gm
def preset(request: HttpRequest, game: Game) -> HttpResponse:
    form = PresetForm(game, posted(request))
    if not form.is_bound:
        return show_form(request, form, DIALOG)
    if performed(form):
        messages.success(
            request, f"From now on, the rules are {form.cleaned_data['preset'].label}."
        )
    else:
        messages.error(request, form.error_text)
    return _back(request, game)


@require_POST
@for_gm
def reset(request: HttpRequest, game: Game) -> HttpResponse:
    everything = (*presets.SETTINGS, *presets.STOCK_TERRAINS)
    names = everything if "everything" in request.POST else request.POST.getlist("reset")
    try:
        prepared(game, UnjournaledChange.of(campaigns.reset_rules, names))
    except Refused as refusal:
        messages.error(request, f"Nothing is reset. {refusal}")
    else:
        messages.success(request, f"Reset to {game.ruleset.preset.label}, from now on.")
    return _back(request, game)


@require_POST
@for_gm
def stop_tracking(request: HttpRequest, game: Game) -> HttpResponse:
    prepared(game, UnjournaledChange.of(campaigns.set_rules, tracks_supplies=False))
    messages.success(request, "Food and water are not tracked. Settings can turn that back on.")
    return changed()


def _back(request: HttpRequest, game: Game) -> HttpResponse:
    return changed() if is_htmx(request) else redirect("settings", game.pk)
