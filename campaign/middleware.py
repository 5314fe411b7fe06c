from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from campaign.views.access import forbid_players


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Sends the whole window to the sign-in page, where htmx would load it into a panel."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        if request.resolver_match and "campaign_id" in request.resolver_match.kwargs:
            forbid_players(request, request.resolver_match.kwargs["campaign_id"])
        if "HX-Request" in request.headers:
            return HttpResponseClientRedirect(reverse("sign_in"))
        return super().handle_no_permission(request, view_func)
