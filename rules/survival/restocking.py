"""Restocking what has run down, filling containers, and setting food or water by hand."""

from collections import Counter

from rules.core.errors import Refused
from rules.core.units import gallons, pounds
from rules.core.value import Adjustment
from rules.party.gear_lines import with_quantity
from rules.party.inventory import store_food
from rules.party.purses import Payment, pay, require_in_reach
from rules.state.events.gear import (
    Filled,
    Restocked,
    Supply,
    SupplyAdjusted,
)
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Spot
from rules.state.plan import Evening
from rules.survival.stocking import stock_of
from rules.survival.supply_pool import SupplyPool, pour, room_for_water


def run_down(party: Party, spot: Spot | None = None) -> list[Gear]:
    """The lines, of the stores and the living, that are below their usual quantity.

    Here and below, a `spot` leaves out whatever is elsewhere.
    """
    everyone = (None, *(each.number for each in party.active))
    holders = {each for each in everyone if spot in (None, party.spot_of(each))}
    return [
        e for e in party.gear_at_hand if e.quantity < e.usual and e.holder in holders and not e.lies
    ]


def shortfall(party: Party, spot: Spot | None = None) -> tuple[tuple[str, int], ...]:
    """By name, how many of each thing restocking brings."""
    goods = Counter[str]()
    for line in run_down(party, spot):
        goods[line.name] += line.usual - line.quantity
    return tuple(goods.items())


def restock_cost(party: Party, spot: Spot | None = None) -> int:
    return sum((line.usual - line.quantity) * line.price for line in run_down(party, spot))


def restock(
    party: Party, payment: Payment | None, spot: Spot | None = None, *, filled: bool = True
) -> Outcome:
    lines = run_down(party, spot)
    if not lines:
        raise Refused("Everything at hand is at its usual quantity.")
    if payment and spot:
        require_in_reach(party, "payment", payment.purse, {line.holder for line in lines})
    stocked = party.with_gear(*(with_quantity(e, e.usual, filled=filled) for e in lines))
    outcome = Outcome(stocked, (Restocked(shortfall(party, spot)),))
    return outcome.then(pay, payment, restock_cost(party, spot))


def fill_containers(party: Party, spot: Spot | None = None) -> Outcome:
    room = room_for_water(party, spot)
    if not room:
        raise Refused("No container at hand has room in it.")
    filled = Filled(room, leaves_some=room < room_for_water(party))
    return Outcome(pour(party, room, spot)[0], (filled,))


def adjust_supply(
    party: Party, supply: Supply, adjustment: Adjustment, first: Spot | None = None
) -> Outcome:
    """It is of all that the party has. What is within reach of `first` changes before the rest."""
    before = stock_of(party, supply, Evening()).amount
    after = adjustment.applied_to(before)
    if after < 0:
        has = pounds(before) if supply is Supply.FOOD else gallons(before)
        raise Refused(f"The party has only {has} of {supply}.")
    if after == before:
        return Outcome(party)
    change = _change_food if supply is Supply.FOOD else _change_water
    return Outcome(change(party, after - before, first), (SupplyAdjusted(supply, before, after),))


def _change_food(party: Party, eighths: int, first: Spot | None) -> Party:
    if eighths > 0:
        return store_food(party, "Food", eighths)
    for spot in (first, None):
        pool = SupplyPool.of_food(party, spot)
        eighths += pool.draw(None, -eighths)
        party = pool.after_eating(party)
    return party


def _change_water(party: Party, pints: int, first: Spot | None) -> Party:
    if pints > (room := room_for_water(party)):
        has = f"room for only {gallons(room)} more" if room else "no room for more"
        raise Refused(f"The containers have {has}. Add a waterskin or a keg to the gear.")
    if pints > 0:
        party, left_over = pour(party, pints, first)
        return pour(party, left_over)[0]
    found = min(-pints, party.today.found_water)
    party, wanted = party.with_today(found_water=party.today.found_water - found), -pints - found
    for spot in (first, None):
        pool = SupplyPool.of_water(party, spot)
        wanted -= pool.draw(None, wanted)
        party = pool.after_drinking(party)
    return party
