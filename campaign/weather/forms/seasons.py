"""One season's table."""

from itertools import chain, repeat
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.weather.actions import climates
from campaign.weather.forms import rows
from campaign.weather.forms.subjects import SubjectForm
from campaign.web.fields import TextField, optional
from campaign.web.form_layout import Text
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from rules.core import limits
from rules.state.climates import Season, WeatherRow

_BLANK = WeatherRow("")
_SPARE_ROWS = 3
_WEIGHT = amounts.count_of("%,x", "3")


class SeasonForm(SubjectForm):
    """With no season in its address, it adds one."""

    name = rows.SeasonNameField(label="Season")

    def __init__(
        self, game: Game, data: QueryDict | None, subject: QueryDict, draft: QueryDict | None = None
    ) -> None:
        """A `draft` is what has been typed so far, to be drawn again with more rows."""
        drawn = sum(name.startswith("sky_") for name in data or draft or ())
        self._rows_wanted = drawn + _SPARE_ROWS if draft else drawn
        super().__init__(game, data, subject)
        self.initial.update(draft.dict() if draft else {})

    def prepare(self) -> None:
        self.climate = climates.find_climate(self.ruleset, self.subject.get("climate", ""))
        name = self.subject.get("season", "")
        self.kept = climates.find_season(self.climate, name) if name else Season("", ())
        self.title = f"{self.climate.name}: {name or 'a new season'}"
        self.initial["name"] = name
        wanted = self._rows_wanted or len(self.kept.rows) + _SPARE_ROWS
        self.places = range(1, min(wanted, limits.WEATHER_ROWS) + 1)
        for place, row in zip(self.places, chain(self.kept.rows, repeat(_BLANK)), strict=False):
            self.fields[f"name_{place}"] = TextField(
                label=f"Name of row {place}", required=False, initial=row.name, placeholder="name"
            )
            self.fields[f"weight_{place}"] = optional(
                _WEIGHT,
                label=f"Weight of row {place}",
                most=limits.WEATHER_WEIGHT,
                initial=row.weight if row.name else None,
                placeholder="1",
            )
            self.fields |= rows.part_fields(row, place, f"row {place}")

    @property
    def has_room(self) -> bool:
        return len(self.places) < limits.WEATHER_ROWS

    def layout(self) -> list[Any]:
        lines = ([f"name_{place}", f"weight_{place}"] for place in self.places)
        note = "A row takes as many faces of the die as its weight. Clear its name to remove it."
        return [
            "name",
            Text(note, "form-text mb-2"),
            rows.grid(["Name", "Weight"], lines, "grid-weather"),
        ]

    def clean(self) -> None:
        self.rows: dict[str, WeatherRow] = {}
        for place in self.places:
            name, weight = (self.cleaned_data.get(f"{e}_{place}") for e in ("name", "weight"))
            if not name or weight == 0:
                continue
            if name.casefold() in self.rows:
                self.add_error(f"name_{place}", "Another row has this name.")
            row = WeatherRow(name, weight or 1)
            self.rows[name.casefold()] = rows.with_parts(row, place, self.cleaned_data)
        if not self.rows and not self.errors:
            self.add_error("name_1", "A table needs at least one row.")

    def action(self) -> UnjournaledChange:
        season = Season(self.cleaned_data["name"], tuple(self.rows.values()))
        return UnjournaledChange.of(climates.save_season, self.climate.key, self.kept.name, season)


class DeleteSeasonForm(ActionForm):
    climate = forms.CharField()
    season = forms.CharField()

    def action(self) -> UnjournaledChange:
        data = self.cleaned_data
        return UnjournaledChange.of(climates.delete_season, data["climate"], data["season"])
