"""Food, water and money."""

from typing import Any, ClassVar

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.supplies import (
    AdjustPurse,
    AdjustSupply,
    FillContainers,
    GoWithout,
    Restock,
    ShareCoins,
    StockUp,
)
from campaign.party.forms.holders import at_hand, holder_of, payment_field
from campaign.web.fields import AdjustmentField, AmountField, ticks
from campaign.web.form_layout import Text, columns
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from rules.core import limits
from rules.core.units import POUND, coins
from rules.state.events.gear import Supply
from rules.survival import stocking


def supply_field(game: Game, supply: Supply, **options: Any) -> AdjustmentField:
    """In pounds or gallons, or in days at the present shares."""
    measure = amounts.FOOD if supply is Supply.FOOD else amounts.WATER
    if daily := stocking.stock_of(game.planned, supply, game.plan.evening).daily:
        measure = measure.also(daily, "d,day")
    label = "Food, in pounds" if supply is Supply.FOOD else "Water, in gallons"
    return AdjustmentField(measure, label=label, most=limits.QUANTITY * POUND, **options)


class SupplyForm(ActionForm):
    supply: ClassVar[Supply]

    def prepare(self) -> None:
        hint = "-5 to lose, +3 or +2 days to gain, or 12 to set."
        self.fields["amount"] = supply_field(self.game, self.supply, help_text=hint)

    def action(self) -> Edit:
        return AdjustSupply(self.supply, self.cleaned_data["amount"])


class FoodForm(SupplyForm):
    supply = Supply.FOOD


class WaterForm(SupplyForm):
    supply = Supply.WATER


class StockUpForm(ActionForm):
    def action(self) -> Edit:
        return StockUp()


class GoWithoutForm(ActionForm):
    def action(self) -> Edit:
        return GoWithout()


class FillForm(ActionForm):
    def action(self) -> Edit:
        return FillContainers()


class RestockForm(ActionForm):
    title = button = "Restock"

    def prepare(self) -> None:
        self.fields["payment"] = payment_field(self.party)

    def layout(self) -> list[Any]:
        cost = coins(stocking.restock_cost(self.party))
        return [Text(f"Bringing all that is run down back up costs {cost}.", "mb-3"), "payment"]

    def action(self) -> Edit:
        return Restock(self.cleaned_data["payment"])


class PurseForm(ActionForm):
    amount = AdjustmentField(
        amounts.MONEY, most=limits.COPPER, help_text="-5 sp to spend, +20 gp, or 12 gp to set."
    )

    def prepare(self) -> None:
        owner = self.party.character(self.number).name if self.number else "The party"
        self.fields["amount"].label = f"{owner}’s purse"

    def action(self) -> Edit:
        return AdjustPurse(holder_of(self.number), self.cleaned_data["amount"])


class ShareCoinsForm(ActionForm):
    button = "Split"
    amount = AmountField(amounts.MONEY, least=1, most=limits.COPPER)

    def prepare(self) -> None:
        giver = holder_of(self.number)
        owner = self.party.character(giver).name if giver else "the party"
        self.title = f"Split or give coins from {owner}’s purse"
        people = [each for each in at_hand(self.party) if not each.dead]
        choices = [(each.number, each.name) for each in people] + [(0, "The party’s purse")]
        self.fields["takers"] = ticks(choices, holder_of, label="An equal share to")
        self.initial = {
            "amount": None if giver else self.party.purse,
            "takers": [] if giver else [each.number for each in people if not each.is_animal],
        }

    def layout(self) -> list[Any]:
        return ["amount", columns("takers")]

    def action(self) -> Edit:
        takers, amount = tuple(self.cleaned_data["takers"]), self.cleaned_data["amount"]
        return ShareCoins(holder_of(self.number), takers, amount)
