"""Views for the many forms that come to one action. The routes say which form goes where."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods, require_POST

from campaign.web.access import View, for_gm
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from campaign.web.previews import PreviewForm, SourceForm, with_long_fields
from campaign.web.replies import DIALOG, announce, changed, performed, posted, refused, show_form

Guard = Callable[[Any], View]
FormMaker = Callable[..., ActionForm]
_OUT_OF_BAND = mark_safe('hx-swap-oob="true"')


def by_system(**kinds: type[ActionForm]) -> FormMaker:
    """For a dialog of which each game system, by its key, has its own."""
    return lambda game, *arguments: kinds[game.system.key](game, *arguments)


def dialog(kind: FormMaker, template: str = DIALOG, *, guard: Guard = for_gm) -> View:
    """A form that loads on demand, and comes back with its errors until it is right."""

    @require_http_methods(["GET", "POST"])
    @guard
    def view(request: HttpRequest, game: Game, number: int = 0) -> HttpResponse:
        form = kind(game, posted(request), number, request.FILES)
        given = {*form.from_address, *(field.name for field in form.hidden_fields())}
        form.initial.update({name: request.GET[name] for name in given & request.GET.keys()})
        if not performed(form):
            return show_form(request, form, template)
        announce(request, form)
        if "again" in request.POST:
            following = kind(game.read_again(), None, number)
            following.initial.update({name: request.POST.get(name) for name in form.carried_over})
            return changed(show_form(request, following, template, added=form.confirmation()))
        return changed()

    return view


def in_place(kind: type[ActionForm], *, guard: Guard = for_gm) -> View:
    """A one-field editor that opens where its figure is shown."""
    return dialog(kind, "web/dialogs/in_place.html", guard=guard)


def one_click(kind: type[ActionForm], *, guard: Guard = for_gm) -> View:
    """A button that needs nothing typed."""

    @require_POST
    @guard
    def view(request: HttpRequest, game: Game, number: int = 0) -> HttpResponse:
        form = kind(game, request.POST, number)
        if not performed(form):
            return refused(request, form)
        announce(request, form)
        return changed()

    return view


def previewed(source: type[SourceForm], preview: type[PreviewForm[Any]]) -> View:
    """An import. Its source is read and shown, and saved only when the GM has seen it."""

    @require_http_methods(["GET", "POST"])
    @for_gm
    def view(request: HttpRequest, game: Game) -> HttpResponse:
        data = with_long_fields(request)
        if "read" not in data:
            first = source(game, data if request.method == "POST" else None, 0, request.FILES)
            if first.is_valid():
                return _show_preview(request, preview.guessed_from(first))
            return show_form(request, first, first.template)
        form = preview(game, data)
        if "back" in request.POST:
            first = source(game)
            first.initial["text"] = form.pasted
            return show_form(request, first, first.template)
        if "preview" in request.POST or not performed(form):
            return _show_preview(request, form)
        messages.success(request, form.confirmation())
        return changed()

    return view


def _show_preview(request: HttpRequest, form: PreviewForm[Any]) -> HttpResponse:
    redrawn = _OUT_OF_BAND if "preview" in request.POST else ""
    return show_form(request, form, form.template, redrawn=redrawn)
