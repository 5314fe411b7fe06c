from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import trigger_client_event

from campaign.journal.writing import Stale
from campaign.posts.forms.base import PostForm
from campaign.posts.forms.marks import MarkForm, UnmarkForm
from campaign.web.access import View, for_gm
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from campaign.web.replies import performed


def post(kind: type[PostForm]) -> View:
    """The dialog, or as its choices change its preview alone. It remembers the markup and ticks."""

    @require_GET
    @for_gm
    def view(request: HttpRequest, game: Game, number: int = 0) -> HttpResponse:
        public = game.as_made_public()
        form = kind(public, request.GET or _opening(request, kind(public, None, number)), number)
        parts = form.parts() if form.is_valid() else []
        if request.GET and form.is_valid():
            _remember(request, form)
        template = "posts/preview.html" if request.GET else "posts/dialog.html"
        return render(request, template, {"form": form, "parts": parts, "game": game})

    return view


@require_POST
@for_gm
def mark(request: HttpRequest, game: Game) -> HttpResponse:
    return _marking(request, MarkForm(game, request.POST), "Marked as posted.")


@require_POST
@for_gm
def unmark(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    response = _marking(request, UnmarkForm(game, request.POST, number), "The mark is taken back.")
    return trigger_client_event(response, "unmarked")


def _marking(request: HttpRequest, form: ActionForm, done: str) -> HttpResponse:
    """The dialog stays open, and would hide a notice."""
    try:
        result = done if performed(form) else form.error_text
    except Stale as stale:
        result = str(stale)
    return render(request, "posts/mark.html", {"game": form.game, "result": result})


def _opening(request: HttpRequest, blank: PostForm) -> QueryDict:
    choices = QueryDict(mutable=True)
    choices.update(blank.usual())
    choices["markup"] = request.session.get("markup", "markdown")
    ticks = request.session.get(_ticks_key(blank), {})
    for name in type(blank)(blank.game, choices, blank.number).remembered_ticks():
        if name in ticks:
            choices[name] = "on" if ticks[name] else ""
    return choices


def _remember(request: HttpRequest, form: PostForm) -> None:
    ticks = {name: form.cleaned_data[name] for name in form.remembered_ticks()}
    request.session["markup"] = form.cleaned_data["markup"]
    request.session[_ticks_key(form)] = request.session.get(_ticks_key(form), {}) | ticks


def _ticks_key(form: PostForm) -> str:
    """Each kind of post has its own."""
    return f"ticks of {type(form).__name__}"
