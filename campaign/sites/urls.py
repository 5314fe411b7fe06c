from django.urls import include, path

from campaign.sites import forms, views
from campaign.web.form_views import dialog, one_click

_site = [
    path("", views.site, name="site"),
    path("new/", dialog(forms.NewSiteForm), name="new_site"),
    path("light/", one_click(forms.LightForm), name="strike_light"),
    path("<n:number>/enter/", views.enter, name="enter_site"),
    path("<n:number>/leave/", one_click(forms.LeaveForm), name="leave_site"),
    path("<n:number>/turn/", one_click(forms.NextTurnForm), name="next_turn"),
    path("<n:number>/turns/", dialog(forms.SeveralTurnsForm), name="several_turns"),
    path("<n:number>/noise/", one_click(forms.NoiseForm), name="make_noise"),
]

urlpatterns = [path("site/", include(_site))]
