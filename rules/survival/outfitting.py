"""Stocking up: food, water and feed for some days, and the gear that the country calls for."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from rules.core.errors import Refused
from rules.core.units import POUND, counted, divided_up
from rules.core.value import Value
from rules.party.catalog import STANDARD
from rules.party.inventory import acquire
from rules.party.purses import Payment, pay, require_in_reach
from rules.party.shelves import Catalog
from rules.state.events.gear import StockedUp, Supply
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.weather import Weather
from rules.survival.climates import climate_in
from rules.survival.grazing import units_of_feed
from rules.survival.melting import melting_here
from rules.survival.needs import doubles_thirst
from rules.survival.rule_gear import Purchase, gear_for_rules, skies_that_give_water
from rules.survival.seasons import campaign_season, season_of
from rules.survival.sittings import is_well_watered
from rules.survival.stocking import never_entered, stock_of
from rules.survival.supply_pool import food_at_hand, pour, room_for_water, water_at_hand

STOCK_DAYS = 10
SKINS_EACH = 2
DRY_SPELL_DAYS = 3
# A season is stocked for as hot if at least one day in so many is, with no rain to catch.
_ONE_HOT_DAY_IN = 4


class Prospect(Value, frozen=True):
    """The days to stock up for. Unless `topping_up`, food or water that is entered is left be.

    A party that `melts` snow takes fuel for its water, and no kegs. One that
    `catches_rain` on most days takes kegs for a dry spell only.
    """

    days: int = STOCK_DAYS
    doubled_water: bool = msgspec.field(default=False, name="hot")
    grazing: bool = True
    topping_up: bool = False
    is_well_watered: bool = False
    melts: bool = False
    catches_rain: bool = False


_USUAL, _NO_RULES = Prospect(), Ruleset()


def prospect_of(party: Party, ruleset: Ruleset) -> Prospect:
    """Going by the ground that the party is on, and the season there."""
    climate = climate_in(party.today.region, ruleset)
    rows = season_of(climate, campaign_season(party.day, ruleset)).rows if climate else ()
    rainy = skies_that_give_water(ruleset)
    hot = sum(row.weight for row in rows if row.temperature.is_hot and row.sky not in rainy)
    wet, whole = sum(e.weight for e in rows if e.sky in rainy), sum(e.weight for e in rows)
    is_often_hot = hot > 0 and hot * _ONE_HOT_DAY_IN >= whole
    return Prospect(
        doubled_water=doubles_thirst(Weather(hot=is_often_hot), ruleset),
        grazing=not ruleset.animals_need_feed or ruleset.terrain(party.today.terrain).grazing,
        is_well_watered=is_well_watered(party, ruleset),
        melts=melting_here(party, ruleset) is not None,
        catches_rain=2 * wet > whole,
    )


def stock_up(
    party: Party,
    prospect: Prospect = _USUAL,
    ruleset: Ruleset = _NO_RULES,
    payment: Payment | None = None,
    catalog: Catalog = STANDARD,
) -> Outcome:
    stocked, bought = shop(party, prospect, ruleset, catalog)
    if stocked == party:
        enough = f"all that it needs for {counted(prospect.days, 'day')}"
        has = enough if prospect.topping_up else "food and water entered already"
        raise Refused(f"The party has {has}.")
    if payment:
        holders = {holder for each in bought for holder in each.holders}
        require_in_reach(party, "payment", payment.purse, holders)
    food = food_at_hand(stocked) - food_at_hand(party)
    water = water_at_hand(stocked) - water_at_hand(party)
    gear = [e for e in bought if not (e.goods.contents[0].food or e.goods.contents[0].capacity)]
    event = StockedUp(prospect.days, food, water, totals(gear))
    return Outcome(stocked, (event,)).then(pay, payment, cost_of(bought))


def shop(
    party: Party, prospect: Prospect, ruleset: Ruleset, catalog: Catalog = STANDARD
) -> tuple[Party, list[Purchase]]:
    """The party once it has stocked up, and what it bought. Filling a container costs nothing."""
    tracked = list(Supply) if ruleset.tracks_supplies else []
    lacking = never_entered(party)
    bought: list[Purchase] = []
    for supply in tracked if prospect.topping_up else lacking:
        if supply in lacking:
            party = _buy(party, _for_each_person(party, supply, prospect, catalog), bought)
        elif supply is Supply.WATER:
            party = pour(party, room_for_water(party, OUTSIDE), OUTSIDE)[0]
        for purchase in _for_the_stores(party, supply, prospect, catalog):
            party = _buy(party, purchase, bought)
    carries_water = tracked and not prospect.is_well_watered
    thirst = (
        stock_of(party, Supply.WATER, Evening(), doubled=prospect.doubled_water).daily
        if carries_water
        else 0
    )
    for purchase in (
        *(_feed(party, prospect, catalog) if tracked else ()),
        *gear_for_rules(party, ruleset, prospect.days, thirst * prospect.days, catalog),
    ):
        party = _buy(party, purchase, bought)
    return party, bought


def totals(purchases: list[Purchase]) -> tuple[tuple[str, int], ...]:
    """How many of each thing, by its name."""
    counts = Counter[str]()
    for each in purchases:
        counts[each.goods.name] += each.count * len(each.holders)
    return tuple((+counts).items())


def cost_of(purchases: list[Purchase]) -> int:
    return sum(each.goods.price * each.count * len(each.holders) for each in purchases)


def _buy(party: Party, purchase: Purchase, bought: list[Purchase]) -> Party:
    bought.append(purchase)
    return acquire(party, purchase.goods, purchase.count, purchase.holders, None).party


def _for_each_person(
    party: Party, supply: Supply, prospect: Prospect, catalog: Catalog
) -> Purchase:
    people = tuple(each.number for each in party.active if not each.is_animal)
    if supply is Supply.FOOD:
        count = min(prospect.days, STOCK_DAYS) * POUND // catalog.rations.contents[0].food
        return Purchase(catalog.rations, max(1, count), people)
    return Purchase(catalog.waterskin, SKINS_EACH, people)


def _for_the_stores(
    party: Party, supply: Supply, prospect: Prospect, catalog: Catalog
) -> Iterator[Purchase]:
    """Animals that cannot graze get feed instead. Barrels need a wagon or a ship to lie on."""
    stock = stock_of(
        party, supply, Evening(), doubled=prospect.doubled_water, grazing=prospect.grazing
    )
    is_caught = supply is Supply.WATER and prospect.catches_rain
    days = min(prospect.days, DRY_SPELL_DAYS) if is_caught else prospect.days
    short = (stock.daily - stock.for_animals) * days - stock.amount
    if short <= 0 or (supply is Supply.WATER and (prospect.is_well_watered or prospect.melts)):
        return
    bulk = catalog.rations if supply is Supply.FOOD else catalog.keg
    is_hauled = any(line.conveyance for line in party.gear_at_hand)
    if bulk is catalog.keg and is_hauled and short >= catalog.barrel.contents[0].capacity:
        bulk = catalog.barrel
    yield Purchase(bulk, divided_up(short, bulk.contents[0].food or bulk.contents[0].capacity))


def _feed(party: Party, prospect: Prospect, catalog: Catalog) -> Iterator[Purchase]:
    stock = stock_of(party, Supply.FOOD, Evening(), grazing=prospect.grazing)
    if (short := units_of_feed(stock.for_animals) * prospect.days - stock.feed) > 0:
        yield Purchase(catalog.feed, short)
