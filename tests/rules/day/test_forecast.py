"""The forecast against journeys whose answers can be worked out by hand."""

from fractions import Fraction

import pytest

from rules.core import limits
from rules.core.units import GALLON, MILE, POUND
from rules.custom.ready_made import turn_on
from rules.day.forecast.journey import Journey
from rules.day.forecast.tally import Forecast, play_runs, quantile
from rules.state.choices import Pace, Role
from rules.state.events.gear import Supply
from rules.state.hexes import Hex
from rules.state.plan import Evening, Plan
from rules.travel import routes
from tests.rules.builders import ASH, bare, line_of, plan, stocked
from tests.rules.factories import GearFactory, MemberFactory
from tests.rules.world.builders import RULES, on, south, strip

ALONE = MemberFactory(number=1, name="Ash")


def carrying(pounds, gallons):
    water = gallons * GALLON
    return bare(ALONE).with_gear(
        GearFactory(number=2, name="Sack", food=pounds * POUND),
        GearFactory(number=3, name="Cask", capacity=water, water=water),
    )


def journey(party, days, *, fresh_water=False, **leg):
    plan = Plan(leg=south(**{"terrain": "road", "roles": {}} | leg))
    plan = plan.but(evening=Evening(fresh_water=fresh_water))
    return Journey.planned(party, plan, RULES, None, days)


def few(journey):
    return play_runs(journey, range(8))


def whole(journey):
    forecast = Forecast()
    while runs := forecast.next_runs(limits.FORECAST_WORK):
        forecast += play_runs(journey, runs)
    return forecast


def test_along_a_road_each_pace_takes_its_own_whole_days():
    atlas = strip(*["road"] * 16)
    routed, leg = routes.propose(on(atlas), [Hex(1, 16)], south(), RULES, atlas)
    forecast = few(Journey.planned(routed.party, Plan(leg=leg), RULES, atlas, None))
    arrivals = [forecast.paces[pace].arrivals for pace in Pace]
    assert arrivals == [{days: forecast.runs} for days in (5, 4, 3)]


def test_supplies_run_out_on_the_day_that_the_sums_say():
    forecast = few(journey(carrying(3, 5), 7))
    food, water = (forecast.paces[Pace.NORMAL].supplies[supply] for supply in Supply)
    assert (food.ran_out, water.ran_out) == ({4: forecast.runs}, {6: forecast.runs})
    assert (set(food.wanted), set(water.wanted)) == ({7 * POUND}, {7 * GALLON})
    assert [set(food.on_day(day)) for day in range(5)] == [{n * POUND} for n in (3, 2, 1, 0, 0)]


def test_by_fresh_water_none_need_be_packed():
    water = (
        few(journey(carrying(9, 0), 5, fresh_water=True)).paces[Pace.FAST].supplies[Supply.WATER]
    )
    assert (water.ran_out, set(water.wanted)) == ({}, {0})


@pytest.mark.parametrize(("days", "worn_out", "dead"), [(1, 0, 0), (6, 1, 1)])
def test_with_no_water_exhaustion_and_death_are_certain_on_their_days(days, worn_out, dead):
    forecast = few(journey(carrying(9, 0), days))
    tally = forecast.paces[Pace.NORMAL]
    assert (forecast.share(tally.worn_out), forecast.share(tally.deaths)) == (worn_out, dead)


def test_a_thousand_runs_find_the_chance_of_wearing_out_from_thirst():
    # Two dry days come to three levels, unless both saves make DC 15.
    tally = whole(journey(carrying(9, 0), 2)).paces[Pace.NORMAL]
    assert (tally.worn_out / 1000, tally.deaths) == (pytest.approx(1 - 0.3**2, abs=0.027), 0)


def test_a_thousand_runs_find_the_chance_of_keeping_the_way():
    forecast = whole(journey(carrying(9, 9), 1, terrain="forest", roles={1: Role.NAVIGATOR}))
    full_days = {Pace.SLOW: 18, Pace.NORMAL: 24, Pace.FAST: 30}
    found = [forecast.paces[pace].feet[miles * MILE] / 1000 for pace, miles in full_days.items()]
    # A flat d20 makes DC 15 three times in ten. The margin is three standard errors.
    assert found == pytest.approx([1 - 0.7**2, 0.3, 0.3**2], abs=0.048)
    assert (forecast.runs, forecast.progress) == (1000, 1)


def test_the_answer_does_not_depend_on_the_batches():
    atlas = strip(*["jungle"] * 9)
    routed, leg = routes.propose(on(atlas), [Hex(1, 9)], south(), RULES, atlas)
    asked = Journey.planned(routed.party, Plan(leg=leg), RULES, atlas, None)
    together = play_runs(asked, range(12))
    assert len(together.paces[Pace.FAST].arrivals) > 1
    assert play_runs(asked, range(0, 12, 2)) + play_runs(asked, range(1, 12, 2)) == together
    assert sum((play_runs(asked, range(n, n + 1)) for n in range(12)), Forecast()) == together


def test_what_to_pack_is_the_same_whether_or_not_the_party_ran_out():
    def supplies(pounds, gallons):
        asked = journey(carrying(pounds, gallons), 8, terrain="desert", known_way=True)
        asked = asked.but(plan=asked.plan.but(leg=asked.plan.leg.but(roles={1: Role.FORAGER})))
        return play_runs(asked, range(30)).paces[Pace.NORMAL].supplies.values()

    for short, ample in zip(supplies(2, 3), supplies(50, 50), strict=True):
        assert (bool(short.ran_out), ample.ran_out) == (True, {})
        assert (short.wanted, len(ample.wanted) > 1) == (ample.wanted, True)


def test_work_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "FORECAST_WORK", 1000)
    forecast = whole(journey(carrying(200, 200), 100))
    assert (forecast.runs, forecast.progress) == (4, 1)


def test_what_cannot_bear_on_a_journey_does_not_start_it_afresh():
    party = carrying(3, 3)
    assert (
        journey(party, 2).key == journey(party.with_gear(GearFactory(number=9, name="Lute")), 2).key
    )
    assert journey(party, 2).key != journey(carrying(4, 3), 2).key


@pytest.mark.parametrize("private", [False, True])
def test_pooling_the_supplies_changes_no_figure(private):
    party = stocked()
    party = party.with_gear(line_of(party, "Rations", ASH).but(private=private))
    pooled = Journey.planned(party, plan(terrain="desert"), RULES, None, 15)
    apart = pooled.but(party=party.but(empty_handed=True))
    assert len(pooled.party.gear) == (len(party.gear) if private else 2)
    assert play_runs(pooled, range(2)).paces == play_runs(apart, range(2)).paces


def test_a_quantile_needs_enough_runs_to_have_finished():
    assert [quantile({3: 5, 4: 3}, Fraction(n, 10), 10) for n in (5, 6, 9)] == [3, 4, None]


def test_a_party_that_starves_but_melts_snow_needs_no_more_water():
    party = carrying(2, 1).with_gear(GearFactory(number=4, name="Oil", quantity=9, tags=("fuel",)))
    leg, ruleset = south(terrain="arctic", roles={}), turn_on(RULES, "melting_snow", 1)
    tally = few(Journey.planned(party, Plan(leg=leg), ruleset, None, 5)).paces[Pace.NORMAL]
    food, water = tally.supplies[Supply.FOOD], tally.supplies[Supply.WATER]
    assert (food.ran_out, food.wanted) == ({3: 8}, {5 * POUND: 8})
    assert water.ran_out == {}
    assert max(water.wanted) <= GALLON
