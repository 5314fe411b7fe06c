"""Rolling a table or dice on demand."""

from typing import Any

from crispy_forms.layout import Div
from django import forms

from campaign.parsing.dice import read_formula
from campaign.web.fields import TextField, as_a_fields_error, tick
from campaign.web.forms import ActionForm
from campaign.words import on_demand
from campaign.world.actions.rolls import Roll, latest_roll
from rules.world.on_demand import Demand


class RollForm(ActionForm):
    """It starts as the last roll was, so that the same again is one click."""

    title = "Roll"
    from_address = ("table",)

    table = forms.TypedChoiceField(
        label="Dice or a table", coerce=int, empty_value=None, required=False
    )
    dice = TextField(required=False, help_text="Such as 3d6+2, d% or 2d6 x 10.")
    about = TextField(label="What for", required=False)
    secret = tick("In secret")

    def prepare(self) -> None:
        tables = [(each.number, each.name) for each in self.game.tables]
        self.fields["table"].choices = [("", "Dice"), *tables]  # type: ignore[attr-defined]
        if not tables:
            del self.fields["table"]
        last = roll.demand if (roll := latest_roll(self.game.campaign)) else Demand()
        dice = on_demand.formula(last.formula) if last.formula else ""
        table = last.table if last.table in dict(tables) else ""
        self.initial = {"table": table, "dice": dice, "secret": last.secret}

    @property
    def is_of_a_table(self) -> bool:
        return "table" in self.fields and bool(self["table"].value())

    def layout(self) -> list[Any]:
        self.fields["dice"].widget.attrs["autofocus"] = not self.is_of_a_table
        table = ["table"] if "table" in self.fields else []
        what = Div(*table, Div("dice", css_class="typed-dice"), css_class="what-to-roll")
        return [what, "about", "secret"]

    def clean_dice(self) -> Any:
        if self.cleaned_data.get("table") or "table" in self.errors:
            return None
        with as_a_fields_error():
            return read_formula(self.cleaned_data["dice"])

    def action(self) -> Roll:
        data = self.cleaned_data
        return Roll(Demand(data["dice"], data.get("table") or 0, data["about"], data["secret"]))

    def confirmation(self) -> str:
        return on_demand.rolled(self.result, "rolls").text
