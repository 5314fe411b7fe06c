"""What the days of one journey say about its food and water."""

from collections.abc import Sequence

from rules.state.custom_rules import Change, Stuff
from rules.state.events.custom import StoresChanged
from rules.state.events.evening import Ate, MealSource
from rules.state.events.gear import Supply
from rules.state.events.travel import Foraged
from rules.state.outcome import Outcome
from rules.state.party import Party


def shortages(days: Sequence[Outcome]) -> dict[Supply, int]:
    """The first day, counting from 1, on which someone got less of it than they ordered."""
    first: dict[Supply, int] = {}
    for number, day in enumerate(days, 1):
        for ate in (event for event in day.events if type(event) is Ate):
            if any(each.got < each.order for each in ate.all_food):
                first.setdefault(Supply.FOOD, number)
            if any(each.got < each.order for each in ate.all_water):
                first.setdefault(Supply.WATER, number)
    return first


def feed_used_up(days: Sequence[Outcome]) -> set[str]:
    """Named as other gear is, if the animals ate the last of it with days still to go."""
    meals = (event for day in days[:-1] for event in day.events if type(event) is Ate)
    return {"Feed"} if any(each.last_of_feed for each in meals) else set()


def least_needed(start: Party, days: Sequence[Outcome]) -> dict[Supply, int]:
    """To set out with, for days on which nothing ran short."""
    food, water, most_food, most_water = 0, -start.today.found_water, 0, 0
    for event in (event for day in days for event in day.events):
        if type(event) is Foraged:
            food, water = food - event.food, water - event.water
        elif type(event) is StoresChanged:
            used = -event.amount if event.change is Change.GAIN else event.amount
            food += used * (event.stuff is Stuff.FOOD)
            water += used * (event.stuff is Stuff.WATER)
        elif type(event) is Ate and event.fare is MealSource.CARRIED:
            drunk = sum(each.got for each in event.all_water) - event.spells.water
            # Spare food is kept, but full containers take no more water.
            food += event.food_drawn
            water = 0 if event.fresh_water else max(0, water + drunk)
            most_food, most_water = max(most_food, food), max(most_water, water)
    return {Supply.FOOD: most_food, Supply.WATER: most_water}
