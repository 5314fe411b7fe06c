"""A feature's `urlpatterns` lie under a campaign's address, and its `site_patterns` at the root."""

from django.urls import URLPattern, URLResolver, include, path

from campaign.accounts import urls as accounts
from campaign.campaigns import urls as campaigns
from campaign.players import urls as players
from campaign.web import errors

# Polls and Today are asked for most, so they are tried first.
_in_a_campaign = [
    path("", include("campaign.players.urls")),
    path("", include("campaign.today.urls")),
    path("", include("campaign.history.urls")),
    path("", include("campaign.party.urls")),
    path("", include("campaign.world.urls")),
    path("", include("campaign.weather.urls")),
    path("", include("campaign.caves.urls")),
    path("", include("campaign.sites.urls")),
    path("", include("campaign.dice.urls")),
    path("", include("campaign.posts.urls")),
    path("", include("campaign.forecast.urls")),
    path("", include("campaign.reference.urls")),
    path("", include("campaign.custom.urls")),
    path("", include("campaign.transfer.urls")),
    path("", include("campaign.campaigns.urls")),
    path("", include("campaign.setting_file.urls")),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("campaigns/<n:campaign_id>/", include(_in_a_campaign)),
    path("health/", errors.health, name="health"),
    *accounts.site_patterns,
    *campaigns.site_patterns,
    *players.site_patterns,
]

handler400 = errors.bad_request
handler500 = errors.server_error
