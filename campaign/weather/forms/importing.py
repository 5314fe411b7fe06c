"""A climate from the GM's own table: first it is read, and then its guesses are corrected."""

from pathlib import PurePath
from typing import Any

from crispy_forms.layout import Div
from django.utils.text import capfirst

from campaign.journal.unjournaled import UnjournaledChange
from campaign.weather.actions import climates
from campaign.weather.files.tables import ClimateReading, read_climate
from campaign.weather.forms import rows
from campaign.weather.readers import SeasonShown, show_seasons
from campaign.web.fields import TextField, tick
from campaign.web.form_layout import Text, row
from campaign.web.previews import PreviewForm
from campaign.web.uploads import PastedField, TextOrFileForm
from rules.core import limits
from rules.state.climates import Climate, Season

_UNNAMED = "Our climate"
_EXAMPLE = (
    "d6 | Summer | Winter\n1-3 | Sunny | Hard frost\n4-5 | Showers | Snow\n6 | Storm | Blizzard"
)


class ClimateTextForm(TextOrFileForm):
    title = "Import a weather table"

    text = PastedField(
        rows=9,
        label="Type or paste the table",
        placeholder=_EXAMPLE,
        help_text="A column for each season, in Markdown, CSV or a workbook.",
    )

    def read(self, text: str) -> ClimateReading:
        reading, file = read_climate(text), self.files.get("file")
        stem = PurePath(file.name or "").stem.replace("_", " ").strip() if file else ""
        reading.name = capfirst(stem[: limits.NAME_LENGTH]) or _UNNAMED
        return reading


class ClimatePreviewForm(PreviewForm[ClimateReading]):
    title = "Check the weather"
    template = "weather/import.html"
    kind_of_reading = ClimateReading

    def prepare(self) -> None:
        self.fields["name"] = TextField(label="Name of the climate", initial=self.reading.name)
        self.fields["is_chosen"] = tick("Make it the campaign’s climate", initial=True)
        for place, season in enumerate(self.reading.seasons, 1):
            field = rows.SeasonNameField(label=f"Season {place}", initial=season.name)
            self.fields[f"season_{place}"] = field
        for place, kind in enumerate(self.reading.kinds, 1):
            self.fields |= rows.part_fields(kind, place, kind.name)

    @property
    def _season_fields(self) -> list[str]:
        return [name for name in self.fields if name.startswith("season_")]

    def layout(self) -> list[Any]:
        lines = ([Text(kind.name, "grid-name text-break")] for kind in self.reading.kinds)
        return [
            Div("name", "is_chosen", css_class="mt-2"),
            row(*self._season_fields),
            rows.grid([""], lines, "grid-guesses"),
        ]

    def remarks(self) -> list[str]:
        return self.reading.warnings

    def clean(self) -> None:
        names = set()
        for field in self._season_fields:
            if (name := self.cleaned_data.get(field, field)) in names:
                self.add_error(field, "Another season has this name.")
            names.add(name)

    @property
    def climate(self) -> Climate:
        """With each correction that is valid."""
        data = self.cleaned_data
        kinds = enumerate(self.reading.kinds, 1)
        corrected = {kind.name: rows.with_parts(kind, place, data) for place, kind in kinds}
        seasons = (
            Season(
                data.get(field, season.name),
                tuple(corrected[each.name].but(weight=each.weight) for each in season.rows),
            )
            for field, season in zip(self._season_fields, self.reading.seasons, strict=True)
        )
        return Climate("", data.get("name", ""), tuple(seasons))

    def namesake(self) -> Climate | None:
        return climates.climate_named(self.ruleset, self.climate.name)

    def seasons(self) -> list[SeasonShown]:
        return show_seasons(self.climate, self.ruleset)

    def action(self) -> UnjournaledChange:
        is_chosen = self.cleaned_data["is_chosen"]
        return UnjournaledChange.of(climates.import_climate, self.climate, is_chosen=is_chosen)

    def confirmation(self) -> str:
        return f"Imported {self.climate.name}."
