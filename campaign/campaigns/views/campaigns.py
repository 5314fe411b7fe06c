"""Starting, loading and deleting campaigns."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaign.campaigns.actions import campaigns, sample
from campaign.campaigns.actions.sample_barrow import start_barrow
from campaign.campaigns.forms.archives import DeleteForm, LoadForm
from campaign.campaigns.forms.campaigns import NewCampaignForm
from campaign.transfer.actions import archives
from campaign.web.access import for_gm, held_seats, signed_in_gm
from campaign.web.game import Game
from campaign.web.replies import posted, sent_to, show_form
from rules.core.errors import Refused


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("tables" if held_seats(request).exists() else "sign_in")
    form = NewCampaignForm(posted(request))
    if form.is_valid():
        name = form.cleaned_data["name"]
        return redirect(campaigns.start_campaign(signed_in_gm(request), name, **form.start()))
    return _home(request, form=form)


@require_POST
def start_sample(request: HttpRequest) -> HttpResponse:
    start = start_barrow if request.POST.get("sample") == "barrow" else sample.start_sample
    return redirect(start(signed_in_gm(request)))


@require_http_methods(["GET", "POST"])
def load(request: HttpRequest) -> HttpResponse:
    form = LoadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            campaign = archives.load_campaign(signed_in_gm(request), form.cleaned_data["file"])
        except Refused as refusal:
            form.refuse(refusal)
        else:
            messages.success(request, "The campaign is loaded. Its players need new links.")
            return redirect(campaign)
    response = _home(request, load_form=form)
    response.status_code = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return response


@require_http_methods(["GET", "POST"])
@for_gm
def delete(request: HttpRequest, game: Game) -> HttpResponse:
    if (founder := game.campaign.founder) != request.user:
        raise Refused(f"Only {founder.username}, who founded this campaign, can delete it.")
    form = DeleteForm(game, posted(request))
    if not form.is_valid():
        return show_form(request, form, "campaigns/settings/delete.html")
    campaigns.delete_campaign(game.pk)
    messages.success(request, f"{game.campaign.name} is deleted.")
    return sent_to(request, reverse("home"))


def _home(request: HttpRequest, **forms: Any) -> HttpResponse:
    theirs = signed_in_gm(request).campaigns.select_related("party").order_by("-changed_at")
    context = {"campaigns": theirs, "plays": held_seats(request).exists()}
    blank = {"form": NewCampaignForm(), "load_form": LoadForm()}
    return render(request, "campaigns/page.html", context | blank | forms)
