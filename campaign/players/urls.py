from django.urls import URLPattern, URLResolver, include, path

from campaign.players.forms import seats as forms
from campaign.players.views import play, seats
from campaign.web.form_views import dialog, one_click

_links = [
    path("", seats.players, name="players"),
    path("sharing/", one_click(forms.SharingForm), name="sharing"),
    path("curtain/", one_click(forms.CurtainForm), name="curtain"),
    path("every-link/", one_click(forms.EveryLinkForm), name="every_link"),
    path("party-link/", one_click(forms.PartyLinkForm), name="party_link"),
    path("<n:number>/", dialog(forms.SeatForm), name="seat"),
    path("<n:number>/replace/", one_click(forms.ReplaceLinkForm), name="replace_link"),
    path("<n:number>/remove/", one_click(forms.RemoveSeatForm), name="remove_seat"),
    path("invite/", seats.invite, name="invite"),
    path("invite/withdraw/", one_click(forms.WithdrawForm), name="withdraw"),
    path("gms/<n:number>/remove/", dialog(forms.RemoveGMForm), name="remove_gm"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("poll/", play.poll, name="poll"),
    path("players/", include(_links)),
    path("seats/<n:seat_id>/", include("campaign.players.seat_urls")),
]

site_patterns = [
    path("join/<slug:secret>/", play.take_seat, name="take_seat"),
    path("tables/", play.tables, name="tables"),
    path("shut-out/", play.shut_out, name="shut_out"),
]
