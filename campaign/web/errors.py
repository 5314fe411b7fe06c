"""Pages for when something is wrong, and the check that nothing is."""

import sys
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig, TooManyFilesSent
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.hosting.troubles import Unavailable, trouble_behind
from campaign.models import Campaign
from campaign.parsing.text import MEGABYTE, MOST_TEXT
from campaign.web.replies import is_htmx, signed_out
from rules.core import limits


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if is_htmx(request) and settings.SESSION_COOKIE_NAME not in request.COOKIES:
        return signed_out()
    return render(request, "web/errors/expired.html", status=HTTPStatus.FORBIDDEN)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django reports a session that could not be written as a bad request."""
    if isinstance(exception, RequestDataTooBig | TooManyFilesSent):
        return _too_large(request, exception)
    return _storage_trouble(request, exception) or defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path == reverse("health"):
        return _unhealthy()
    return _storage_trouble(request, sys.exception()) or defaults.server_error(request)


@require_safe
@never_cache
@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    try:
        Campaign.objects.exists()
    except DatabaseError:
        return _unhealthy()
    return HttpResponse("ok\n", "text/plain")


def _too_large(request: HttpRequest, error: Exception) -> HttpResponse:
    limit = f"That is over {MOST_TEXT // MEGABYTE} MB of text, which is the most that is read."
    if isinstance(error, TooManyFilesSent):
        limit = f"Choose at most {limits.CHARACTERS} files at a time."
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return render(request, "web/errors/too_large.html", {"limit": limit}, status=status)


def _unhealthy() -> HttpResponse:
    return HttpResponse("no database\n", "text/plain", HTTPStatus.SERVICE_UNAVAILABLE)


def _storage_trouble(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """Drawn without the request, whose visitor could only be looked up in the database."""
    if trouble := trouble_behind(error):
        advice = error.advice if isinstance(error, Unavailable) else None
        context = {"trouble": trouble, "advice": advice, "is_change": request.method == "POST"}
        page = render_to_string("web/errors/storage.html", context)
        return HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return None
