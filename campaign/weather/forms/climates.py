"""Adding, renaming, resetting and deleting a climate."""

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.weather.actions import climates
from campaign.weather.forms.choosing import climate_choices
from campaign.weather.forms.subjects import SubjectForm
from campaign.web.fields import TextField
from campaign.web.forms import ActionForm


class AddClimateForm(ActionForm):
    title = "Add a climate"
    button = "Add"

    name = TextField()

    def prepare(self) -> None:
        self.fields["like"] = forms.ChoiceField(
            label="Start with the tables of",
            choices=climate_choices(self.ruleset),
            initial=self.ruleset.climate_key,
        )

    def action(self) -> UnjournaledChange:
        data = self.cleaned_data
        return UnjournaledChange.of(climates.copy_climate, data["like"], data["name"])


class RenameClimateForm(SubjectForm):
    name = TextField()

    def prepare(self) -> None:
        self.climate = climates.find_climate(self.ruleset, self.subject.get("climate", ""))
        self.title, self.initial["name"] = f"Rename {self.climate.name}", self.climate.name

    def action(self) -> UnjournaledChange:
        name = self.cleaned_data["name"]
        return UnjournaledChange.of(climates.rename_climate, self.climate.key, name)


class ResetClimateForm(ActionForm):
    notice = "It has its stock tables again."

    climate = forms.CharField()

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(climates.reset_climate, self.cleaned_data["climate"])


class DeleteClimateForm(ActionForm):
    climate = forms.CharField()

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(climates.delete_climate, self.cleaned_data["climate"])
