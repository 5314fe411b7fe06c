"""A party that stocks up for where it is set is not doomed by it."""

import pytest

from rules.custom.countries import COUNTRIES
from rules.day.forecast.journey import Journey
from rules.day.forecast.tally import play_runs
from rules.day.planning import with_roles
from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import add_conveyances
from rules.state.choices import Pace
from rules.state.plan import Plan
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.survival.outfitting import STOCK_DAYS, prospect_of, stock_up
from tests.rules.builders import bare

ANIMALS = ("Mule", "Riding horse", "Sled dog")


def setting_out(key, preset=Preset.EXPEDITION):
    country = COUNTRIES[key]
    party, ruleset = bare().with_today(terrain=country.terrain), country.ruleset(PRESETS[preset], 1)
    for name in filter(None, (*ANIMALS, country.ship)):
        party = add_conveyances(party, CONVEYANCES[name], 1, ruleset).party
    return party, with_roles(party, country.plan(Plan()), ruleset), ruleset


def forecast(party, plan, ruleset, runs=3):
    journey = Journey.planned(party, plan, ruleset, None, STOCK_DAYS)
    return play_runs(journey, range(runs)).paces[Pace.NORMAL]


@pytest.mark.parametrize("key", COUNTRIES)
def test_nobody_who_stocked_up_dies_or_is_worn_out(key):
    party, plan, ruleset = setting_out(key)
    tally = forecast(stock_up(party, prospect_of(party, ruleset), ruleset).party, plan, ruleset)
    assert (tally.deaths, tally.worn_out) == (0, 0)
    assert min(tally.feet) > 0


def test_the_arctic_kills_those_who_bring_only_food_and_water():
    party, plan, ruleset = setting_out("arctic")
    assert forecast(stock_up(party).party, plan, ruleset).deaths == 3


def test_gear_from_before_tags_serves_as_well():
    party, plan, ruleset = setting_out("arctic")
    party = stock_up(party, prospect_of(party, ruleset), ruleset).party
    untagged = party.with_gear(*(line.but(tags=(), covers=1) for line in party.gear))
    assert forecast(untagged, plan, ruleset, 1) == forecast(party, plan, ruleset, 1)
