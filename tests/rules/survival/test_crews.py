from rules.core.units import GALLON, POUND
from rules.day.evening import meal
from rules.day.forecast.journey import Journey, play
from rules.day.runs import Run, go_on
from rules.party.caches import cache_for, leave
from rules.state.choices import DayKind
from rules.state.events.gear import Supply
from rules.state.places import Spot
from rules.state.plan import Evening, Plan, Share
from rules.survival.outfitting import stock_up
from rules.survival.stocking import stock_of
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.rules.builders import ASH, RULES, Loaded, bare, given, having, line_of, told

SHIP = "Sailing ship"


def aboard(rations=100, kegs=20):
    return given(given(having(bare(), SHIP), "Rations", rations), "Keg", kegs)


def supper(party, **evening):
    return meal(party, Evening(**evening), RULES, Loaded())


def hands(party):
    return line_of(party, SHIP).crew.count


def test_a_crew_eats_and_drinks_from_the_stores():
    fed = supper(aboard())
    assert (food_at_hand(fed.party), water_at_hand(fed.party)) == (77 * POUND, 77 * GALLON)
    assert told(fed) == ["The party and the crew eat 23 lb and drink 23 gallons."]


def test_days_left_and_stocking_up_count_the_crew():
    party = stock_up(having(bare(), SHIP)).party
    assert stock_of(party, Supply.FOOD, Evening()).daily == 23 * POUND
    assert stock_of(party, Supply.WATER, Evening(), doubled=True).daily == 46 * GALLON
    assert all(stock_of(party, supply, Evening()).days >= 10 for supply in Supply)


def test_a_crew_is_on_half_rations_only_when_everyone_is():
    party = aboard()
    halves = dict.fromkeys((each.number for each in party.active), Share.HALF)
    assert food_at_hand(supper(party, food=halves).party) == 88.5 * POUND
    assert food_at_hand(supper(party, food={ASH: Share.HALF}).party) == 77.5 * POUND


def test_a_crew_drinks_last_and_a_thirsty_one_loses_a_tenth():
    dry = supper(aboard(kegs=2))
    assert told(dry)[1:] == [
        "The crew get under half their water.",
        "Sailing ship loses 2 hands for want of water, and has 18 left.",
    ]
    assert hands(supper(aboard(kegs=3)).party) == 20
    assert hands(supper(aboard(kegs=1), fresh_water=True).party) == 20


def test_hunger_costs_hands_only_after_the_days_of_grace():
    party, left = aboard(rations=1, kegs=100), []
    for _ in range(4):
        party = supper(party).party
        left.append(hands(party))
    assert left == [20, 20, 20, 18]
    assert line_of(supper(party, provided=True).party, SHIP).crew.days_unfed == 0


def test_a_crew_leaves_private_food_alone():
    party = given(aboard(rations=3), "Rations", 30, ASH)
    party = party.with_gear(line_of(party, "Rations", ASH).but(private=True))
    assert food_at_hand(supper(party).party) == 30 * POUND


def test_a_crew_eats_outside_while_everyone_is_underground():
    party = aboard()
    party = party.with_characters(*(each.but(spot=Spot(90, 91)) for each in party.active))
    fed = supper(party)
    assert food_at_hand(fed.party) == 80 * POUND
    assert "The crew eats 20 lb and drinks 20 gallons." in told(fed)


def test_a_crew_that_is_left_with_its_ship_fends_for_itself():
    party = aboard()
    party = leave(party, {line_of(party, SHIP).number: None}, cache_for(party)).party
    assert food_at_hand(supper(party).party) == 97 * POUND


def test_a_short_crew_stops_a_run_and_shows_in_the_forecast():
    party = aboard(rations=60, kegs=100)
    assert len(go_on(party, Run(Plan(DayKind.CAMP), 9), RULES, Loaded())) == 3
    result = play(Journey.planned(party, Plan(), RULES, None, 4), Loaded())
    assert (result.ran_out, result.wanted[Supply.FOOD]) == ({Supply.FOOD: 3}, 4 * 23 * POUND)
