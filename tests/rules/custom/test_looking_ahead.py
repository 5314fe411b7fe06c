"""Offers, days left, and what a forecast makes of custom rules."""

import pytest

from rules.core.errors import Refused
from rules.core.units import GALLON
from rules.custom.coming_up import stocks
from rules.custom.occasion import ORDINARY
from rules.custom.offers import declined, offer
from rules.day.counted_on import counted_on
from rules.day.forecast.journey import Journey
from rules.day.forecast.tally import play_runs
from rules.state.choices import DayKind, Pace
from rules.state.custom_rules import Basis, Chance, Change, ChangeStores, Stuff, When, Whom
from rules.state.events.gear import Supply
from rules.state.plan import Evening
from rules.state.weather import Sky, Temperature, Weather
from tests.rules.builders import bare, stocked
from tests.rules.custom.builders import (
    FREEZING,
    HEAVY_RAIN,
    QUIET,
    flat,
    rule,
    under,
    using,
    walking,
    with_thing,
)
from tests.rules.factories import MemberFactory

DRIZZLE, SCORCHING = Weather.of(Sky.LIGHT_RAIN), Weather.of(temperature=Temperature.SCORCHING)
ARCTIC_WINTER = QUIET.but(climate_key="arctic", season="winter")


def offered(party, ruleset=QUIET, *, short=False, travels=True, **today):
    party = party.with_today(**{"weather": Weather()} | today)
    return offer(party, Evening(), ruleset, travels=travels, is_short_of_water=short)


@pytest.mark.parametrize(
    ("party", "day", "key"),
    [
        (bare(), {"short": True}, None),
        (bare(), {"weather": HEAVY_RAIN}, None),
        (bare(), {"weather": HEAVY_RAIN, "short": True}, "catching_rain"),
        (bare(), {"weather": DRIZZLE, "short": True}, None),
        (with_thing(bare(), "rain catcher"), {"weather": DRIZZLE, "short": True}, "catching_rain"),
        (bare(), {"terrain": "arctic", "short": True}, "melting_snow"),
        (bare(), {"weather": FREEZING}, "extreme_cold"),
        (bare(), {"weather": FREEZING, "travels": False}, "freezing_night"),
        (bare(), {"weather": FREEZING, "travels": False, "kind": DayKind.TOWN}, None),
        (bare(), {"weather": SCORCHING}, "extreme_heat"),
        (stocked(), {"weather": SCORCHING}, None),
    ],
)
def test_a_rule_is_offered_only_when_it_would_matter(party, day, key):
    assert offered(party, **day) == key


def test_weather_that_is_yet_to_be_rolled_counts_by_its_climate():
    assert offered(bare(), weather=None) is None
    assert offered(bare(), ARCTIC_WINTER, weather=None) == "extreme_cold"


def test_a_rule_that_was_declined_or_turned_off_is_not_offered():
    copies = using("catching_rain").custom_rules
    turned_off = under(*(each.but(is_on=False) for each in copies))
    for ruleset in (declined(QUIET, "catching_rain"), turned_off):
        assert offered(bare(), ruleset, weather=HEAVY_RAIN, short=True) is None


def test_only_what_needs_no_luck_is_counted_on():
    dew = rule(When.DAWN, ChangeStores(Change.GAIN, Stuff.WATER, flat(1), GALLON), whom=Whom.PARTY)
    sure = counted_on(bare(), walking(), under(dew, dew.but(roll=Chance(6))), When.DAWN)
    assert sure.party.today.found_water == GALLON


def test_fuel_lasts_as_if_all_water_were_melted():
    (fuel,) = stocks(with_thing(bare(), "fuel", 6), ORDINARY, 8, using("melting_snow"))
    assert (fuel.tags, fuel.days_left) == (("fuel",), 8)


def test_gear_that_a_rule_takes_each_night_has_days_left():
    burn = ChangeStores(Change.LOSE, Stuff.GEAR, flat(1), thing="Wood", basis=Basis.EACH_MEMBER)
    (wood,) = stocks(with_thing(bare(), "wood", 7), ORDINARY, 8, under(rule(When.NIGHT, burn)))
    assert wood.days_left == 2


def forecast(party, ruleset, plan):
    return play_runs(Journey.planned(party, plan, ruleset, None, 4), range(4)).paces[Pace.NORMAL]


def test_the_water_to_pack_is_less_by_the_rain_that_is_caught():
    tally = forecast(stocked(), using("catching_rain"), walking(HEAVY_RAIN, roles={}))
    assert tally.supplies[Supply.WATER].wanted == {4 * (3 * GALLON - 3 * GALLON // 2): 4}


@pytest.mark.parametrize(
    ("doses", "used_up", "caught"), [(13, {}, {}), (1, {"Repellent thing": 4}, {"Fever": 4})]
)
def test_a_forecast_counts_effects_and_gear_that_runs_out(doses, used_up, caught):
    party = with_thing(stocked(), "repellent", doses)
    tally = forecast(party, using("biting_insects"), walking(terrain="jungle"))
    assert (tally.used_up, tally.caught) == (used_up, caught)


def test_a_forecast_counts_the_work_of_its_rules_and_refuses_one_that_would_never_end():
    def journey(rules, days):
        return Journey.planned(stocked(), walking(), under(*[rule(When.HOUR)] * rules), None, days)

    plain, ruled = (play_runs(journey(rules, 2), range(1)).work for rules in (0, 10))
    assert ruled > 10 * plain
    crowd = stocked(*(MemberFactory(number=number) for number in range(1, 41)))
    with pytest.raises(Refused, match="custom rules"):
        Journey.planned(crowd, walking(), under(*[rule(When.HOUR)] * 40), None, 30)
