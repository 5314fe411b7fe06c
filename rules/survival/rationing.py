"""Dealing out the evening's food and water. No dice: a plan's shortfall is this same deal."""

import heapq
from collections.abc import Mapping

from rules.state.character import Character
from rules.state.events.evening import Ate, MealSource, Serving, WaterLeftBehind
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Evening, Share
from rules.state.reach import gear_at
from rules.state.ruleset import Ruleset
from rules.survival.crews import crew_order, serve_crew
from rules.survival.grazing import FOOD_IN_FEED, feed_among, has_grazing, units_of_feed, use_feed
from rules.survival.needs import doubles_thirst, food_need, safe_half_days, water_need
from rules.survival.sittings import Sitting, is_well_watered, meal_source, sittings
from rules.survival.supply_pool import SupplyPool, pour, room_for_water


def has_fresh_water(party: Party, evening: Evening, ruleset: Ruleset) -> bool:
    """Whether anyone has."""
    return evening.fresh_water or party.today.by_water or is_well_watered(party, ruleset)


def serve(party: Party, evening: Evening, ruleset: Ruleset) -> tuple[Outcome, Ate]:
    """The outcome tells of each sitting. The meal beside it has everyone's, in roster order."""
    outcome, planned = Outcome(party), sittings(party, evening, ruleset)
    for sitting in planned:
        outcome = outcome.then(_serve_sitting, sitting, evening, ruleset, apart=len(planned) > 1)
    if all(sitting.spot != OUTSIDE for sitting in planned):
        stored, spare = pour(outcome.party, party.today.found_water, OUTSIDE)
        outcome = outcome.but(party=stored).noting(*_left_behind(spare))
    meals = [event for event in outcome.events if isinstance(event, Ate)]
    whole = Ate(
        meal_source(party, evening, ruleset),
        has_fresh_water(party, evening, ruleset),
        _in_roster_order(party, [meal.food for meal in meals]),
        _in_roster_order(party, [meal.water for meal in meals]),
        crew_food=next((meal.crew_food for meal in meals if meal.crew_food), None),
        crew_water=next((meal.crew_water for meal in meals if meal.crew_water), None),
    )
    return outcome.but(party=outcome.party.with_today(found_water=0)), whole


def _in_roster_order(party: Party, by_sitting: list[tuple[Serving, ...]]) -> tuple[Serving, ...]:
    if len(by_sitting) == 1:
        return by_sitting[0]
    served = {each.who.number: each for servings in by_sitting for each in servings}
    return tuple(served[each.number] for each in party.active)


def _serve_sitting(
    party: Party, sitting: Sitting, evening: Evening, ruleset: Ruleset, *, apart: bool
) -> Outcome:
    ate = Ate(sitting.source, sitting.fresh_water, (), (), apart=apart)
    if sitting.source is MealSource.CARRIED:
        party, ate = _serve_food(party, sitting, ate, evening, ruleset)
    else:
        grazing = has_grazing(party, ruleset)
        food = (_in_full(each, food_need(each, grazing=grazing)) for each in sitting.diners)
        ate = ate.but(food=tuple(food))
    if sitting.source is MealSource.CARRIED and not sitting.fresh_water:
        party, ate, to_keep = _serve_water(party, sitting, ate, evening, ruleset)
    else:
        doubled = doubles_thirst(party.today.conditions, ruleset)
        water = tuple(_in_full(each, water_need(each, doubled=doubled)) for each in sitting.diners)
        ate, room = ate.but(water=water), room_for_water(party, sitting.spot)
        to_keep = room if sitting.fresh_water else sitting.found_water
    party, spare = pour(party, to_keep, sitting.spot)
    return Outcome(party, (ate, *_left_behind(spare)))


def _left_behind(pints: int) -> list[WaterLeftBehind]:
    return [WaterLeftBehind(pints)] if pints else []


def _in_full(character: Character, need: int) -> Serving:
    return Serving(character.who, need, need, need)


def _order(shares: Mapping[int, Share], character: Character, need: int) -> int:
    share = shares.get(character.number)
    return share.of(need) if share else need


def _crew_order(
    party: Party, sitting: Sitting, shares: Mapping[int, Share], *, doubled: bool = False
) -> Serving | None:
    """A crew stays outside, with the stores."""
    return crew_order(party, shares, doubled=doubled) if sitting.spot == OUTSIDE else None


