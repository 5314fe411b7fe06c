"""The fields that adding and editing an encounter table share."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.web.fields import TextField, choice
from campaign.web.uploads import PastedField
from campaign.world.files import ranges
from rules.state.ruleset import Ruleset
from rules.world.table_names import DICE_SUM
from rules.world.tables import ANYWHERE, TimeOfDay

_EXAMPLE = "1-3 2d6 raptors (Stealth +4, passive 13)\n4-5 A lost porter\n6 Quicksand"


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
    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(super().clean(value))


def rows_field(**options: Any) -> PastedField:
    return PastedField(rows=9, label="Type or paste the rows", placeholder=_EXAMPLE, **options)


def hours_field(**options: Any) -> forms.TypedChoiceField:
    return choice(TimeOfDay, label="When", **options)


def where_field(ruleset: Ruleset, **options: Any) -> forms.TypedMultipleChoiceField:
    places = [*((each.key, each.name) for each in ruleset.terrains), (ANYWHERE, "Anywhere else")]
    return WhereField(
        choices=places,
        widget=forms.CheckboxSelectMultiple,
        label="Where",
        required=False,
        **options,
    )
