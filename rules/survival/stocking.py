"""The party's food and water as a whole: whether any is entered, and how long it lasts."""

from fractions import Fraction

from rules.core.errors import NoSupplies
from rules.core.units import listed
from rules.core.value import Value
from rules.state.events.evening import MealSource
from rules.state.events.gear import (
    Supply,
    WentWithout,
)
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Evening, Share
from rules.state.ruleset import Ruleset
from rules.survival.crews import crew_order
from rules.survival.grazing import feed_among, units_of_feed
from rules.survival.needs import food_need, water_need
from rules.survival.rationing import has_fresh_water
from rules.survival.sittings import meal_source
from rules.survival.supply_pool import food_at_hand, water_at_hand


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
    party: Party, supply: Supply, evening: Evening, *, doubled: bool = False, grazing: bool = True
) -> Stock:
    if supply is Supply.FOOD:
        amount, shares = food_at_hand(party), evening.food
        needs = {each.number: food_need(each, grazing=grazing) for each in party.active}
    else:
        amount, shares = water_at_hand(party) + party.today.found_water, evening.water
        needs = {each.number: water_need(each, doubled=doubled) for each in party.active}
    orders = {number: shares.get(number, Share.FULL).of(need) for number, need in needs.items()}
    crew = crew_order(party, shares, doubled=doubled and supply is Supply.WATER)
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
