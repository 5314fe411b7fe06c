"""A party that comes back to those who wait stops there, so that they can rejoin it."""

import pytest

from rules.core.errors import BadValue
from rules.core.units import MILE
from rules.day import planning, resolution, runs
from rules.day.forecast.journey import Journey, play
from rules.day.regrouping import StoresLeft
from rules.party.roster import set_presence
from rules.state.character import Presence
from rules.state.events.evening import RunStopped, StopReason
from rules.world.prepared import World
from tests.rules.builders import CORA, Loaded, events_of, given, line_of, stocked, told
from tests.rules.day.test_regrouping import leaving, rejoining
from tests.rules.travel.fleets import RULESET, at, banded, bound_for, owning, row

PLAIN, STRAIT = banded(""), banded("~~......")


def without_cora(party, *, waits_in, now_in):
    return at(leaving(at(party, waits_in), CORA).party, now_in)


def day(party, planned, atlas=PLAIN):
    return resolution.resolve_day(party, planned, RULESET, Loaded(), World(atlas))


def test_a_route_through_their_hex_stops_there_and_costs_no_distance():
    party, planned = bound_for(without_cora(stocked(), waits_in=3, now_in=1), 9, PLAIN)
    met = day(party, planned).party
    assert (met.day, met.position.hex, met.today.hours_left) == (1, row(3), 5)
    night = day(rejoining(met, CORA).party, planning.carry_over(planned, party, met)).party
    assert (night.day, night.feet, len(night.active)) == (2, 24 * MILE, 3)


def test_a_route_that_ends_there_leaves_the_meal_until_they_can_share_it():
    met = day(*bound_for(without_cora(stocked(), waits_in=3, now_in=1), 3, PLAIN)).party
    assert (met.day, met.feet, met.position.route, met.today.has_eaten) == (1, 12 * MILE, (), False)


def test_setting_out_from_their_hex_stops_nothing():
    assert day(*bound_for(without_cora(stocked(), waits_in=1, now_in=1), 9, PLAIN)).party.day == 2


def test_a_run_of_days_stops_at_them_and_says_so():
    party, planned = bound_for(without_cora(stocked(), waits_in=7, now_in=1), 15, PLAIN)
    *_, last = runs.go_on(party, runs.Run(planned, 4), RULESET, Loaded(), World(PLAIN))
    (stopped,) = events_of(last, RunStopped)
    assert (last.party.position.hex, stopped.halt) == (row(7), StopReason.MEETING)


def test_a_landing_where_they_wait_keeps_its_hours_on_land():
    party = without_cora(owning(stocked(), "Sailing ship"), waits_in=3, now_in=2)
    halt = day(*bound_for(party, 9, STRAIT), STRAIT).party.today.halt
    assert (halt.hours_left, halt.is_a_landing, halt.is_a_meeting) == (5, True, True)


def test_stores_that_nobody_waits_with_any_longer_are_passed_as_a_cache():
    party = leaving(at(given(stocked(), "Torch"), 3), CORA, stores=StoresLeft.EVERYTHING).party
    passed = day(*bound_for(at(set_presence(party, CORA, Presence.RETIRED).party, 1), 9, PLAIN))
    assert passed.party.day == 2
    assert "The party comes to the cache in hex 0303." in told(passed)


def test_a_forecast_goes_as_if_they_were_merely_away():
    def forecast(party):
        party, planned = bound_for(party, 9, PLAIN)
        return play(Journey.planned(party, planned, RULESET, PLAIN, None), Loaded())

    waiting = without_cora(stocked(), waits_in=3, now_in=1)
    away = waiting.with_characters(waiting.character(CORA).but(waits_at=None))
    assert forecast(waiting) == forecast(away)


def test_a_route_over_the_sea_is_told_that_the_ship_must_rejoin():
    party = at(owning(stocked(), "Sailing ship"), 3)
    party = leaving(party, line_of(party, "Sailing ship").number).party
    with pytest.raises(BadValue, match="A route cannot count on Sailing ship until it rejoins"):
        bound_for(party, 1, STRAIT)
