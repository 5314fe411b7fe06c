from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.weather import words
from campaign.weather.actions import mismatches
from campaign.weather.readers import read_remark
from campaign.web.forms import ActionForm
from rules.core.errors import Refused
from rules.survival.mismatches import WrongGround


class MismatchForm(ActionForm):
    """`about` is the key of the mismatch that the plan showed."""

    about = forms.CharField()
    answer = forms.ChoiceField(choices=[(each, each) for each in ("fit", "region", "keep")])

    def action(self) -> UnjournaledChange:
        remark, answer = read_remark(self.game), self.cleaned_data["answer"]
        if remark is None or remark.found.key != self.cleaned_data["about"]:
            raise Refused("The plan or the climate has changed since then.")
        if answer == "keep" or not isinstance(found := remark.found, WrongGround):
            return UnjournaledChange.of(mismatches.accept, remark.found)
        self.notice = words.climate_taken(found.fitting, self.party.day, self.ruleset)
        if answer == "region":
            return UnjournaledChange.of(mismatches.make_region_of_terrain, found)
        return UnjournaledChange.of(mismatches.use_fitting_climate, found, remark.region)
