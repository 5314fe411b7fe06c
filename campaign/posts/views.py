from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign.posts.forms import PostForm
from campaign.web.access import View, for_gm
from campaign.web.game import Game


def post(kind: type[PostForm]) -> View:
    """The dialog, or as its choices change its preview alone. It remembers the markup."""

    @require_GET
    @for_gm
    def view(request: HttpRequest, game: Game, number: int = 0) -> HttpResponse:
        public = game.as_made_public()
        choices = request.GET or QueryDict(mutable=True)
        if not request.GET:
            choices.update(kind(public, None, number).usual())
            choices["markup"] = request.session.get("markup", "markdown")
        form = kind(public, choices, number)
        parts = form.parts() if form.is_valid() else []
        if parts:
            request.session["markup"] = form.cleaned_data["markup"]
        template = "posts/preview.html" if request.GET else "posts/dialog.html"
        return render(request, template, {"form": form, "parts": parts, "game": game})

    return view
