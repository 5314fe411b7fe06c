"""The campaign's climate, and its seasons."""

from typing import Any

from django import forms
from django.utils.text import capfirst

from campaign.journal.unjournaled import UnjournaledChange
from campaign.weather import words
from campaign.weather.actions import climates
from campaign.weather.readers import read_season
from campaign.web.form_layout import Text, row
from campaign.web.forms import ActionForm
from rules.state.ruleset import DiceClimate, Ruleset
from rules.survival import seasons
from rules.survival.climates import climates_in_use, climates_of

_DICE = "d20s:"


def climate_choices(ruleset: Ruleset) -> dict[str, str]:
    return {key: climate.name for key, climate in climates_of(ruleset).items()}


class ChooseClimateForm(ActionForm):
    title = "The campaign’s climate"
    notice = "Saved. It applies from the next roll."

    def prepare(self) -> None:
        dice = {_DICE + kind: label for kind, label in words.THREE_D20S.items()}
        self.fields["climate"] = forms.ChoiceField(
            choices=climate_choices(self.ruleset) | dice,
            initial=self.ruleset.climate_key or _DICE + self.ruleset.climate,
            help_text="Choosing a climate sets the plan to roll the weather. "
            "The three d20s have no seasons, and give no fog, snow or cold.",
        )

    def action(self) -> UnjournaledChange:
        chosen = self.cleaned_data["climate"]
        if chosen.startswith(_DICE):
            kind = DiceClimate(chosen.removeprefix(_DICE))
            return UnjournaledChange.of(climates.choose_three_d20s, kind)
        return UnjournaledChange.of(climates.choose_climate, chosen)


class SeasonsForm(ActionForm):
    """The season of each month or, with no calendar, the one that it now is."""

    notice = "Saved. It applies from the next roll."

    def prepare(self) -> None:
        self.months = seasons.month_seasons(self.ruleset)
        if self.months:
            self.title = "The season of each month"
            self.fields |= {
                f"month_{n}": self._season_field(month, season)
                for n, (month, season) in enumerate(self.months.items(), 1)
            }
        else:
            self.title = "The season"
            now = self.ruleset.season or read_season(self.game) or seasons.USUAL_SEASONS[0]
            self.fields["season"] = self._season_field("It is now", now)

    def _season_field(self, label: str, chosen: str) -> forms.ChoiceField:
        in_use = filter(None, climates_in_use(self.ruleset))
        own = (season.name for climate in in_use for season in climate.seasons)
        names = {name: capfirst(name) for name in (*seasons.USUAL_SEASONS, *own, chosen)}
        return forms.ChoiceField(label=label, choices=names, initial=chosen)

    def layout(self) -> list[Any]:
        note = "Where a climate is wet and dry, summer and autumn are wet."
        if not self.months:
            note += " With a calendar, which Settings can start, the seasons turn by themselves."
        return [row(*super().layout()), Text(note, "form-text mb-2")]

    def action(self) -> UnjournaledChange:
        data = self.cleaned_data
        if not self.months:
            return UnjournaledChange.of(climates.name_season, data["season"])
        by_month = {month: data[f"month_{n}"] for n, month in enumerate(self.months, 1)}
        return UnjournaledChange.of(climates.set_month_seasons, by_month)
