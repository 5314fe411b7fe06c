"""Passing gear and coins from one holder to another."""

from functools import partial
from typing import Any

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.gear import HandOver, HandOverAll
from campaign.party.actions.supplies import ShareCoins
from campaign.party.forms.holders import by_reach, holder_of, taker_field
from campaign.web.fields import AmountField, optional, ticks
from campaign.web.form_layout import columns, row
from campaign.web.forms import ActionForm
from rules.core import limits
from rules.state.reach import obstacle_between, obstacle_to_taking


class HandOverForm(ActionForm):
    button = "Hand over"
    stores_last = False

    def prepare(self) -> None:
        party, line = self.party, self.party.line(self.number)
        self.title = f"Hand over {line.name}"
        obstacle = partial(obstacle_to_taking, party, line)
        self.fields["taker"] = taker_field(
            party, line.holder, obstacle, stores_last=self.stores_last
        )
        self.fields["quantity"] = optional(
            label="How many", least=1, most=limits.QUANTITY, placeholder=f"all {line.quantity:,}"
        )

    def layout(self) -> list[Any]:
        return [row("taker", "quantity")]

    def action(self) -> Edit:
        data = self.cleaned_data
        return HandOver(self.number, data["quantity"], data["taker"], by_reach=True)


class HandOverAllForm(ActionForm):
    button = "Hand over"

    def prepare(self) -> None:
        party, giver = self.party, holder_of(self.number)
        owner = f"{party.character(giver).name}’s" if giver else "the stores’"
        self.title = f"Hand over all of {owner} gear"
        self.fields["taker"] = taker_field(party, giver, partial(obstacle_between, party, giver))

    def action(self) -> Edit:
        return HandOverAll(holder_of(self.number), self.cleaned_data["taker"], by_reach=True)


class ShareCoinsForm(ActionForm):
    button = "Split"
    amount = AmountField(amounts.MONEY, least=1, most=limits.COPPER)

    def prepare(self) -> None:
        giver = holder_of(self.number)
        owner = self.party.character(giver).name if giver else "the party"
        self.title = f"Split or give coins from {owner}’s purse"
        obstacle = partial(obstacle_between, self.party, giver)
        living = self.party.active
        choices = [(each.number, each.name) for each in living] + [(0, "The party’s purse")]
        self.fields["takers"] = ticks(
            by_reach(choices, obstacle), holder_of, label="An equal share to"
        )
        if giver is None:
            people = [e.number for e in living if not (e.is_animal or obstacle(e.number))]
            self.initial = {"amount": self.party.purse, "takers": people}

    def layout(self) -> list[Any]:
        return ["amount", columns("takers")]

    def action(self) -> Edit:
        takers, amount = tuple(self.cleaned_data["takers"]), self.cleaned_data["amount"]
        by_kind = amounts.coins_by_kind(self.data["amount"])
        return ShareCoins(holder_of(self.number), takers, amount, by_reach=True, coins=by_kind)
