"""Choosing a preset, for a new campaign or one under way."""

from typing import Any

from django import forms

from campaign.campaigns.actions import campaigns
from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import choice
from campaign.web.form_layout import Text, one_column
from campaign.web.forms import ActionForm
from campaign.words.rulesets import PRESETS
from rules.state.ruleset import (
    Preset,
)
from rules.systems.games import obstacle_to_switching

_NO_PRESET = "Choose one of the presets."


def preset_field(**options: Any) -> forms.TypedChoiceField:
    labels = {each: f"{each.label}: {difference}" for each, difference in PRESETS.items()}
    return choice(Preset, labels=labels, label="Rules", widget=forms.RadioSelect, **options)


class PresetForm(ActionForm):
    title, button = "Choose a preset", "Use this preset"
    only_sets_values = True
    preset = preset_field(error_messages=dict.fromkeys(("required", "invalid_choice"), _NO_PRESET))

    def prepare(self) -> None:
        del self.fields["token"]
        now = self.initial["preset"] = self.ruleset.preset
        self.obstacles = {each: obstacle_to_switching(self.party, now, each) for each in Preset}
        # The field still takes the others, so that a page left open is told why not.
        widget = self.fields["preset"].widget
        widget.choices = [each for each in widget.choices if not self.obstacles[each[0]]]

    def layout(self) -> list[Any]:
        note = "House rules carry over. Days already played keep their results."
        obstacles = dict.fromkeys(filter(None, self.obstacles.values()))
        return [one_column("preset"), *(Text(each, "quiet mb-2") for each in (note, *obstacles))]

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(campaigns.choose_preset, self.cleaned_data["preset"])
