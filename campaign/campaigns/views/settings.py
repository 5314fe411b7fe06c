"""A campaign's settings and house rules."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.campaigns.actions import campaigns
from campaign.campaigns.forms.campaigns import SettingsForm
from campaign.campaigns.forms.house_rules import PresetForm
from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, posted, prepared, show_page
from rules.core.errors import Refused
from rules.state import presets


@for_gm
def settings(request: HttpRequest, game: Game) -> HttpResponse:
    form = SettingsForm(game, posted(request))
    if form.is_valid():
        name, rules = form.cleaned_data["name"], form.settings()
        prepared(game, UnjournaledChange.of(campaigns.configure, name, form.calendar, **rules))
        return _saved(request, game, "The settings are saved. They apply from now on.")
    if form.errors:
        messages.error(request, "Nothing is saved yet: a setting is marked in red.")
    altered = presets.altered_terrains(game.ruleset)
    return show_page(
        request,
        game,
        "campaigns/settings/page.html",
        form=form,
        preset_form=PresetForm(game),
        altered=altered,
    )


@require_POST
@for_gm
def preset(request: HttpRequest, game: Game) -> HttpResponse:
    form = PresetForm(game, request.POST)
    if not form.is_valid():
        messages.error(request, "Choose one of the presets.")
        return redirect("settings", game.pk)
    edition = form.cleaned_data["preset"]
    prepared(game, UnjournaledChange.of(campaigns.choose_preset, edition))
    return _saved(request, game, f"From now on, the rules are {edition.label}.")


@require_POST
@for_gm
def reset(request: HttpRequest, game: Game) -> HttpResponse:
    everything = (*presets.SETTINGS, *presets.STOCK_TERRAINS)
    names = everything if "everything" in request.POST else request.POST.getlist("reset")
    try:
        prepared(game, UnjournaledChange.of(campaigns.reset_rules, names))
    except Refused as refusal:
        messages.error(request, f"Nothing is reset. {refusal}")
        return redirect("settings", game.pk)
    return _saved(request, game, f"Reset to {game.ruleset.preset.label}, from now on.")


@require_POST
@for_gm
def stop_tracking(request: HttpRequest, game: Game) -> HttpResponse:
    prepared(game, UnjournaledChange.of(campaigns.set_rules, tracks_supplies=False))
    messages.success(request, "Food and water are not tracked. Settings can turn that back on.")
    return changed()


def _saved(request: HttpRequest, game: Game, notice: str) -> HttpResponse:
    messages.success(request, notice)
    return redirect("settings", game.pk)
