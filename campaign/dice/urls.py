from django.urls import path

from campaign.dice import forms, views
from campaign.web.access import for_gm
from campaign.web.form_views import dialog, one_click

urlpatterns = [
    path("dice/", for_gm(views.roll), name="roll"),
    path("dice/all/", dialog(forms.AllRollsForm, "dice/all_rolls.html"), name="all_rolls"),
    path("dice/rest/", one_click(forms.RollTheRestForm), name="roll_the_rest"),
    path("dice/call-off/", one_click(forms.CallOffForm), name="call_off"),
]
