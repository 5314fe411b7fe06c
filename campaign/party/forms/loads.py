from django import forms

from campaign.journal.edits import Edit
from campaign.party.actions.gear import EvenLoads
from campaign.web.forms import ActionForm


class EvenLoadsForm(ActionForm):
    pooling = forms.BooleanField(required=False)

    @property
    def notice(self) -> str:  # type: ignore[override]
        return self.confirmation()

    def action(self) -> Edit:
        return EvenLoads(self.game.setting_out, self.cleaned_data["pooling"])
