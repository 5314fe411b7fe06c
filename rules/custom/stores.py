"""Food, water, gear and coins that a rule gives or takes, where those whom it touched are."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from rules.core import limits
from rules.core.errors import Refused
from rules.core.tags import as_tags
from rules.core.units import divided_up
from rules.custom.conditions import water_short
from rules.custom.fallout import Fallout
from rules.custom.sparing import use_up
from rules.party.coinage import poorer, richer
from rules.party.inventory import put, store_food
from rules.party.shelves import Catalog
from rules.party.tagged import tagged
from rules.state.custom_rules import Basis, Change, ChangeStores, Lack, Stuff
from rules.state.events.custom import GearUsedUp, StoresChanged
from rules.state.events.evening import WaterLeftBehind
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE, Spot
from rules.state.reach import gear_at
from rules.survival.supply_pool import SupplyPool, pour
from rules.systems.games import system_of

# Each takes the party, the result, an amount, and the member whose place it happens in.
_Move = Callable[[Party, ChangeStores, int, int], Outcome]


def change_stores(result: ChangeStores, party: Party, fallout: Fallout) -> Outcome:
    is_a_supply = result.stuff in (Stuff.FOOD, Stuff.WATER)
    if is_a_supply and not fallout.ruleset.tracks_supplies:
        return Outcome(party)
    points, outcome = fallout.roll(party, result.dice)
    if not (each_time := points * result.unit):
        return outcome
    members = [party.character(number) for number in fallout.numbers]
    heads = Counter(each.spot for each in members)
    spots = sorted(heads, key=lambda spot: spot != OUTSIDE)
    is_everywhere = result.basis in (Basis.EACH_MEMBER, Basis.EACH_UNIT)
    for spot in spots if is_everywhere else spots[:1]:
        times, cost = _times(outcome.party, result, spot, heads[spot], each_time, fallout)
        outcome = outcome.followed_by(cost)
        someone = next(each.number for each in members if each.spot == spot)
        if times:
            move = _gain(result.stuff, fallout) if result.change is Change.GAIN else _lose
            outcome = outcome.then(_within_limits, move, result, times * each_time, someone)
    return outcome


def _times(
    party: Party, result: ChangeStores, spot: Spot, heads: int, each_time: int, fallout: Fallout
) -> tuple[int, Outcome]:
    """How many times over the amount comes, and what that costs."""
    if result.basis is Basis.EACH_UNIT:
        lines = tagged(gear_at(party, [spot]), (result.tag,))
        return sum(line.quantity for line in lines), Outcome(party)
    if result.basis is not Basis.AT_THE_COST_OF_ONE:
        return heads if result.basis is Basis.EACH_MEMBER else 1, Outcome(party)
    wanted = 1
    if result.gives_water and fallout.rule.only_if.lack is Lack.SHORT_OF_WATER:
        short = water_short(party, fallout.occasion.circumstances.evening, fallout.ruleset)
        wanted = divided_up(short, each_time)
    _, cost = use_up(party, spot, [None] * wanted, (result.tag,))
    return sum(each.count for each in cost.events if isinstance(each, GearUsedUp)), cost


def _within_limits(
    party: Party, move: _Move, result: ChangeStores, amount: int, someone: int
) -> Outcome:
    """A party that can hold no more goes without, and the day goes on."""
    try:
        return move(party, result, amount, someone)
    except Refused:
        return Outcome(party)


def _changed(party: Party, result: ChangeStores, amount: int) -> Outcome:
    changed = StoresChanged(result.change, result.stuff, amount, result.thing)
    return Outcome(party, (changed,) if amount else ())


def _holder(party: Party, someone: int) -> int | None:
    """The stores stay outside."""
    return None if party.spot_of(someone) == OUTSIDE else someone


def _gain_food(party: Party, result: ChangeStores, eighths: int, someone: int) -> Outcome:
    return _changed(store_food(party, "Food", eighths, _holder(party, someone)), result, eighths)


def _gain_water(party: Party, result: ChangeStores, pints: int, someone: int) -> Outcome:
    """Like what foragers find, it needs no container until the meal is over."""
    today, spot = party.today, party.spot_of(someone)
    if spot == OUTSIDE and not today.has_eaten:
        found, clean = today.found_water + pints, today.clean_water + pints
        return _changed(party.with_today(found_water=found, clean_water=clean), result, pints)
    party, spare = pour(party, pints, spot)
    return _changed(party, result, pints).noting(*([WaterLeftBehind(spare)] if spare else []))


def _gain_gear(
    catalog: Catalog, party: Party, result: ChangeStores, count: int, someone: int
) -> Outcome:
    for line in _one_of(result.thing, party, catalog):
        party = put(party, line.but(holder=_holder(party, someone), quantity=line.quantity * count))
    return _changed(party, result, count)


def _one_of(name: str, party: Party, catalog: Catalog) -> tuple[Gear, ...]:
    """What the stores have by that name, or else the catalog, or else a plain thing."""
    for line in party.held_by(None):
        if line.name.casefold() == name.casefold():
            return (line.without_amounts.but(quantity=1),)
    goods = catalog.named(name)
    return goods.contents if goods else (Gear(0, name),)


def _gain_coins(party: Party, result: ChangeStores, copper: int, someone: int) -> Outcome:
    copper = min(copper, limits.COPPER - party.purse)
    return _changed(richer(party, copper), result, copper)


def _gain(stuff: Stuff, fallout: Fallout) -> _Move:
    gains: dict[Stuff, _Move] = {
        Stuff.FOOD: _gain_food,
        Stuff.WATER: _gain_water,
        Stuff.GEAR: partial(_gain_gear, system_of(fallout.ruleset).catalog),
        Stuff.COINS: _gain_coins,
    }
    return gains[stuff]


def _lose(party: Party, result: ChangeStores, amount: int, someone: int) -> Outcome:
    """As much as there is."""
    spot = party.spot_of(someone)
    if result.stuff is Stuff.COINS:
        copper = min(amount, party.purse)
        return _changed(poorer(party, copper), result, copper)
    if result.stuff is Stuff.WATER:
        return _lose_water(party, result, amount, spot)
    if result.stuff is Stuff.FOOD:
        pool = SupplyPool.of_food(party, spot)
        lost = pool.draw(None, amount)
        return _changed(pool.after_eating(party), result, lost)
    lines = tagged(gear_at(party, [spot]), as_tags([result.thing]))
    pool = SupplyPool(party, lines, [line.quantity for line in lines])
    lost = pool.draw(None, amount)
    return _changed(pool.after_using(party), result, lost)


def _lose_water(party: Party, result: ChangeStores, pints: int, spot: Spot) -> Outcome:
    pool, today = SupplyPool.of_water(party, spot), party.today
    carried = pool.draw(None, pints)
    loose = min(pints - carried, today.found_water) if spot == OUTSIDE else 0
    found = today.found_water - loose
    party = party.with_today(found_water=found, clean_water=min(today.clean_water, found))
    return _changed(pool.after_drinking(party), result, carried + loose)
