"""What stocking up would bring, before it is done."""

from dataclasses import dataclass

from campaign.party.readers.slowing import read_slowing
from campaign.web.game import Game
from rules.core.errors import Refused
from rules.party.hauling import haul
from rules.party.load import Load
from rules.survival.outfitting import Prospect, cost_of, shop, totals


@dataclass(frozen=True)
class ShoppingList:
    """`stores` is their load afterward. `fills` says that containers already had get water."""

    things: tuple[tuple[str, int], ...] = ()
    cost: int = 0
    stores: Load | None = None
    fills: bool = False
    refusal: str = ""
    slowing: str = ""

    @property
    def overweight(self) -> float:
        return self.stores.weight - self.stores.capacity if self.stores and self.stores.over else 0


def read_shopping_list(game: Game, prospect: Prospect) -> ShoppingList:
    try:
        stocked, bought = shop(game.party, prospect, game.ruleset, game.system.catalog)
    except Refused as refusal:
        return ShoppingList(refusal=str(refusal))
    fills = any(e.room and not stocked.line(e.number).room for e in game.party.gear if e.capacity)
    stores, slowing = haul(stocked, game.ruleset).stores, read_slowing(game, stocked)
    return ShoppingList(totals(bought), cost_of(bought), stores, fills, slowing=slowing)
