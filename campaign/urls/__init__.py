from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from campaign.views import accounts, campaigns, errors, play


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
    path("invitation/<slug:secret>/", accounts.invitation, name="invitation"),
    path("setup/<slug:secret>/", accounts.set_up, name="set_up"),
    path("enter/<slug:secret>/", accounts.enter, name="enter"),
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", accounts.change_password, name="change_password"),
    path("about/", accounts.about, name="about"),
    path("health/", errors.health, name="health"),
]

handler400 = errors.bad_request
handler500 = errors.server_error
