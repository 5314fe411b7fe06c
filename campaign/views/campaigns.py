from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaign.actions import campaigns, sample
from campaign.forms.campaigns import NewCampaignForm
from campaign.views.access import held_seats, signed_in_gm
from campaign.views.replies import posted


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("tables" if held_seats(request).exists() else "sign_in")
    gm = signed_in_gm(request)
    form = NewCampaignForm(posted(request))
    if form.is_valid():
        return redirect(campaigns.start_campaign(gm, form.cleaned_data["name"], **form.start()))
    theirs = gm.campaigns.select_related("party").order_by("-changed_at")
    return render(
        request,
        "campaigns/page.html",
        {"form": form, "campaigns": theirs, "plays": held_seats(request).exists()},
    )


@require_POST
def start_sample(request: HttpRequest) -> HttpResponse:
    return redirect(sample.start_sample(signed_in_gm(request)))
