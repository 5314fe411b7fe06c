"""Where the 2024 rules differ in more than a figure."""

import pytest

from rules.day import resolution
from rules.day.outlook import leg_outlook
from rules.state.choices import Pace
from rules.state.events.evening import RestMissed, RestObstacle
from rules.state.events.travel import Traveled
from rules.state.plan import Encounters, Share
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.travel.leg import travel
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    Loaded,
    changed,
    events_of,
    leg,
    plan,
    stocked,
    told,
)
from tests.rules.state.test_settings import OF_2014, OF_2024, PARTY, WEARY, miles, night


def test_in_2024_a_road_lifts_the_cap_a_step_and_a_litter_brings_it_to_slow():
    fast = {"terrain": "swamp", "pace": Pace.FAST}
    assert miles(**fast)(OF_2024) == 18
    assert miles(**fast, road=True)(OF_2024) == 24
    assert miles(pace=Pace.FAST, carried=(CORA,))(OF_2024) == 18
    assert leg_outlook(PARTY, leg(**fast), OF_2024).manner.fastest is Pace.SLOW


def test_in_2024_the_pace_falls_in_the_hour_after_a_walker_is_down_to_half_speed():
    assert miles(WEARY, hours=10, dice={"march": [20, 1]})(OF_2024) == 24 + 3 + 2


def test_in_2024_stealth_is_possible_at_a_normal_pace_with_disadvantage():
    sneaking = leg(stealth=True, encounters=Encounters.FORCED)
    met = travel(PARTY, sneaking, OF_2024, Loaded(sneak=[20, 1])).party.today.encounter
    assert [roll.total for roll in met.sneaks] == [1, 20, 20]
    assert travel(PARTY, sneaking, OF_2014, Loaded()).party.today.encounter.sneaks == ()


def test_in_2024_a_fight_spoils_a_rest_that_had_no_hour_to_spare():
    late = PARTY.with_today(hours=16)
    (missed,) = events_of(night(OF_2024, late, strain_rounds=3), RestMissed)
    assert missed.hindrance is RestObstacle.FIGHT
    assert not events_of(night(OF_2014, late, strain_rounds=3), RestMissed)


def test_a_locked_level_says_why_it_stays():
    parched = night(OF_2024, water={ASH: Share.NONE})
    assert any("thirst brought stays until a day of full water" in line for line in told(parched))


@pytest.mark.parametrize(("spent", "next_day"), [((ASH,), 2), ((ASH, BRYN, CORA), 1)])
def test_a_2024_march_ends_at_the_hour_that_kills(spent, next_day):
    """Nobody collapses first under that rule, and with nobody left there is no evening."""
    party = stocked()
    for number in spent:
        party = changed(party, number, exhaustion=5)
    rules = PRESETS[Preset.OF_2024]
    outcome = resolution.resolve_day(party, plan(hours=12), rules, Loaded(march=[1] * 12))
    assert events_of(outcome, Traveled)[0].hours == 9
    assert (outcome.party.character(ASH).dead, outcome.party.day) == (True, next_day)
