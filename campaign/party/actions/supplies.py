"""Edits to food, water and money. An owner of None is the party.

Edits that were stored without `spot`, `filled`, `by_reach` or `prospect` must come to what they
did, which is what the defaults give.
"""

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.core.value import Adjustment
from rules.party import purses
from rules.state.events.gear import Supply
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Spot
from rules.survival import outfitting, restocking, stocking
from rules.systems.games import system_of


class AdjustSupply(Edit, frozen=True, tag="adjust_supply"):
    supply: Supply
    adjustment: Adjustment
    spot: Spot | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return restocking.adjust_supply(party, self.supply, self.adjustment, self.spot)


class StockUp(Edit, frozen=True, tag="stock_up"):
    prospect: outfitting.Prospect | None = None
    payment: purses.Payment | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if self.prospect is None:
            return outfitting.stock_up(party)
        catalog = system_of(prepared.ruleset).catalog
        return outfitting.stock_up(party, self.prospect, prepared.ruleset, self.payment, catalog)


class GoWithout(Edit, frozen=True, tag="go_without"):
    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return stocking.go_without(party)


class FillContainers(Edit, frozen=True, tag="fill_containers"):
    spot: Spot | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return restocking.fill_containers(party, self.spot)


class Restock(Edit, frozen=True, tag="restock"):
    payment: purses.Payment | None
    spot: Spot | None = None
    filled: bool = False

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return restocking.restock(party, self.payment, self.spot, filled=self.filled)


class AdjustPurse(Edit, frozen=True, tag="adjust_purse"):
    """`coins` are those of the adjustment, and `recount` is of all that the purse then has."""

    owner: int | None
    adjustment: Adjustment
    coins: int | None = None
    recount: int | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if self.recount is not None and self.adjustment == Adjustment(0):
            return purses.count_coins(party, self.owner, self.recount)
        outcome = purses.adjust_purse(party, self.owner, self.adjustment, self.coins)
        if self.recount is None:
            return outcome
        return outcome.then(purses.count_coins, self.owner, self.recount)


class ShareCoins(Edit, frozen=True, tag="share_coins"):
    giver: int | None
    takers: tuple[int | None, ...]
    copper: int
    by_reach: bool = False
    coins: int | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if self.by_reach:
            purses.require_in_reach(party, "takers", self.giver, self.takers)
        return purses.share_coins(party, self.giver, self.takers, self.copper, self.coins)
