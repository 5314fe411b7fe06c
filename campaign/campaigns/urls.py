from django.urls import URLPattern, URLResolver, include, path

from campaign.campaigns.forms.campaigns import CampaignForm
from campaign.campaigns.forms.house_rules import TOPICS
from campaign.campaigns.forms.rules_post import RulesPostForm
from campaign.campaigns.forms.terrains import DeleteTerrainForm, TerrainForm
from campaign.campaigns.views import campaigns, settings
from campaign.posts.views import post
from campaign.web.form_views import dialog

_CHANGES = "campaigns/settings/changes.html"

_terrain = [
    path("", dialog(TerrainForm, "campaigns/settings/terrain.html"), name="terrain"),
    path("delete/", dialog(DeleteTerrainForm), name="delete_terrain"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("settings/", settings.settings, name="settings"),
    path("settings/campaign/", dialog(CampaignForm, _CHANGES), name="name_and_date"),
    *(
        path(f"settings/{route.replace('_', '-')}/", dialog(form, _CHANGES), name=route)
        for route, form in TOPICS.items()
    ),
    path("settings/preset/", settings.preset, name="preset"),
    path("settings/reset/", settings.reset, name="reset_rules"),
    path("settings/terrains/<n:number>/", include(_terrain)),
    path("posts/rules/", post(RulesPostForm), name="post_rules"),
    path("supplies/stop-tracking/", settings.stop_tracking, name="stop_tracking"),
    path("delete/", campaigns.delete, name="delete_campaign"),
]

site_patterns = [
    path("", campaigns.home, name="home"),
    path("sample/", campaigns.start_sample, name="start_sample"),
    path("load/", campaigns.load, name="load"),
]
