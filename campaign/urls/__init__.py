from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from campaign.accounts import views
from campaign.campaigns.views import campaigns
from campaign.players.views import play
from campaign.web import errors


class NumberConverter(IntConverter):
    """Small enough for any database's integer column."""

    regex = "[0-9]{1,9}"


register_converter(NumberConverter, "n")

urlpatterns = [
    path("", campaigns.home, name="home"),
    path("sample/", campaigns.start_sample, name="start_sample"),
    path("load/", campaigns.load, name="load"),
    path("campaigns/<n:campaign_id>/", include("campaign.urls.gm")),
    path("campaigns/<n:campaign_id>/seats/<n:seat_id>/", include("campaign.urls.seat")),
    path("campaigns/<n:campaign_id>/poll/", play.poll, name="poll"),
    path("join/<slug:secret>/", play.take_seat, name="take_seat"),
    path("tables/", play.tables, name="tables"),
    path("shut-out/", play.shut_out, name="shut_out"),
    path("invitation/<slug:secret>/", views.invitation, name="invitation"),
    path("setup/<slug:secret>/", views.set_up, name="set_up"),
    path("enter/<slug:secret>/", views.enter, name="enter"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", views.change_password, name="change_password"),
    path("about/", views.about, name="about"),
    path("health/", errors.health, name="health"),
]

handler400 = errors.bad_request
handler500 = errors.server_error
