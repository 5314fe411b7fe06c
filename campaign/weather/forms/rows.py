"""The fields for a row of weather, which editing and importing a table share."""

from collections.abc import Iterable, Mapping
from typing import Any

from crispy_forms.layout import Div
from django import forms

from campaign.web.fields import TextField, choice
from campaign.web.form_layout import Text
from campaign.web.tags import TagsField
from rules.state.climates import WeatherRow
from rules.state.weather import Sky, Temperature, Wind

PARTS = ("sky", "temperature", "wind", "tags")


class SeasonNameField(TextField):
    """In lower case, as it stands in a sentence."""

    def to_python(self, value: Any) -> str:
        return super().to_python(value).lower()


def part_fields(row: WeatherRow, place: int, called: str) -> dict[str, forms.Field]:
    fields = {
        "sky": choice(Sky, label=f"Sky of {called}", initial=row.sky),
        "temperature": choice(
            Temperature, label=f"Temperature of {called}", initial=row.temperature
        ),
        "wind": choice(Wind, label=f"Wind of {called}", initial=row.wind),
        "tags": TagsField(label=f"Tags of {called}", initial=row.tags, placeholder="tags"),
    }
    return {f"{part}_{place}": field for part, field in fields.items()}


def with_parts(row: WeatherRow, place: int, cleaned: Mapping[str, Any]) -> WeatherRow:
    """A part that is at fault stays as it was."""
    return row.but(**{e: cleaned.get(f"{e}_{place}", getattr(row, e)) for e in PARTS})


def grid(headings: Iterable[str], lines: Iterable[list[Any]], css_class: str) -> Div:
    """Each line has what comes before its parts. Their places count from 1."""
    head = Div(*map(Text, (*headings, *map(str.capitalize, PARTS))), css_class="grid-row grid-head")
    body = (
        Div(*line, *(f"{part}_{place}" for part in PARTS), css_class="grid-row")
        for place, line in enumerate(lines, 1)
    )
    return Div(head, *body, css_class=f"grid {css_class}")
