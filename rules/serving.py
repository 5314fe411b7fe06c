"""Dealing out the evening's food and water. No dice: a plan's shortfall is this same deal."""

import heapq

from rules.character import Character
from rules.events.evening import Ate, Fare, Serving, WaterLeftBehind
from rules.larder import Larder, pour, room_for_water
from rules.needs import food_need, grace, water_need
from rules.outcome import Outcome
from rules.party import Party
from rules.plan import DayKind, Evening, Share
from rules.ruleset import Ruleset


def fare(party: Party, evening: Evening, ruleset: Ruleset) -> Fare:
    if evening.provided or party.today.kind is DayKind.TOWN:
        return Fare.PROVIDED
    return Fare.CARRIED if ruleset.tracks_supplies else Fare.UNTRACKED


def serve(party: Party, evening: Evening, ruleset: Ruleset) -> tuple[Outcome, Ate]:
    source = fare(party, evening, ruleset)
    hot = party.today.conditions.hot
    food = tuple(_in_full(each, food_need(each)) for each in party.active)
    water = tuple(_in_full(each, water_need(each, hot=hot)) for each in party.active)
    if source is Fare.CARRIED:
        party, food = _serve_food(party, evening, ruleset)
        if not evening.fresh_water:
            party, water = _serve_water(party, evening)
    ate = Ate(source, evening.fresh_water, food, water)
    to_keep = room_for_water(party) if evening.fresh_water else party.today.found_water
    party, spare = pour(party.with_today(found_water=0), to_keep)
    return Outcome(party, (ate, WaterLeftBehind(spare)) if spare else (ate,)), ate


def _in_full(character: Character, need: int) -> Serving:
    return Serving(character.who, need, need, need)


def _serve_food(
    party: Party, evening: Evening, ruleset: Ruleset
) -> tuple[Party, tuple[Serving, ...]]:
    larder = Larder.of_food(party)
    served = {}
    for each in sorted(party.active, key=lambda e: (e.is_animal, grace(e, ruleset) - e.hunger)):
        need = food_need(each)
        order = evening.food.get(each.number, Share.FULL).of(need)
        left = larder.available(each.number)
        portion = next(p for p in (order, min(order, Share.HALF.of(need)), 0) if p <= left)
        served[each.number] = Serving(each.who, need, order, larder.draw(each.number, portion))
    return larder.after_eating(party), tuple(served[each.number] for each in party.active)


def _serve_water(party: Party, evening: Evening) -> tuple[Party, tuple[Serving, ...]]:
    drinkers = party.active
    needs = [water_need(each, hot=party.today.conditions.hot) for each in drinkers]
    orders = [
        evening.water.get(each.number, Share.FULL).of(need)
        for each, need in zip(drinkers, needs, strict=True)
    ]
    drunk = [0] * len(drinkers)
    larder, found = Larder.of_water(party), party.today.found_water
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
            elif not larder.draw(drinkers[seat].number, 1):
                continue
            drunk[seat] += 1
            if drunk[seat] < goals[seat]:
                heapq.heappush(queue, (is_animal, drunk[seat] / needs[seat], seat))
    servings = tuple(map(Serving, (each.who for each in drinkers), needs, orders, drunk))
    return larder.after_drinking(party).with_today(found_water=found), servings
