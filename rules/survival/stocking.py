"""The party's food and water as a whole: how long it lasts, and getting more."""

from collections import Counter
from fractions import Fraction

from rules.core.errors import NoSupplies, Refused
from rules.core.units import gallons, listed, pounds
from rules.core.value import Adjustment, Value
from rules.party.gear_lines import with_quantity
from rules.party.inventory import store_food
from rules.party.purses import Payment, pay, require_in_reach
from rules.state.events.evening import MealSource
from rules.state.events.gear import (
    Filled,
    Restocked,
    Supply,
    SupplyAdjusted,
    WentWithout,
)
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Spot
from rules.state.plan import Evening, Share
from rules.state.ruleset import Ruleset
from rules.survival.crews import crew_order
from rules.survival.grazing import feed_among, units_of_feed
from rules.survival.needs import food_need, water_need
from rules.survival.rationing import has_fresh_water
from rules.survival.sittings import meal_source
from rules.survival.supply_pool import SupplyPool, food_at_hand, pour, room_for_water, water_at_hand


class Stock(Value, frozen=True):
    """How much there is of one supply, and what a day of the present shares takes.

    Where there is no grazing, the part of that which is `for_animals` comes first from their units
    of `feed`.
    """

    supply: Supply
    amount: int
    daily: int
    for_animals: int = 0
    feed: int = 0

    @property
    def days_of_feed(self) -> Fraction:
        return Fraction(self.feed, units_of_feed(self.for_animals) or 1)

    @property
    def days(self) -> Fraction | None:
        if not self.daily:
            return None
        if not self.feed:
            return Fraction(self.amount, self.daily)
        shared = (self.amount + self.days_of_feed * self.for_animals) / self.daily
        for_people = self.daily - self.for_animals
        return min(shared, Fraction(self.amount, for_people)) if for_people else shared


def stock_of(
    party: Party, supply: Supply, evening: Evening, *, hot: bool = False, grazing: bool = True
) -> Stock:
    if supply is Supply.FOOD:
        amount, shares = food_at_hand(party), evening.food
        needs = {each.number: food_need(each, grazing=grazing) for each in party.active}
    else:
        amount, shares = water_at_hand(party) + party.today.found_water, evening.water
        needs = {each.number: water_need(each, hot=hot) for each in party.active}
    orders = {number: shares.get(number, Share.FULL).of(need) for number, need in needs.items()}
    crew = crew_order(party, shares, hot=hot and supply is Supply.WATER)
    stock = Stock(supply, amount, sum(orders.values()) + (crew.order if crew else 0))
    if grazing or supply is Supply.WATER:
        return stock
    return stock.but(
        for_animals=sum(orders[each.number] for each in party.active if each.is_animal),
        feed=sum(line.quantity for line in feed_among(party.gear_at_hand)),
    )


def never_entered(party: Party) -> list[Supply]:
    """What the party needs and has no line of gear for, not even an empty one."""
    entered = {
        Supply.FOOD: any(line.food for line in party.gear),
        Supply.WATER: any(line.capacity for line in party.gear),
    }
    return [s for s in Supply if not entered[s] and stock_of(party, s, Evening()).daily]


def require_supplies(party: Party, evening: Evening, ruleset: Ruleset) -> None:
    """A party may starve, but not because a form was left empty."""
    if party.empty_handed or party.today.has_eaten:
        return
    if meal_source(party, evening, ruleset) is MealSource.CARRIED:
        spells = evening.spells
        met = {
            Supply.FOOD: spells.berries or spells.food,
            Supply.WATER: spells.water or has_fresh_water(party, evening, ruleset),
        }
        lacking = [supply for supply in never_entered(party) if not met[supply]]
        if lacking:
            raise NoSupplies(f"The party has no {listed(lacking, 'or')} entered yet.")


def go_without(party: Party) -> Outcome:
    return Outcome(party.but(empty_handed=True), (WentWithout(),))


def run_down(party: Party, spot: Spot | None = None) -> list[Gear]:
    """The lines, of the stores and the living, that are below their usual quantity.

    Here and below, a `spot` leaves out whatever is elsewhere.
    """
    everyone = (None, *(each.number for each in party.active))
    holders = {each for each in everyone if spot in (None, party.spot_of(each))}
    return [
        e for e in party.gear_at_hand if e.quantity < e.usual and e.holder in holders and not e.lies
    ]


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
    goods: Counter[str] = Counter()
    for line in lines:
        goods[line.name] += line.usual - line.quantity
    stocked = party.with_gear(*(with_quantity(e, e.usual, filled=filled) for e in lines))
    outcome = Outcome(stocked, (Restocked(tuple(goods.items())),))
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
