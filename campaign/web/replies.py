"""How views answer htmx. After a change, the page hears `changed` and fetches itself again."""

from http import HTTPStatus
from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event
from django_htmx.middleware import HtmxDetails

from campaign.journal.edits import Edit
from campaign.journal.executor import perform
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.withheld import refusal_as_known
from campaign.journal.writing import Click, Stale
from campaign.web.forms import ActionForm, GameForm
from campaign.web.game import Game
from rules.core.errors import Refused

DIALOG = "web/dialogs/form.html"


class HtmxRequest(HttpRequest):
    """A request as django-htmx's middleware leaves it."""

    htmx: HtmxDetails


def is_htmx(request: HttpRequest) -> bool:
    return bool(cast(HtmxRequest, request).htmx)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def changed(response: HttpResponse | None = None) -> HttpResponse:
    """With no response to show, the change is complete and any dialog closes."""
    if response is None:
        response = trigger_client_event(HttpResponse(status=HTTPStatus.NO_CONTENT), "finished")
    return trigger_client_event(response, "changed")


def sent_to(request: HttpRequest, address: str) -> HttpResponse:
    """Moves the whole window, where htmx would load the new page into a panel."""
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


def signed_out() -> HttpResponse:
    """The page stays as it is, with what was typed, and offers to sign in again."""
    return HttpResponse(status=HTTPStatus.UNAUTHORIZED)


def turned_down(request: HttpRequest, refusal: Refused) -> HttpResponse:
    level = messages.INFO if isinstance(refusal, Stale) else messages.ERROR
    messages.add_message(request, level, str(refusal))
    return changed()


def refused(request: HttpRequest, form: GameForm) -> HttpResponse:
    """For a form that is only a button, and has nowhere to show its errors."""
    messages.error(request, form.error_text)
    return changed()


def show_form(request: HttpRequest, form: GameForm, template: str, **context: Any) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, template, {"form": form, "game": form.game, **context}, status=status)


def performed(form: ActionForm) -> bool:
    """Carry out a valid form's action. What the rules refuse becomes an error on it."""
    if not form.is_valid():
        return False
    game, action = form.game, None
    try:
        action = form.action()
        form.result = perform(game.pk, form.click(), action)
    except Stale:
        raise
    except Refused as refusal:
        if game.seat and isinstance(action, Edit):
            refusal = refusal_as_known(refusal, action, game.party, game.campaign)
        form.refuse(refusal)
    return not form.errors


def announce(request: HttpRequest, form: ActionForm) -> None:
    if announcement := form.announcement():
        messages.success(request, announcement)


def prepared(game: Game, change: UnjournaledChange) -> Any:
    """For a request with no token, as one that only sets values needs none."""
    return perform(game.pk, Click(game.author), change)


def download(content: bytes, game: Game, name: str, content_type: str) -> HttpResponse:
    """A file whose name begins with the campaign's."""
    filename = f"{slugify(game.campaign.name, allow_unicode=True) or 'campaign'}-{name}"
    disposition = content_disposition_header(as_attachment=True, filename=filename) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def show_page(request: HttpRequest, game: Game, template: str, **context: Any) -> HttpResponse:
    return render(request, template, {"game": game, "campaign": game.campaign, **context})
