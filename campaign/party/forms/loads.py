from django import forms

from campaign.journal.edits import Edit
from campaign.party.actions.gear import EvenLoads
from campaign.web.forms import ConfirmedForm


class EvenLoadsForm(ConfirmedForm):
    pooling = forms.BooleanField(required=False)

    def action(self) -> Edit:
        return EvenLoads(self.game.setting_out, self.cleaned_data["pooling"])
