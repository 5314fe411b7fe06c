from collections.abc import Callable
from typing import Any, cast

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from campaign.hosting import locks, watching
from campaign.web.access import forbid_players
from campaign.web.replies import HtmxRequest, signed_out

# These only read, and come too often to pay for a lock.
_UNLOCKED = ("/poll/", "/health/")
# Less than a page waits for its answer.
_SECONDS_FOR_A_RESTORE = 20


class TextGZipMiddleware(GZipMiddleware):
    """Pictures and campaign files are compressed already, and large."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith("text/"):
            return super().process_response(request, response)
        return response


class DatabaseGuardMiddleware:
    """Lets a request use the database only while it is the one on disk and no restore runs."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Not in __init__, after which a WSGI server may fork: locks do not pass to its workers.
        watching.begin()
        watching.check()
        is_read = request.method in ("GET", "HEAD")
        if is_read and request.path_info.endswith(_UNLOCKED):
            return self.get_response(request)
        # A change does not wait, as it was meant for the game that is being replaced.
        with locks.admitted(_SECONDS_FOR_A_RESTORE if is_read else 0):
            response = self.get_response(request)
        watching.check()
        return response


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        # Only a GM's page asks for these, though its browser may hold a player's link too.
        if cast(HtmxRequest, request).htmx.current_url:
            return signed_out()
        if request.resolver_match and "campaign_id" in request.resolver_match.kwargs:
            forbid_players(request, request.resolver_match.kwargs["campaign_id"])
        return super().handle_no_permission(request, view_func)
