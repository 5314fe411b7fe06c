"""Searching, writing up and correcting days."""

from typing import Any

from django import forms

from campaign.campaigns.actions import campaigns
from campaign.history.readers.journal import read_write_up
from campaign.journal.edits import Edit
from campaign.journal.preparation import Preparation
from campaign.parsing import amounts
from campaign.party.forms.supplies import supply_field
from campaign.today.actions.edits import Correct
from campaign.web.fields import AdjustmentField, ProseField, TextField
from campaign.web.forms import ActionForm, Crispy
from campaign.web.layout import Folded, Text, row, table
from rules.core import limits
from rules.core.units import MILE
from rules.day import corrections
from rules.party.exhaustion import Exhaustion
from rules.state.events.gear import Supply


class SearchForm(Crispy, forms.Form):
    query = TextField(label="Search", required=False, placeholder="Words, or a day’s number")
    before = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    after = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)

    def layout(self) -> list[Any]:
        return ["query"]


class WriteUpForm(ActionForm):
    narration = ProseField(rows=7, help_text="The story of the day, in your words.")
    notes = ProseField(rows=3, label="Private notes", help_text="For GMs alone.")

    def prepare(self) -> None:
        self.title = f"Write up day {self.number}"
        day = read_write_up(self.game, self.number)
        self.initial = {"narration": day.narration, "notes": day.notes}
        for name in self.initial:
            self.fields[name].show_hidden_initial = True
        if day.withheld:
            self.fields["narration"].help_text = "Players see this again once you change it."

    def action(self) -> Preparation:
        changed = (name for name in self.changed_data if name in self.initial)
        texts = {name: self.cleaned_data[name] for name in changed}
        return Preparation.of(campaigns.write_up, self.number, texts)


class ShowNarrationForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(campaigns.show_narration, self.number)


class CorrectionForm(ActionForm):
    button = "Correct"
    note = TextField(label="What was wrong", max_length=limits.NOTE_LENGTH)
    feet = AdjustmentField(
        amounts.DISTANCE, label="Miles", most=limits.MILES * MILE, required=False
    )

    def prepare(self) -> None:
        self.title = f"Correct day {self.number}"
        for supply in Supply:
            self.fields[supply.value] = supply_field(self.game, supply, required=False)
        for each in self.party.active:
            self.fields[f"hp_{each.number}"] = AdjustmentField(
                label=f"{each.name}’s hit points",
                most=limits.HIT_POINTS,
                required=False,
                placeholder=f"now {each.hp}",
            )
            self.fields[f"exhaustion_{each.number}"] = AdjustmentField(
                label=f"{each.name}’s exhaustion",
                most=Exhaustion.KILLS,
                required=False,
                placeholder=f"now {each.exhaustion}",
            )

    def layout(self) -> list[Any]:
        rows = [(e.name, [f"hp_{e.number}", f"exhaustion_{e.number}"]) for e in self.party.active]
        return [
            "note",
            Text("The days since stand. Adjust today’s figures, as in -6 or +2:", "mb-2"),
            row("feet", *(supply.value for supply in Supply)),
            Folded(
                "Hit points and exhaustion", table(["Hit points", "Exhaustion"], rows, "grid-two")
            ),
        ]

    def action(self) -> Edit:
        data = self.cleaned_data

        def by_member(prefix: str) -> dict[int, Any]:
            typed = {each.number: data[f"{prefix}_{each.number}"] for each in self.party.active}
            return {number: change for number, change in typed.items() if change}

        correction = corrections.Correction(
            day=self.number,
            note=data["note"],
            feet=data["feet"],
            supplies={supply: data[supply] for supply in Supply if data[supply]},
            hit_points=by_member("hp"),
            exhaustion=by_member("exhaustion"),
        )
        return Correct(correction)
