from django.urls import path

from campaign.today import views
from campaign.today.forms import dialogs, pursuits
from campaign.web.form_views import dialog, one_click

urlpatterns = [
    path("", views.dashboard, name="dashboard"),
    path("plan/", views.preview, name="preview"),
    path("plan/conditions/", views.conditions, name="conditions"),
    path("plan/rearrange/", views.redraw_plan, name="redraw_plan"),
    path("plan/step/", views.take_step, name="take_step"),
    path("check/", dialog(dialogs.CallCheckForm, "today/check.html"), name="call_check"),
    path("check/odds/", views.check_odds, name="check_odds"),
    path("short-rest/", dialog(dialogs.ShortRestForm), name="short_rest"),
    path("skip/", dialog(dialogs.SkipDaysForm), name="skip_days"),
    path("threat/", dialog(dialogs.ThreatForm), name="threat"),
    path("threat/show/", one_click(dialogs.ShowEncounterForm), name="show_encounter"),
    path("leads/<n:number>/", dialog(pursuits.LeadForm), name="lead"),
    path("projects/<n:number>/", dialog(pursuits.ProjectForm), name="project"),
]
