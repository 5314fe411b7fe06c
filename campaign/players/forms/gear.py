"""What players do with their own gear. `number` is the character's, or that of a line.

A player has no journal of edits, so each one is told as it is made.
"""

from typing import Any

from crispy_forms.layout import Field
from django import forms

from campaign.journal.edits import Edit
from campaign.party.actions.gear import Acquire, HandOver, PutBack, ReviseGear
from campaign.party.forms.gear import CountForm, RemoveForm
from campaign.party.forms.handing_over import HandOverForm, ShareCoinsForm
from campaign.party.forms.holders import is_in_town
from campaign.players.readers.gear import read_lately
from campaign.web.fields import AmountField, TextField, tick
from campaign.web.form_layout import Suggestions, row
from campaign.web.forms import ConfirmedForm
from campaign.web.weights import WeightField
from campaign.words.gear import goods
from rules.core import limits
from rules.core.errors import Refused
from rules.core.units import coins
from rules.party.inventory import Goods
from rules.party.purses import Payment
from rules.state.gear import Gear
from rules.state.party import find
from rules.state.reach import obstacle_between


class AddGearForm(ConfirmedForm):
    """A name from the catalog brings the catalog's weight, price and uses with it."""

    title = "Add gear"
    button = "Add"
    repeat_button = "Add, then another"
    name = TextField(help_text="From the catalog, or your own.")
    quantity = AmountField(least=1, most=limits.QUANTITY, initial=1)
    bought = tick("Pay the catalog’s price from my purse")

    def prepare(self) -> None:
        self.fields["weight"] = WeightField(
            self.ruleset,
            "Weight of one",
            most=limits.WEIGHT,
            required=False,
            placeholder="if your own",
        )
        self.initial["bought"] = is_in_town(self.game)

    def layout(self) -> list[Any]:
        names = Suggestions("catalog", list(self.game.system.catalog.goods))
        return [Field("name", list="catalog"), names, row("quantity", "weight"), "bought"]

    def clean(self) -> None:
        """The rules' own refusal offers other purses, which a player cannot pay from."""
        data = self.cleaned_data
        if self.errors or not data["bought"]:
            return
        listed = self.game.system.catalog.named(data["name"])
        purse = self.party.character(self.number).purse
        if listed is None:
            way_out = "Untick “Pay”, and take any cost from your purse by hand."
            self.add_error("name", f"The catalog has no price for that. {way_out}")
        elif (cost := listed.price * data["quantity"]) > purse:
            self.add_error("name", f"That costs {coins(cost)}, and you have {coins(purse)}.")

    def action(self) -> Edit:
        data = self.cleaned_data
        own = Goods.single(Gear(0, data["name"], weight=data["weight"] or 0))
        payment = Payment(self.number) if data["bought"] else None
        listed = self.game.system.catalog.named(data["name"])
        return Acquire(listed or own, data["quantity"], (self.number,), payment)


class FromStoresForm(ConfirmedForm):
    title = "Take from the stores"
    button = "Take"
    quantity = AmountField(label="How many", least=1, most=limits.QUANTITY, initial=1)

    def prepare(self) -> None:
        taker = self.party.character(self.number)
        if taker.dead:
            raise Refused(f"{taker.name} is dead.")
        if obstacle_between(self.party, None, self.number):
            raise Refused(f"The stores are out of {taker.name}’s reach.")
        lines = sorted(self.party.held_by(None), key=lambda line: line.name.casefold())
        self.fields["line"] = forms.TypedChoiceField(
            label="What",
            choices=[(line.number, goods([(line.name, line.quantity)])) for line in lines],
            coerce=int,
            error_messages={"invalid_choice": "That is no longer in the stores."},
        )

    def layout(self) -> list[Any]:
        return ["line", "quantity"]

    def action(self) -> Edit:
        data = self.cleaned_data
        return HandOver(data["line"], data["quantity"], self.number, by_reach=True)


class GiveForm(ConfirmedForm, HandOverForm):
    stores_last = True


class GiveCoinsForm(ConfirmedForm, ShareCoinsForm):
    pass


class LineForm(CountForm):
    def prepare(self) -> None:
        self.line = self.party.line(self.number)
        self.title = self.line.name
        self.fields["amount"].label = f"Quantity, now {self.line.quantity:,}"


class PrivateForm(ConfirmedForm):
    private = forms.BooleanField(required=False)

    def action(self) -> Edit:
        return ReviseGear(self.number, {"private": self.cleaned_data["private"]})


class RemoveOwnForm(RemoveForm):
    notice = "Removed. You can put it back today or tomorrow."


class PutBackForm(ConfirmedForm):
    line = forms.IntegerField()

    def action(self) -> Edit:
        own = (line for line in read_lately(self.game).removed if line.holder == self.number)
        return PutBack(find(own, self.cleaned_data["line"], "That can no longer be put back."))
