"""Making the rolls that a step waits for."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.dice import actions
from campaign.dice.readers import describe_want, open_wants
from campaign.journal.unjournaled import Preparation
from campaign.journal.writing import Stale
from campaign.parsing import amounts
from campaign.web.fields import TextField, optional
from campaign.web.form_layout import Text
from campaign.web.forms import ActionForm


class RollForm(ActionForm):
    """With `tap`, the campaign's own dice are rolled."""

    button = "Send"
    faces = TextField(required=False)
    total = optional(amounts.count_of(example="17"), label="Or the total", least=-99, most=999)

    def ask_for(self, key: str) -> None:
        want = next((each for each in open_wants(self.game) if each.key == key), None)
        if want is None:
            raise Stale("That roll has been made, or is no longer wanted.")
        self.want, self.wanted = want, describe_want(self.game, want)
        self.title, count = f"{self.wanted.name} rolls", len(want.keys)
        self.fields["faces"].label = (
            "The die’s face" if count == 1 else f"The faces of all {count} dice"
        )
        self.fields["total"].help_text = f"What a roller gave for {self.wanted.formula}."

    def layout(self) -> list[Any]:
        return [Text(f"{self.wanted.text}.", "mb-3"), "faces", "total"]

    def clean_faces(self) -> list[int]:
        parts = re.split(r"(?:[\s,;+/&]|and)+", self.cleaned_data["faces"].strip("[]()., "))
        if not all(part.isdecimal() for part in parts if part):
            raise ValidationError("Type each die’s face, such as 7 or 7 15.")
        return [int(part) for part in parts if part]

    def clean(self) -> None:
        data = self.cleaned_data
        if not (self.errors or "tap" in self.data) and bool(data["faces"]) == (
            data["total"] is not None
        ):
            self.add_error("faces", "Type either the faces or the total.")

    def action(self) -> actions.Roll:
        want, data = self.want, self.cleaned_data
        if "tap" in self.data:
            return actions.Roll(want.key)
        faces = want.as_faces(data["faces"]) if data["faces"] else want.as_total(data["total"])
        return actions.Roll(want.key, faces)


class RollTheRestForm(ActionForm):
    keys = forms.CharField()

    def action(self) -> actions.RollTheRest:
        return actions.RollTheRest(self.cleaned_data["keys"].splitlines())


class CallOffForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(actions.call_off)
