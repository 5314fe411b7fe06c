from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from campaign.actions import campaigns, sample
from campaign.forms.campaigns import NewCampaignForm, SettingsForm, TerrainForm
from campaign.readers.game import Game
from campaign.readers.reference import read_reference
from campaign.views.access import for_gm, held_seats, signed_in_gm
from campaign.views.replies import DIALOG, carried_out, changed, posted, show_form, show_page


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("tables" if held_seats(request).exists() else "sign_in")
    gm = signed_in_gm(request)
    form = NewCampaignForm(posted(request))
    if form.is_valid():
        name, feet = form.cleaned_data["name"], form.cleaned_data["feet"] or 0
        return redirect(
            campaigns.start_campaign(gm, name, day=form.today(), feet=feet, calendar=form.calendar)
        )
    theirs = gm.campaigns.select_related("party").order_by("-changed_at")
    return render(
        request,
        "campaigns/page.html",
        {"form": form, "campaigns": theirs, "plays": held_seats(request).exists()},
    )


@require_POST
def start_sample(request: HttpRequest) -> HttpResponse:
    return redirect(sample.start_sample(signed_in_gm(request)))


@for_gm
def settings(request: HttpRequest, game: Game) -> HttpResponse:
    form = SettingsForm(game, posted(request))
    if not form.is_valid():
        return show_page(request, game, "settings/page.html", form=form)
    campaigns.configure(game.pk, form.cleaned_data["name"], form.calendar, **form.settings())
    messages.success(request, "The settings are saved. They apply from now on.")
    return redirect("settings", game.pk)


@for_gm
def terrain(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    form = TerrainForm(game, posted(request), number)
    if carried_out(form, lambda: campaigns.save_terrain(game.pk, form.terrain())):
        return changed()
    return show_form(request, form, DIALOG)


@require_POST
@for_gm
def stop_tracking(request: HttpRequest, game: Game) -> HttpResponse:
    campaigns.stop_tracking_supplies(game.pk)
    messages.success(request, "Food and water are not tracked. Settings can turn that back on.")
    return changed()


@require_GET
@for_gm
def reference(request: HttpRequest, game: Game) -> HttpResponse:
    return show_page(request, game, "reference/page.html", **read_reference(game.ruleset))
