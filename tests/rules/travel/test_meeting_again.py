"""A party that comes back to those who wait stops there, so that they can rejoin it."""

import pytest

from rules.core.errors import BadValue, Refused
from rules.core.units import MILE, POUND
from rules.custom.secrets import known_party
from rules.day import planning, resolution, runs
from rules.day.forecast.journey import Journey, play
from rules.day.regrouping import StoresLeft
from rules.day.unattended import play_unattended, quietly
from rules.party.roster import set_presence
from rules.state.character import Presence
from rules.state.choices import Direction, Role
from rules.state.events.evening import RunStopped, StopReason
from rules.state.events.gear import Supply
from rules.state.events.travel import EncounterChoice
from rules.state.plan import Encounters
from rules.survival.supply_pool import food_in
from rules.travel.upkeep import on_the_map
from rules.world.prepared import World
from tests.rules.builders import ASH, CORA, Loaded, events_of, given, line_of, stocked, told
from tests.rules.day.test_regrouping import leaving, rejoining
from tests.rules.travel.fleets import RULESET, at, banded, bound_for, owning, row

PLAIN, STRAIT = banded(""), banded("~~......")
SHORE = STRAIT.painted({row(3): "coast"})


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


def inland():
    """The ship waits on the shore with most of the stores, 12 miles from the party."""
    party = at(given(owning(stocked(), "Sailing ship"), "Rations", 300), 3)
    party = given(party, "Barrel", 8)
    return at(leaving(party, line_of(party, "Sailing ship").number).party, 5)


def test_a_route_over_the_sea_goes_by_the_waiting_ship_and_stops_for_it():
    party, planned = bound_for(inland(), 1, STRAIT)
    stopped = day(party, planned, STRAIT)
    met = stopped.party
    assert (met.position.hex, met.position.route, met.today.halt.is_a_meeting) == (
        row(3),
        (row(2), row(1)),
        True,
    )
    assert "bars" not in " ".join(told(stopped))
    assert on_the_map(met, planned.leg, RULESET, STRAIT).position == met.position
    aboard = rejoining(met, line_of(met, "Sailing ship").number).party
    night = day(aboard, planning.carry_over(planned, party, met), STRAIT).party
    assert (night.day, night.position.hex) == (2, row(1))


LONG_SEA = banded("~" * 12 + "....")


def at_the_shore(**leg):
    """After a walk of 12 miles in 4 hours, with 72 miles of sea ahead."""
    atlas = LONG_SEA.painted({row(13): "coast"})
    party = at(given(owning(stocked(), "Sailing ship"), "Rations", 300), 13)
    party = at(leaving(given(party, "Barrel", 8), line_of(party, "Sailing ship").number).party, 15)
    party, planned = bound_for(party, 1, atlas)
    planned = planned.but(leg=planned.leg.but(**leg))
    met = day(party, planned, atlas).party
    return met, planning.carry_over(planned, party, met), atlas


def miles_on(met, planned, atlas):
    night = day(rejoining(met, line_of(met, "Sailing ship").number).party, planned, atlas).party
    assert night.day == 2
    assert not any(each.exhaustion for each in night.active)
    return (night.feet - met.feet) / MILE


@pytest.mark.parametrize(("hours_aboard", "miles"), [(24, 40), (10, 12), (3, 0)])
def test_a_ship_that_rejoins_sails_what_the_walk_has_left_of_her_day(hours_aboard, miles):
    assert miles_on(*at_the_shore(hours_aboard=hours_aboard)) == miles


def test_hours_that_the_gm_types_at_the_shore_stand():
    met, planned, atlas = at_the_shore()
    assert miles_on(met, planned.but(further_hours=1), atlas) == 2


def test_the_day_ends_at_the_shore_if_the_ship_does_not_rejoin():
    met, planned, atlas = at_the_shore()
    night = day(met, planned, atlas).party
    assert (night.day, night.feet) == (2, met.feet)


def test_the_hours_of_a_ship_are_not_marched_by_a_party_that_turns_inland():
    met, planned, atlas = at_the_shore()
    inland = planned.leg.but(to_destination=False, direction=Direction.SOUTH)
    assert miles_on(met, planned.but(leg=inland), atlas) == 0


