"""The fields that adding and editing an encounter table share."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.web.fields import TextField, choice
from campaign.web.uploads import PastedField
from campaign.world.files import ranges
from campaign.world.readers.table_places import TablePlaces
from rules.systems.system import Feature, GameSystem
from rules.world.table_names import DICE_SUM
from rules.world.tables import TimeOfDay


class TableDiceField(TextField):
    """Gives the sides of each die."""

    def __init__(self, **options: Any) -> None:
        super().__init__(label="Dice", **options)

    def clean(self, value: Any) -> tuple[int, ...]:
        text = super().clean(value)
        if not re.fullmatch(DICE_SUM, text, re.IGNORECASE):
            raise ValidationError("Enter dice, such as d20, 2d6 or d12 + d8.")
        return ranges.named_dice(text)


class WhereField(forms.TypedMultipleChoiceField):
    def clean(self, value: Any) -> tuple[Any, ...]:
        return tuple(super().clean(value))


def rows_field(**options: Any) -> PastedField:
    return PastedField(rows=9, label="Type or paste the rows", **options)


def example_rows(system: GameSystem) -> str:
    figures = " (Stealth +4, passive 13)" if system.has(Feature.SKILLS) else ""
    return f"1-3 2d6 raptors{figures}\n4-5 A lost porter\n6 Quicksand (event)"


def hours_field(**options: Any) -> forms.TypedChoiceField:
    return choice(TimeOfDay, label="When", **options)


def where_fields(places: TablePlaces) -> dict[str, WhereField]:
    """By the names of a table's fields. A campaign with no regions or sites is not asked."""
    fields = {"terrains": _ticks(places.terrains, label="Where")}
    if places.regions:
        about = "With nothing ticked under Where, it is for the whole region."
        fields["regions"] = _ticks(places.regions, label="Only in these regions", help_text=about)
    if places.sites:
        fields["sites"] = _ticks(places.sites, label="At these sites", coerce=int)
    return fields


def _ticks(names: Mapping[Any, str], **options: Any) -> WhereField:
    widget = forms.CheckboxSelectMultiple
    return WhereField(choices=list(names.items()), widget=widget, required=False, **options)
