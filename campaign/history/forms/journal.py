"""Searching, writing up and correcting days."""

from typing import Any

from django import forms

from campaign import words
from campaign.history.actions import write_ups
from campaign.history.actions.edits import Correct
from campaign.history.readers.journal import read_write_up
from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.party.forms.supplies import supply_field
from campaign.web.fields import AdjustmentField, ProseField, TextField, tick, ticks
from campaign.web.form_layout import Folded, Text, one_column, row, table
from campaign.web.forms import ActionForm, CrispyForm
from campaign.words.lines import footnotes
from rules.core import limits
from rules.core.units import MILE
from rules.day import corrections
from rules.party.exhaustion import Exhaustion
from rules.state.events.gear import Supply
from rules.state.secrets import kept_from_players
from rules.systems.system import Feature

_WHAT_NARRATION_TAKES = "You can use **bold**, *italics* and [a link](https://example.com)."


class SearchForm(CrispyForm, forms.Form):
    query = TextField(label="Search", required=False, placeholder="Words, or a day’s number")
    before = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    after = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)

    def layout(self) -> list[Any]:
        return ["query"]


class WriteUpForm(ActionForm):
    narration = ProseField(rows=7, help_text=_WHAT_NARRATION_TAKES)
    untouched = tick(
        "Post it untouched",
        help_text="For your forum’s own markup, such as [ooc] and @Kara.",
    )
    notes = ProseField(rows=3, label="Private notes", help_text="For GMs alone.")

    def prepare(self) -> None:
        self.title = f"Write up day {self.number}"
        day = read_write_up(self.game, self.number)
        self.initial = {"narration": day.narration, "untouched": day.untouched, "notes": day.notes}
        for name in self.initial:
            self.fields[name].show_hidden_initial = True
        if day.withheld:
            self.fields["narration"].help_text += " Players see this again once you change it."

    def action(self) -> UnjournaledChange:
        data, changed = self.cleaned_data, self.changed_data
        texts: dict[str, str] = {e: data[e] for e in ("narration", "notes") if e in changed}
        untouched = data["untouched"] if {"narration", "untouched"} & set(changed) else None
        return UnjournaledChange.of(write_ups.write_up, self.number, texts, untouched)


class ShowNarrationForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(write_ups.show_narration, self.number)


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
            if self.game.system.has(Feature.EXHAUSTION):
                self.fields[f"exhaustion_{each.number}"] = AdjustmentField(
                    label=f"{each.name}’s exhaustion",
                    most=Exhaustion.KILLS,
                    required=False,
                    placeholder=f"now {each.exhaustion}",
                )

    def layout(self) -> list[Any]:
        columns = {"hp": "Hit points"}
        if self.game.system.has(Feature.EXHAUSTION):
            columns["exhaustion"] = "Exhaustion"
        rows = [(e.name, [f"{name}_{e.number}" for name in columns]) for e in self.party.active]
        headings = list(columns.values())
        return [
            "note",
            Text("The days since stand. Adjust today’s figures, as in -6 or +2:", "mb-2"),
            row("feet", *(supply.value for supply in Supply)),
            Folded(" and ".join(headings).capitalize(), table(headings, rows, "grid-two")),
        ]

    def action(self) -> Edit:
        data = self.cleaned_data

        def by_member(prefix: str) -> dict[int, Any]:
            typed = {each.number: data.get(f"{prefix}_{each.number}") for each in self.party.active}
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


class RevealForm(ActionForm):
    """`number` is the day's. An event is named by its log and its place there."""

    def prepare(self) -> None:
        self.title = f"Secrets of day {self.number}"
        campaign = self.game.campaign
        self.logs = list(campaign.logs.standing().filter(day=self.number).order_by("entry__number"))
        events = [(f"{log.pk}.{n}", e) for log in self.logs for n, e in enumerate(log.events)]
        secrets = kept_from_players([e for _, e in events], hide_dcs=campaign.sharing.hides_dcs)
        told = {events[place][0]: words.tell([event]) for place, event in secrets.items()}
        choices = [(name, " ".join(line.text for line in lines)) for name, lines in told.items()]
        self.fields["revealed"] = ticks(choices, str, label="Show to players", required=False)
        self.initial["revealed"] = [f"{log.pk}.{n}" for log in self.logs for n in log.revealed]
        self.is_empty = not choices
        self.footnotes = footnotes(line for lines in told.values() for line in lines)

    def layout(self) -> list[Any]:
        if self.is_empty:
            return [Text("Nothing that happened on this day is kept from players.")]
        note = Text("Players see these in part, or not at all. Tick one to show it whole.", "mb-3")
        return [note, one_column("revealed"), *map(Text, self.footnotes)]

    def action(self) -> UnjournaledChange:
        chosen = [tuple(map(int, name.split("."))) for name in self.cleaned_data["revealed"]]
        places = {log.pk: [n for pk, n in chosen if pk == log.pk] for log in self.logs}
        return UnjournaledChange.of(write_ups.reveal, places)
