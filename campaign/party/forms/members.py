"""Small changes to one member."""

from typing import Any

from django import forms

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.members import (
    AddEffect,
    AdjustExhaustion,
    AdjustHitDice,
    AdjustHitPoints,
    EndEffect,
    Kill,
    MoveInRoster,
    RaiseDead,
    ReviseSheet,
    SetPresence,
)
from campaign.party.actions.waiting import Regroup
from campaign.party.forms.bonuses import BonusField
from campaign.web.fields import (
    AdjustmentField,
    AmountField,
    ProseField,
    TextField,
    choice,
    edge_field,
    members,
    tick,
)
from campaign.web.form_layout import columns, pruned, row
from campaign.web.forms import ActionForm
from rules.core import limits
from rules.core.checks import Edge
from rules.core.units import HOUR, figure
from rules.day.regrouping import Regrouping
from rules.party.exhaustion import Exhaustion
from rules.state.character import Presence
from rules.state.effects import Effect, EffectScope
from rules.state.ruleset import HOURS_A_DAY
from rules.systems.system import Feature


class HitPointsForm(ActionForm):
    amount = AdjustmentField(
        amounts.count_of("hp", "-7, +3 or 12"),
        most=limits.HIT_POINTS,
        help_text="-7 to hurt, +3 to heal, or 12 to set.",
    )

    def prepare(self) -> None:
        self.fields["amount"].label = f"{self.party.character(self.number).name}’s hit points"

    def action(self) -> Edit:
        return AdjustHitPoints(self.number, self.cleaned_data["amount"])


class HitDiceForm(ActionForm):
    needs = Feature.HIT_DICE
    amount = AdjustmentField(
        amounts.count_of(example="-1 or 3"),
        most=limits.HIT_POINTS,
        help_text="-1 to spend one, or 3 to set.",
    )

    def prepare(self) -> None:
        self.fields["amount"].label = f"{self.party.character(self.number).name}’s hit dice"

    def action(self) -> Edit:
        return AdjustHitDice(self.number, self.cleaned_data["amount"])


class NotesForm(ActionForm):
    drawn = ProseField(rows=1, max_length=limits.CHARACTER_NOTES_LENGTH)
    notes = ProseField(
        rows=10, max_length=limits.CHARACTER_NOTES_LENGTH, help_text="For the player and the GM."
    )

    def prepare(self) -> None:
        character = self.party.character(self.number)
        self.title = f"{character.name}’s notes"
        self.fields["drawn"].widget = forms.HiddenInput()
        self.initial = dict.fromkeys(("notes", "drawn"), character.notes)

    def clean(self) -> None:
        """Someone else may have saved meanwhile. Once their text has been shown, it can go."""
        now = self.initial["notes"]
        if not self.errors and now not in (self.cleaned_data["drawn"], self.cleaned_data["notes"]):
            self.add_error("notes", f"Meanwhile these became: “{now}” Save again to replace that.")
            self.draw_again_with("drawn", now)

    def action(self) -> Edit:
        return ReviseSheet(self.number, {"notes": self.cleaned_data["notes"]})


class ExhaustionForm(ActionForm):
    needs = Feature.EXHAUSTION
    amount = AdjustmentField(
        amounts.count_of("level", "+1, -1 or 2"),
        most=Exhaustion.KILLS,
        help_text="+1 to add, -1 to ease, or 2 to set.",
    )

    def prepare(self) -> None:
        self.fields["amount"].label = f"{self.party.character(self.number).name}’s exhaustion"

    def action(self) -> Edit:
        return AdjustExhaustion(self.number, self.cleaned_data["amount"])


class EffectForm(ActionForm):
    title = "Add an effect"
    button = "Add"
    name = TextField(placeholder="Poisoned")
    edge = edge_field()
    bonus = BonusField(label="Bonus or penalty", placeholder="+2 or -1d4")
    scope = choice(EffectScope, label="On")
    blocks_recovery = tick("Blocks recovery from exhaustion")
    days = AmountField(
        amounts.count_of("d,day", "3"),
        label="Lasts for days, counting today",
        least=1,
        most=limits.DAYS_SKIPPED,
        required=False,
        placeholder="until removed",
    )
    minutes = AmountField(
        amounts.SHORT_TIME,
        label="Or for turns or minutes",
        least=1,
        most=HOURS_A_DAY * HOUR,
        required=False,
        placeholder="6 turns",
        help_text="A number alone is minutes.",
    )

    def prepare(self) -> None:
        living = (each for each in self.party.roster if not each.dead)
        self.fields["who"] = members(living, label="Who", initial=[self.number])
        if not self.game.system.has(Feature.ADVANTAGE):
            del self.fields["edge"]
        if not self.game.system.has(Feature.EXHAUSTION):
            self.fields["blocks_recovery"].label = "Blocks recovery: rest does not heal them"

    def layout(self) -> list[Any]:
        lasts = row("days", "minutes")
        layout = ["name", row("edge", "bonus", "scope"), "blocks_recovery", lasts, columns("who")]
        return pruned(layout, self.fields)

    def clean(self) -> None:
        if self.cleaned_data.get("days") and self.cleaned_data.get("minutes"):
            self.add_error("minutes", "Give its length in days or in turns, not both.")

    def action(self) -> Edit:
        data = self.cleaned_data
        last_day = data["days"] and self.party.day + data["days"] - 1
        dice, bonus = data["bonus"]
        edge = data.get("edge", Edge.NONE)
        terms = (data["scope"], edge, bonus, data["blocks_recovery"], last_day, dice)
        return AddEffect(tuple(data["who"]), Effect(data["name"], *terms, data["minutes"]))


class EndEffectForm(ActionForm):
    name = TextField()

    def action(self) -> Edit:
        return EndEffect(self.number, self.cleaned_data["name"])


class PresenceForm(ActionForm):
    presence = choice(Presence)

    def action(self) -> Edit:
        presence = self.cleaned_data["presence"]
        if presence is Presence.HERE and self.party.character(self.number).waits_at:
            return Regroup(Regrouping(rejoining=(self.number,)))
        return SetPresence(self.number, presence)


class MoveForm(ActionForm):
    places = forms.IntegerField(min_value=-1, max_value=1)

    def action(self) -> Edit:
        return MoveInRoster(self.number, self.cleaned_data["places"])


class KillForm(ActionForm):
    def action(self) -> Edit:
        return Kill(self.number)


class RaiseForm(ActionForm):
    button = "Raise"
    hp = AmountField(label="Hit points", least=1, most=limits.HIT_POINTS, initial=1)
    exhaustion = AmountField(most=Exhaustion.KILLS - 1, initial=0)

    def prepare(self) -> None:
        corpse = self.party.character(self.number)
        self.title = f"Raise {corpse.name}"
        self.fields["hp"].help_text = f"Up to {figure(corpse.max_hp)}."
        if not self.game.system.has(Feature.EXHAUSTION):
            del self.fields["exhaustion"]

    def layout(self) -> list[Any]:
        return pruned([row("hp", "exhaustion")], self.fields)

    def action(self) -> Edit:
        data = self.cleaned_data
        return RaiseDead(self.number, data["hp"], data.get("exhaustion", 0))
