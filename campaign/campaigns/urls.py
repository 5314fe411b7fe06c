from django.urls import path

from campaign.campaigns.forms.campaigns import TerrainForm
from campaign.campaigns.views import campaigns, settings
from campaign.web.form_views import dialog

urlpatterns = [
    path("settings/", settings.settings, name="settings"),
    path("settings/preset/", settings.preset, name="preset"),
    path("settings/reset/", settings.reset, name="reset_rules"),
    path("settings/terrains/<n:number>/", dialog(TerrainForm), name="terrain"),
    path("supplies/stop-tracking/", settings.stop_tracking, name="stop_tracking"),
    path("delete/", campaigns.delete, name="delete_campaign"),
]

site_patterns = [
    path("", campaigns.home, name="home"),
    path("sample/", campaigns.start_sample, name="start_sample"),
    path("load/", campaigns.load, name="load"),
]
