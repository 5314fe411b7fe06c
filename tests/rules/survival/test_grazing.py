"""Where there is no grazing, animals eat their feed and then the party's food."""

from fractions import Fraction

import pytest

from campaign.words.lines import describe
from rules.core.units import POUND
from rules.party.catalog import ANIMAL_FEED
from rules.state.character import MemberKind, Size
from rules.state.choices import DayKind
from rules.state.events.gear import Supply
from rules.state.places import Spot
from rules.state.plan import Evening
from rules.survival.rationing import serve
from rules.survival.stocking import stock_of
from rules.survival.supply_pool import food_at_hand
from tests.rules.builders import ASH, COMPANY, RULES, bare, changed, given, line_of
from tests.rules.factories import MemberFactory

HORSE = 4
FEED = ANIMAL_FEED.name
SPARSE = RULES.but(animals_need_feed=True)


def caravan(rations=10, feed=0, terrain="desert", **horse):
    fields = {"kind": MemberKind.ANIMAL, "size": Size.LARGE, "food_need": 0} | horse
    party = bare(COMPANY[0], MemberFactory(number=HORSE, name="Dobbin", **fields))
    party = given(party, "Rations", rations).with_today(terrain=terrain)
    return given(party, FEED, feed) if feed else party


def pounds_eaten(party, ruleset=SPARSE):
    return (food_at_hand(party) - food_at_hand(serve(party, Evening(), ruleset)[0].party)) / POUND


def test_with_no_feed_a_horse_eats_the_partys_food():
    assert pounds_eaten(caravan()) == 5


@pytest.mark.parametrize(
    ("party", "ruleset"),
    [
        (caravan(terrain="grassland"), SPARSE),
        (caravan(), RULES),
        (caravan(water_need=0), SPARSE),
    ],
    ids=["on grass", "in an older campaign", "a construct"],
)
def test_an_animal_needs_no_food(party, ruleset):
    assert pounds_eaten(party, ruleset) == 1


def test_feed_goes_first_and_only_where_it_is_needed():
    outcome, ate = serve(caravan(feed=3), Evening(), SPARSE)
    assert (ate.food[1].full, line_of(outcome.party, FEED).quantity) == (True, 2)
    assert food_at_hand(outcome.party) == 9 * POUND
    assert any("1 day of feed" in line.text for line in describe(outcome.events[0]))
    for party in (caravan(feed=3, terrain="hills"), caravan(feed=3).with_today(kind=DayKind.TOWN)):
        assert line_of(serve(party, Evening(), SPARSE)[0].party, FEED).quantity == 3


def test_people_do_not_eat_feed():
    _, ate = serve(caravan(rations=0, feed=3), Evening(), SPARSE)
    assert [each.got for each in ate.food] == [0, 4 * POUND]


def test_feed_that_is_out_of_reach_is_not_eaten():
    party = changed(given(caravan(), FEED, 3, ASH), ASH, spot=Spot(90, 91))
    assert line_of(serve(party, Evening(), SPARSE)[0].party, FEED, ASH).quantity == 3


@pytest.mark.parametrize(("feed", "days"), [(0, 2), (5, 6), (10, 10), (30, 10)])
def test_the_days_left_are_those_that_the_meals_last(feed, days):
    party = caravan(feed=feed)
    assert stock_of(party, Supply.FOOD, Evening(), grazing=False).days == Fraction(days)
    short = []
    for _ in range(days + 1):
        outcome, ate = serve(party, Evening(), SPARSE)
        party = outcome.party
        short.append(any(each.missing for each in ate.food))
    assert short == [False] * days + [True]
