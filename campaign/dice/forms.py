"""Making the rolls that a step waits for."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.dice import actions
from campaign.dice.readers import describe_roll, open_rolls
from campaign.journal.unjournaled import UnjournaledChange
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
    formula = forms.CharField(widget=forms.HiddenInput, required=False)

    def ask_for(self, ticket: str) -> None:
        self.ticket, pending = ticket, open_rolls(self.game).get(ticket)
        if pending is None:
            raise Stale("That roll has been made, or is no longer wanted.")
        self.pending, self.shown = pending, describe_roll(self.game, pending)
        self.title, count = f"{self.shown.name} rolls", len(pending.keys)
        self.fields["faces"].label = (
            "The die’s face" if count == 1 else f"The faces of all {count} dice"
        )
        if pending.bonus_dice:
            order = ", ".join(f"d{sides}" for sides in pending.sides_by_key.values())
            self.fields["faces"].help_text = f"In this order: {order}."
        self.fields["total"].help_text = f"What a roller gave for {self.shown.formula}."
        self.initial["formula"] = self.shown.formula

    def layout(self) -> list[Any]:
        return [Text(self.shown.text, "mb-3"), "faces", "total"]

    def clean_faces(self) -> list[int]:
        parts = re.split(r"(?:[\s,;+/&]|and)+", self.cleaned_data["faces"].strip("[]()., "))
        if not all(part.isdecimal() for part in parts if part):
            raise ValidationError("Type each die’s face, such as 7 or 7 15.")
        return [int(part) for part in parts if part]

    def clean_formula(self) -> str:
        """A total is for the formula that was on screen. A redrawn form shows the present one."""
        drawn, formula = self.cleaned_data["formula"], self.shown.formula
        if drawn not in ("", formula) and self.cleaned_data.get("total") is not None:
            self.add_error("total", f"This roll is now {formula}. Type the total for that.")
        self.data = dict(self.data.items(), formula=formula)
        return formula

    def clean(self) -> None:
        if self.errors or "tap" in self.data:
            return
        has_faces, has_total = (
            bool(self.cleaned_data["faces"]),
            self.cleaned_data["total"] is not None,
        )
        if has_faces == has_total:
            self.add_error("faces", "Type either the faces or the total.")

    def action(self) -> actions.MakeRoll:
        pending, data = self.pending, self.cleaned_data
        if "tap" in self.data:
            return actions.MakeRoll(self.ticket)
        if data["faces"]:
            return actions.MakeRoll(self.ticket, pending.as_faces(data["faces"]))
        return actions.MakeRoll(self.ticket, pending.as_total(data["total"]), data["total"])


class RollTheRestForm(ActionForm):
    keys = forms.CharField()

    def action(self) -> actions.RollTheRest:
        return actions.RollTheRest(self.cleaned_data["keys"].splitlines())


class CallOffForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.call_off)