def _serve_food(
    party: Party, sitting: Sitting, ate: Ate, evening: Evening, ruleset: Ruleset
) -> tuple[Party, Ate]:
    """Animals begin with their feed. What spells make goes next, since it will not keep."""
    pool, spells = SupplyPool.of_food(party, sitting.spot), sitting.spells
    berries, created = spells.berries, spells.food
    grazing = has_grazing(party, ruleset)
    feed = [] if grazing else feed_among(gear_at(party, [sitting.spot]))
    in_feed = FOOD_IN_FEED * sum(line.quantity for line in feed)
    served, conjured, from_feed = {}, 0, 0
    for each in sorted(
        sitting.diners, key=lambda e: (e.is_animal, _reserve(e, ruleset) - e.hunger)
    ):
        need = food_need(each, grazing=grazing)
        order = _order(evening.food, each, need)
        fed = min(order, in_feed - from_feed) if each.is_animal else 0
        if order > fed and berries:
            berries -= 1
            portion = by_magic = need
        else:
            left = fed + created + pool.available(each.number)
            portion = _portion(need, order, left, ruleset)
            fed = min(portion, fed)
            by_magic = min(portion - fed, created)
            created, from_feed = created - by_magic, from_feed + fed
            pool.draw(each.number, portion - fed - by_magic)
        conjured += by_magic
        served[each.number] = Serving(each.who, need, order, portion)
    if for_crew := _crew_order(party, sitting, evening.food):
        for_crew, by_magic = serve_crew(for_crew, created, pool)
        ate, conjured = ate.but(crew_food=for_crew), conjured + by_magic
    food = tuple(served[each.number] for each in sitting.diners)
    ate = ate.but(food=food, spells=spells, berries=spells.berries - berries, conjured=conjured)
    party = pool.after_eating(party)
    if from_feed:
        ate = ate.but(feed=units_of_feed(from_feed), from_feed=from_feed)
        ate = ate.but(last_of_feed=ate.feed * FOOD_IN_FEED == in_feed)
        party = use_feed(party, feed, ate.feed)
    return party, ate


def _reserve(diner: Character, ruleset: Ruleset) -> int:
    """The hardy can wait, unless the hungriest simply come first."""
    return 0 if ruleset.whole_shares else safe_half_days(diner, ruleset)


def _portion(need: int, order: int, left: int, ruleset: Ruleset) -> int:
    """What was ordered or, failing that, the next smaller share."""
    if ruleset.whole_shares:
        return need if need == order <= left else 0
    portion = order if order <= left else min(order, Share.HALF.of(need))
    return portion if portion <= left else 0


def _serve_water(
    party: Party, sitting: Sitting, ate: Ate, evening: Evening, ruleset: Ruleset
) -> tuple[Party, Ate, int]:
    """Also returns what is left of the water that was found or made."""
    drinkers, doubled = sitting.diners, doubles_thirst(party.today.conditions, ruleset)
    needs = [water_need(each, doubled=doubled) for each in drinkers]
    orders = [_order(evening.water, e, need) for e, need in zip(drinkers, needs, strict=True)]
    pool = SupplyPool.of_water(party, sitting.spot)
    found = sitting.found_water + sitting.spells.water
    carried = sum(orders) - found
    if ruleset.whole_shares:
        drunk, found = _deal_by_the_share(drinkers, needs, orders, pool, found)
    elif all(pool.available(each.number) >= carried for each in drinkers):
        drunk = orders
        for each, order in zip(drinkers, orders, strict=True):
            pool.draw(each.number, max(0, order - found))
            found = max(0, found - order)
    else:
        drunk, found = _deal_by_the_pint(drinkers, needs, orders, pool, found)
    servings = tuple(map(Serving, (each.who for each in drinkers), needs, orders, drunk))
    if for_crew := _crew_order(party, sitting, evening.water, doubled=doubled):
        for_crew, taken = serve_crew(for_crew, found, pool)
        ate, found = ate.but(crew_water=for_crew), found - taken
    return pool.after_drinking(party), ate.but(water=servings), found


def _deal_by_the_share(
    drinkers: list[Character], needs: list[int], orders: list[int], pool: SupplyPool, found: int
) -> tuple[list[int], int]:
    """What each drinks, and what is left of the water that was found."""
    drunk = [0] * len(drinkers)
    for seat, each in sorted(enumerate(drinkers), key=lambda seated: seated[1].is_animal):
        if needs[seat] == orders[seat] <= found + pool.available(each.number):
            drunk[seat] = needs[seat]
            pool.draw(each.number, max(0, needs[seat] - found))
            found = max(0, found - needs[seat])
    return drunk, found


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
