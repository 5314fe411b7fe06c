"""What an answer to "Who goes?" would come to, before it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from campaign import words
from campaign.party.readers.hauling import read_haul
from campaign.party.readers.slowing import read_slowing
from campaign.party.readers.supplies import Gauge, read_supplies
from campaign.web.game import Game
from campaign.words.loads import weight
from rules.core.errors import Refused
from rules.day.regrouping import Regrouping, regroup
from rules.party.waiting import Group, group_at, place_for
from rules.state.events.gear import Supply
from rules.survival.portions import Appetite
from rules.survival.stocking import Stock
from rules.survival.supply_pool import food_in, water_in


@dataclass(frozen=True)
class Preview:
    """`entry` is the journal's line. The `gauges` and `warnings` are of those who go.

    `left` is the food and water of all who will then wait at that place, with their packs.
    """

    entry: str = ""
    gauges: Sequence[Gauge] = ()
    warnings: Sequence[str] = ()
    left: Sequence[Gauge] = ()
    refusal: str = ""

    @property
    def sides(self) -> dict[str, Sequence[Gauge]]:
        return {"go": self.gauges, "stay": self.left}


def read_preview(game: Game, order: Regrouping, place_name: str) -> Preview:
    place = place_for(game.party, place_name)
    try:
        outcome = regroup(game.party, order, place, game.ruleset)
    except Refused as refusal:
        return Preview(refusal=str(refusal))
    if not outcome.events:
        return Preview()
    after = replace(game, party=outcome.party).with_plan(game.plan)
    gauges = read_supplies(after).gauges
    party = outcome.party
    left = _gauges_of(group_at(party, place), after) if gauges and order.staying else []
    return Preview(words.headline(outcome.events), gauges, list(_about_the_load(after)), left)


def _gauges_of(group: Group, game: Game) -> list[Gauge]:
    """In mild days, as their share is reckoned. None is of what they neither have nor need."""
    party, in_rations = game.party, game.ruleset.weights_in_coins
    needs = Appetite.of(party, group.members, group.vehicles)
    lines = group.stores + [line for e in group.members for line in party.held_by(e.number)]
    stocks = (
        Stock(Supply.FOOD, food_in(lines), needs.food),
        Stock(Supply.WATER, water_in(lines), needs.water),
    )
    return [Gauge(each, in_rations=in_rations) for each in stocks if each.daily or each.amount]


def _about_the_load(game: Game) -> Iterator[str]:
    stores = read_haul(game).stores
    if stores.over:
        excess = weight(stores.weight - stores.capacity, game.ruleset)
        yield f"The stores would weigh {excess} more than those who go can carry."
    elif slowing := read_slowing(game, game.party):
        yield f"Afterward, {slowing}"
