"""Changing every location that a search of the key lists."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action
from campaign.web.fields import choice
from campaign.web.form_layout import Text
from campaign.web.forms import ActionForm
from campaign.world.actions import maps
from campaign.world.actions.privately import Privately
from campaign.world.forms.key import KeySearchForm
from campaign.world.forms.places import PROMINENCES, STOPPINGS
from campaign.world.readers.key import matching
from rules.core.units import counted, listed
from rules.core.value import LabeledChoice
from rules.world.atlas import Location, Prominence, Stopping

_MOST_NAMED = 3


def _choice_or_none(
    kind: type[LabeledChoice], labels: dict[Any, str], **options: Any
) -> forms.TypedChoiceField:
    field = choice(kind, required=False, **options)
    field.choices = [("", "Leave each as it is"), *labels.items()]
    return field


class ManyLocationsForm(ActionForm):
    """The address gives the search, and the `count` of what the GM saw it list."""

    button = "Change them"

    q = forms.CharField(widget=forms.HiddenInput, required=False)
    among = forms.CharField(widget=forms.HiddenInput, required=False)
    count = forms.IntegerField(widget=forms.HiddenInput)
    prominence = _choice_or_none(
        Prominence,
        PROMINENCES,
        label="Players learn of each",
        help_text="Hiding one that they have found takes it off their map.",
    )
    stops_day = _choice_or_none(Stopping, STOPPINGS, label="Each stops the day")

    def prepare(self) -> None:
        self.title = "Change all that are listed"

    @cached_property
    def locations(self) -> list[Location]:
        asked = QueryDict(mutable=True)
        asked.update({name: self[name].value() or "" for name in ("q", "among")})
        search = KeySearchForm(self.game, asked)
        return matching(self.game, search.search()) if search.is_valid() else []

    def layout(self) -> list[Any]:
        names = [f"{each.name} ({each.hex})" for each in self.locations[:_MOST_NAMED]]
        if more := len(self.locations) - len(names):
            names.append(f"{more:,} more")
        return [Text(f"{listed(names) or 'None is listed'}.", "mb-3"), "prominence", "stops_day"]

    def clean(self) -> None:
        if self.cleaned_data.get("count") != len(self.locations):
            raise ValidationError("The key has changed. Close this, and look at the list again.")
        if not self._changes():
            raise ValidationError("Choose something to change.")

    def _changes(self) -> dict[str, Any]:
        return {
            n: value for n in ("prominence", "stops_day") if (value := self.cleaned_data.get(n))
        }

    def action(self) -> Action[object]:
        numbers = {each.number for each in self.locations}
        self.notice = f"Changed {counted(len(numbers), 'location')}. Take back reverses it."
        return Privately(UnjournaledChange.of(maps.change_locations, numbers, self._changes()))
