from django.urls import path
from django.views.decorators.http import require_GET

from campaign.history.forms.journal import CorrectionForm, RevealForm, ShowNarrationForm
from campaign.history.forms.undoing import RedoForm, TakeBackForm, UndoForm
from campaign.history.views import journal, undoing
from campaign.web.access import for_gm
from campaign.web.form_views import dialog, one_click

urlpatterns = [
    path("journal/", journal.journal, name="journal"),
    path("journal/charts/", require_GET(for_gm(journal.charts)), name="charts"),
    path("days/<n:number>/write/", journal.write_up, name="write_up"),
    path("days/<n:number>/correct/", dialog(CorrectionForm), name="correct"),
    path("days/<n:number>/show/", one_click(ShowNarrationForm), name="show_narration"),
    path("days/<n:number>/secrets/", dialog(RevealForm), name="reveal"),
    path("entries/<n:number>/undo/", undoing.button(UndoForm), name="undo"),
    path("entries/<n:number>/die/", undoing.change_die, name="change_die"),
    path("undos/<n:number>/redo/", undoing.button(RedoForm), name="redo"),
    path("map/take-back/", undoing.button(TakeBackForm), name="take_back_map"),
]