def test_a_remedy_at_the_shore_does_not_fix_the_hours_of_a_ship_in_the_plan():
    met, planned, atlas = at_the_shore()
    aboard = rejoining(met, line_of(met, "Sailing ship").number).party
    unguided = planned.but(leg=planned.leg.but(roles=planned.leg.roles | {ASH: Role.SENTRY}))
    assert planning.with_remedy(aboard, unguided, RULESET, atlas) == planned


def test_the_ship_sails_after_an_encounter_at_the_shore():
    met, planned, atlas = at_the_shore(encounters=Encounters.FORCED, encounter_hour=4)
    aboard = rejoining(met, line_of(met, "Sailing ship").number).party
    on = resolution.resume(aboard, EncounterChoice.GO_ON, planned, RULESET, Loaded(), World(atlas))
    assert (on.party.day, on.party.feet - met.feet) == (2, 40 * MILE)


@pytest.mark.parametrize("for_players", [False, True])
def test_a_forecast_from_the_shore_sails_the_rest_of_the_day(for_players):
    met, planned, atlas = at_the_shore()
    met = known_party(met) if for_players else met
    journey = Journey.planned(met, planned, RULESET, atlas, 1, for_players=for_players)
    assert play(journey, Loaded()).feet == 40 * MILE


@pytest.mark.parametrize("for_players", [False, True])
def test_a_forecast_from_the_shore_does_not_march_the_hours_of_the_ship_after_a_landing(
    for_players,
):
    met, planned, _ = at_the_shore()
    strait = banded("." * 11 + "~").painted({row(13): "coast"})
    met, _ = bound_for(met, 1, strait)
    aboard = rejoining(met, line_of(met, "Sailing ship").number).party
    night = play_unattended(aboard, quietly(planned), RULESET, Loaded(), World(strait)).party
    journey = Journey.planned(met, planned, RULESET, strait, 1, for_players=for_players)
    assert play(journey, Loaded()).feet == night.feet - met.feet == 12 * MILE


def test_a_boat_that_rejoins_has_the_rest_of_the_hours_on_land():
    lake = banded("").painted({row(n): "lake" for n in range(1, 13)})
    party = at(owning(stocked(), "Rowboat"), 13)
    party, planned = bound_for(
        at(leaving(party, line_of(party, "Rowboat").number).party, 15), 1, lake
    )
    met = day(party, planned, lake).party
    aboard = rejoining(met, line_of(met, "Rowboat").number).party
    on = resolution.travel_leg(aboard, planned, RULESET, Loaded(), World(lake)).party
    assert (met.today.hours, on.today.hours) == (4, 8)


def test_a_ship_that_rejoins_at_the_edge_of_its_hex_takes_the_party_from_there():
    party = inland()
    party = party.but(position=party.position.but(hex=row(3), side=row(4), feet=2 * MILE))
    party = rejoining(party, line_of(party, "Sailing ship").number).party
    assert "The party sails 14 miles north" in " ".join(
        told(day(*bound_for(party, 1, SHORE), SHORE))
    )


def test_putting_to_sea_without_the_ship_is_told_that_it_has_not_rejoined():
    with pytest.raises(Refused, match="Sailing ship has not rejoined the party"):
        day(*bound_for(at(inland(), 3), 1, STRAIT), STRAIT)


def test_a_route_overland_does_not_go_back_for_what_was_told_to_wait():
    party, _ = bound_for(inland(), 9, STRAIT)
    assert party.position.route == tuple(map(row, (6, 7, 8, 9)))


def test_a_forecast_over_the_sea_takes_on_the_waiting_ship_with_its_crew_and_stores():
    party, planned = bound_for(inland(), 1, STRAIT)
    planned = planned.but(leg=planned.leg.but(roles={}))
    result = play(Journey.planned(party, planned, RULESET, STRAIT, None), Loaded())
    assert (result.arrived, result.days, result.ran_out) == (True, 1, {})
    morning, night = result.left[Supply.FOOD]
    assert night > morning
    assert food_in(party.gear) - night == (3 + 20) * POUND


def test_a_route_is_told_that_a_plain_boat_must_rejoin():
    party = at(given(stocked(), "Canoe", 3), 3)
    party = leaving(party, line_of(party, "Canoe").number).party
    with pytest.raises(BadValue, match="A route cannot count on Canoe until it rejoins"):
        bound_for(party, 1, STRAIT)
