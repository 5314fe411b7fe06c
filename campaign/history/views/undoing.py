"""Undo, Back to here, Redo and changing a die, any of which may ask first."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST

from campaign.history.forms.undoing import AskingForm, DieForm
from campaign.journal.questions import Unanswered
from campaign.web.access import View, for_gm
from campaign.web.game import Game
from campaign.web.replies import changed, performed, posted, refused, show_form


def button(kind: type[AskingForm]) -> View:
    """Its action says what it has done."""

    @require_POST
    @for_gm
    def view(request: HttpRequest, game: Game, number: int = 0) -> HttpResponse:
        form = kind(game, request.POST, number)
        try:
            if not performed(form):
                return refused(request, form)
        except Unanswered as unanswered:
            return _ask(request, form, unanswered)
        messages.success(request, form.result)
        return changed()

    return view


@require_http_methods(["GET", "POST"])
@for_gm
def change_die(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    form = DieForm(game, posted(request), number)
    form.show(request.GET.get("key", ""))
    try:
        return changed() if performed(form) else show_form(request, form, "history/die.html")
    except Unanswered as unanswered:
        return _ask(request, form, unanswered)


def _ask(request: HttpRequest, form: AskingForm, unanswered: Unanswered) -> HttpResponse:
    question = unanswered.question
    again = form.to_send_again() | {"agreed": question.key}
    return show_form(request, form, "history/question.html", question=question, again=again)
