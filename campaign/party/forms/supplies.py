"""Food, water and money."""

from typing import Any, ClassVar

from django import forms

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.supplies import (
    AdjustPurse,
    AdjustSupply,
    FillContainers,
    GoWithout,
    Restock,
)
from campaign.party.forms.holders import holder_of, payment_field
from campaign.party.readers.supplies import stock_today
from campaign.web.fields import AdjustmentField, optional
from campaign.web.form_layout import Text
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from campaign.words.gear import goods
from rules.core import limits
from rules.core.units import POUND, coins
from rules.core.value import Adjustment
from rules.party import purses
from rules.party.coinage import coins_in
from rules.state.events.gear import Supply
from rules.state.reach import main_camp
from rules.survival import restocking


def supply_field(game: Game, supply: Supply, **options: Any) -> AdjustmentField:
    """In its own unit, or in days at the present shares and today's heat."""
    if supply is Supply.WATER:
        measure, label = amounts.WATER, "Water, in gallons"
    elif game.ruleset.weights_in_coins:
        measure, label = amounts.RATIONS, "Food, in rations: one feeds a person for a day"
    else:
        measure, label = amounts.FOOD, "Food, in pounds"
    if daily := stock_today(game, supply).daily:
        measure = measure.also(daily, "d,day")
    return AdjustmentField(measure, label=label, most=limits.QUANTITY * POUND, **options)


class SupplyForm(ActionForm):
    supply: ClassVar[Supply]

    def prepare(self) -> None:
        hint = "-5 to lose, +3 or +2 days to gain, or 12 to set."
        self.fields["amount"] = supply_field(self.game, self.supply, help_text=hint)

    def action(self) -> Edit:
        return AdjustSupply(self.supply, self.cleaned_data["amount"], main_camp(self.party))


class FoodForm(SupplyForm):
    supply = Supply.FOOD


class WaterForm(SupplyForm):
    supply = Supply.WATER


class GoWithoutForm(ActionForm):
    def action(self) -> Edit:
        return GoWithout()


class FillForm(ActionForm):
    """The water is `beside` a member, or else at the main camp."""

    beside = forms.IntegerField(required=False)

    def action(self) -> Edit:
        member = self.cleaned_data["beside"]
        return FillContainers(self.party.spot_of(member) if member else main_camp(self.party))


class RestockForm(ActionForm):
    title = button = "Restock"

    def prepare(self) -> None:
        self.fields["payment"] = payment_field(self.party, initial=0)

    def layout(self) -> list[Any]:
        camp = main_camp(self.party)
        wanted = goods(restocking.shortfall(self.party, camp)) or "nothing"
        cost = coins(restocking.restock_cost(self.party, camp))
        return [Text(f"This brings {wanted}, for {cost}.", "mb-3"), "payment"]

    def action(self) -> Edit:
        return Restock(self.cleaned_data["payment"], main_camp(self.party), filled=True)


class PurseForm(ActionForm):
    amount = AdjustmentField(
        amounts.MONEY, most=limits.COPPER, help_text="-5 sp to spend, +20 gp, or 12 gp to set."
    )

    def prepare(self) -> None:
        owner = self.party.character(self.number).name if self.number else "The party"
        self.fields["amount"].label = f"{owner}’s purse"
        if self.ruleset.purses_weigh:
            held = coins_in(purses.holder_of(self.party, holder_of(self.number)))
            self.fields["amount"].required = False
            self.fields["coins"] = optional(
                amounts.count_of("cn,coin", "350"),
                label="Number of coins",
                most=limits.COPPER,
                placeholder=f"{held:,}",
                help_text="What it weighs. Coins typed by kind are counted for you.",
            )

    def clean(self) -> None:
        if not self.errors and all(self.cleaned_data.get(e) is None for e in ("amount", "coins")):
            self.add_error("amount", "This is needed.")

    def action(self) -> Edit:
        data, by_kind = self.cleaned_data, amounts.coins_by_kind(self.data.get("amount", ""))
        amount = data["amount"] or Adjustment(0)
        return AdjustPurse(holder_of(self.number), amount, by_kind, data.get("coins"))
