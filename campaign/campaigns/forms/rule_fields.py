"""Fields that several of the settings' dialogs share."""

from django import forms

from campaign.parsing import amounts
from campaign.web.fields import choice
from rules.state.ruleset import (
    Edition,
)

PERCENT = amounts.count_of("%,percent", example="5")


def die_field(label: str) -> forms.TypedChoiceField:
    choices = [(sides, f"d{sides}") for sides in (2, 3, 4, 6, 8, 10, 12)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int)


def edition_field(label: str, *gists: str) -> forms.TypedChoiceField:
    labels = {each: f"{each.label}: {gist}" for each, gist in zip(Edition, gists, strict=True)}
    return choice(Edition, labels=labels, label=label)
