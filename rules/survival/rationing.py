"""Dealing out the evening's food and water. No dice: a plan's shortfall is this same deal."""

import heapq

from rules.state.character import Character
from rules.state.events.evening import Ate, MealSource, Serving, WaterLeftBehind
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import DayKind, Evening, Share
from rules.state.ruleset import Ruleset
from rules.survival.needs import doubles_thirst, food_need, safe_half_days, water_need
from rules.survival.supply_pool import SupplyPool, pour, room_for_water


def meal_source(party: Party, evening: Evening, ruleset: Ruleset) -> MealSource:
    if evening.provided or party.today.kind is DayKind.TOWN:
        return MealSource.PROVIDED
    return MealSource.CARRIED if ruleset.tracks_supplies else MealSource.UNTRACKED


def has_fresh_water(party: Party, evening: Evening) -> bool:
    return evening.fresh_water or party.today.by_water


def serve(party: Party, evening: Evening, ruleset: Ruleset) -> tuple[Outcome, Ate]:
    source, fresh_water = meal_source(party, evening, ruleset), has_fresh_water(party, evening)
    hot = doubles_thirst(party.today.conditions, ruleset)
    ate = Ate(source, fresh_water, (), ())
    if source is MealSource.CARRIED:
        party, ate = _serve_food(party, ate, evening, ruleset)
    else:
        ate = ate.but(food=tuple(_in_full(each, food_need(each)) for each in party.active))
    if source is MealSource.CARRIED and not fresh_water:
        party, water = _serve_water(party, evening, hot=hot)
    else:
        water = tuple(_in_full(each, water_need(each, hot=hot)) for each in party.active)
    ate = ate.but(water=water)
    to_keep = room_for_water(party) if fresh_water else party.today.found_water
    party, spare = pour(party.with_today(found_water=0), to_keep)
    return Outcome(party, (ate, WaterLeftBehind(spare)) if spare else (ate,)), ate


def _in_full(character: Character, need: int) -> Serving:
    return Serving(character.who, need, need, need)


def _serve_food(party: Party, ate: Ate, evening: Evening, ruleset: Ruleset) -> tuple[Party, Ate]:
    """What spells make goes first, since it will not keep."""
    pool, spells = SupplyPool.of_food(party), evening.spells
    berries, created = spells.berries, spells.food
    served, conjured = {}, 0
    for each in sorted(
        party.active, key=lambda e: (e.is_animal, safe_half_days(e, ruleset) - e.hunger)
    ):
        need = food_need(each)
        order = evening.food.get(each.number, Share.FULL).of(need)
        if order and berries:
            berries -= 1
            portion = by_magic = need
        else:
            left = created + pool.available(each.number)
            portion = order if order <= left else min(order, Share.HALF.of(need))
            portion = portion if portion <= left else 0
            by_magic = min(portion, created)
            created -= by_magic
            pool.draw(each.number, portion - by_magic)
        conjured += by_magic
        served[each.number] = Serving(each.who, need, order, portion)
    food = tuple(served[each.number] for each in party.active)
    ate = ate.but(food=food, spells=spells, berries=spells.berries - berries, conjured=conjured)
    return pool.after_eating(party), ate


def _serve_water(party: Party, evening: Evening, *, hot: bool) -> tuple[Party, tuple[Serving, ...]]:
    drinkers = party.active
    needs = [water_need(each, hot=hot) for each in drinkers]
    orders = [
        evening.water.get(each.number, Share.FULL).of(need)
        for each, need in zip(drinkers, needs, strict=True)
    ]
    pool, found = SupplyPool.of_water(party), party.today.found_water + evening.spells.water
    if all(found + pool.available(each.number) >= sum(orders) for each in drinkers):
        drunk = orders
        for each, order in zip(drinkers, orders, strict=True):
            pool.draw(each.number, max(0, order - found))
            found = max(0, found - order)
    else:
        drunk, found = _deal_by_the_pint(drinkers, needs, orders, pool, found)
    servings = tuple(map(Serving, (each.who for each in drinkers), needs, orders, drunk))
    return pool.after_drinking(party).with_today(found_water=found), servings


def _deal_by_the_pint(
    drinkers: list[Character], needs: list[int], orders: list[int], pool: SupplyPool, found: int
) -> tuple[list[int], int]:
    """What each drinks, and what is left of the water that was found."""
    drunk = [0] * len(drinkers)
    for share in (Share.HALF, Share.FULL):
        goals = [min(order, share.of(need)) for order, need in zip(orders, needs, strict=True)]
        queue = [
            (each.is_animal, drunk[seat] / needs[seat], seat)
            for seat, each in enumerate(drinkers)
            if drunk[seat] < goals[seat]
        ]
        heapq.heapify(queue)
        while queue:
            is_animal, _, seat = heapq.heappop(queue)
            if found:
                found -= 1
            elif not pool.draw(drinkers[seat].number, 1):
                continue
            drunk[seat] += 1
            if drunk[seat] < goals[seat]:
                heapq.heappush(queue, (is_animal, drunk[seat] / needs[seat], seat))
    return drunk, found
