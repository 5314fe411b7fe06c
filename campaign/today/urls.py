from django.urls import path

from campaign.today import views
from campaign.today.forms import moments, pursuits
from campaign.web.form_views import dialog

urlpatterns = [
    path("", views.dashboard, name="dashboard"),
    path("plan/", views.preview, name="preview"),
    path("plan/conditions/", views.conditions, name="conditions"),
    path("plan/rearrange/", views.rearrange, name="rearrange"),
    path("plan/step/", views.take_step, name="take_step"),
    path("check/", dialog(moments.CallCheckForm, "today/check.html"), name="call_check"),
    path("check/odds/", views.check_odds, name="check_odds"),
    path("short-rest/", dialog(moments.ShortRestForm), name="short_rest"),
    path("skip/", dialog(moments.SkipDaysForm), name="skip_days"),
    path("threat/", dialog(moments.ThreatForm), name="threat"),
    path("leads/<n:number>/", dialog(pursuits.LeadForm), name="lead"),
    path("projects/<n:number>/", dialog(pursuits.ProjectForm), name="project"),
]
