from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from campaign.accounts import actions
from campaign.accounts.forms import PasswordForm, SetupForm, SignInForm
from campaign.models import Link, User
from campaign.web.access import signed_in_gm
from campaign.web.replies import posted
from rules.core.errors import Refused

sign_in = LoginView.as_view(
    form_class=SignInForm,
    template_name="accounts/sign_in.html",
    redirect_authenticated_user=True,
    extra_context={"has_gm": User.objects.exists},
)


@login_not_required
@sensitive_post_parameters()
def set_up(request: HttpRequest, secret: str) -> HttpResponse:
    get_object_or_404(Link.objects.opened_by(secret), purpose=Link.Purpose.SETUP)
    form = SetupForm(posted(request))
    if not form.is_valid():
        return render(request, "accounts/set_up.html", {"form": form})
    data = form.cleaned_data
    try:
        _sign_in(request, actions.claim_server(secret, data["username"], data["password1"]))
    except Refused as refusal:
        raise Http404 from refusal
    return redirect("home")


@login_not_required
@sensitive_post_parameters()
def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    """Only sending the form spends the link, so a chat program's preview does not."""
    invitations = Link.objects.opened_by(secret).filter(campaign__isnull=False)
    link = get_object_or_404(invitations)
    is_co_gm = link.purpose == Link.Purpose.CO_GM
    gm = signed_in_gm(request) if request.user.is_authenticated else None
    form = SetupForm(posted(request))
    try:
        if gm and is_co_gm and request.method == "POST":
            actions.accept_invitation(link, gm)
        elif gm is None and form.is_valid():
            name, password = form.cleaned_data["username"], form.cleaned_data["password1"]
            _sign_in(request, actions.accept_invitation(link, None, name, password))
        else:
            return render(request, "accounts/invitation.html", {"form": form, "is_co_gm": is_co_gm})
    except Refused as refusal:
        raise Http404 from refusal
    return redirect("dashboard", link.campaign_id) if is_co_gm else redirect("home")


@login_not_required
def enter(request: HttpRequest, secret: str) -> HttpResponse:
    link = get_object_or_404(Link.objects.opened_by(secret), purpose=Link.Purpose.SIGN_IN)
    _sign_in(request, link.user)
    return redirect(signed_in_gm(request).campaigns.first() or "home")


@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    gm = signed_in_gm(request)
    form = PasswordForm(gm, posted(request))
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    actions.change_password(gm, form.cleaned_data["new_password1"])
    update_session_auth_hash(request, gm)
    messages.success(
        request,
        "Your password is changed. Other browsers are signed out, and unused invitations to your "
        "campaigns are withdrawn.",
    )
    return redirect("home")


@login_not_required
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/about.html")


def _sign_in(request: HttpRequest, gm: User | None) -> None:
    login(request, gm, "django.contrib.auth.backends.ModelBackend")
