"""A voyage's landfall, its idle days, and what becomes of a party that loses its conveyance."""

import pytest

from campaign.today.words.conveyances import warnings
from rules.core.errors import Refused
from rules.core.units import MILE
from rules.day import planning, resolution, runs
from rules.day.forecast.journey import Journey, play
from rules.day.outlook import after_the_leg, leg_outlook
from rules.party import caches
from rules.state.choices import DayKind, Direction
from rules.state.conveyances import Crew
from rules.state.custom_rules import (
    Change,
    ChangeStores,
    Conditions,
    Exhaust,
    Going,
    Stuff,
    When,
    Whom,
)
from rules.state.events.evening import RunStopped, StopReason
from rules.state.events.travel import Traveled
from rules.state.gear import Gear
from rules.state.plan import LegRefused, Plan
from rules.survival.crews import crewed
from rules.travel.leg import travel
from rules.world.atlas import Location, Stopping
from rules.world.prepared import World
from tests.rules.builders import Loaded, bare, events_of, leg, plan, stocked
from tests.rules.custom.builders import flat, levels, rule, under
from tests.rules.travel.fleets import RULESET, at, banded, bound_for, cached, owning, row, south

STRAIT = banded("~~......")


def near_land(goal):
    """Three hours from the shore."""
    return bound_for(at(owning(stocked(), "Sailing ship"), 2), goal, STRAIT)


def test_an_early_landing_stops_the_day_with_the_rest_of_its_hours_to_go():
    party, planned = near_land(9)
    landed = resolution.resolve_day(party, planned, RULESET, Loaded(), World(STRAIT)).party
    assert (landed.position.hex, landed.today.hours_left) == (row(3), 5)
    planned = planning.carry_over(planned, party, landed)
    walked = resolution.resolve_day(landed, planned, RULESET, Loaded(), World(STRAIT)).party
    assert (walked.day, walked.feet) == (party.day + 1, (6 + 15) * MILE)


@pytest.mark.parametrize("start", [1, 2])
@pytest.mark.parametrize("stop", [2, 3])
def test_a_location_stops_a_ship_at_sea_or_at_its_landing_and_costs_no_distance(start, stop):
    def played(atlas):
        party, planned = bound_for(at(owning(stocked(), "Sailing ship"), start), 9, atlas)
        stops = []
        while party.day == 1:
            after = resolution.resolve_day(party, planned, RULESET, Loaded(), World(atlas)).party
            planned, party = planning.carry_over(planned, party, after), after
            stops += [party.position.hex] if party.today.stopped_at else []
        return party.feet, stops

    wreck = STRAIT.but(locations=(Location(70, row(stop), "Wreck", stops_day=Stopping.EVERY),))
    assert played(wreck) == (played(STRAIT)[0], [row(stop)] if start < stop else [])


def test_a_forecast_walks_on_after_landing_and_a_run_of_days_stops_there():
    party, planned = near_land(5)
    assert play(Journey.planned(party, planned, RULESET, STRAIT, None), Loaded()).days == 1
    (day,) = runs.go_on(party, runs.Run(planned, 3), RULESET, Loaded(), World(STRAIT))
    assert events_of(day, RunStopped)[0].halt is StopReason.LANDING


def test_a_day_at_sea_does_not_lengthen_the_days_on_land():
    party, planned = owning(stocked(), "Sailing ship"), plan(terrain="sea", hours=4)
    sailed = resolution.travel_leg(party, planned, RULESET, Loaded()).party
    assert planning.carry_over(planned, party, sailed).leg.hours == 4


def test_tonight_has_no_crew_to_feed_if_the_ship_stays_behind():
    party = at(owning(stocked(), "Sailing ship"), 3)
    ahead = leg_outlook(party, leg(direction=Direction.SOUTH), RULESET, STRAIT)
    assert crewed(party)
    assert not crewed(after_the_leg(party, ahead))


@pytest.mark.parametrize(("terrain", "level"), [("sea", 1), ("forest", 0)])
def test_a_day_in_camp_at_sea_is_spent_under_sail(terrain, level):
    under_sail = Conditions(conveyances=(Going.SAILED,))
    ruleset = under(rule(When.DAWN, Exhaust(), only_if=under_sail))
    idle = Plan(kind=DayKind.CAMP, leg=leg(terrain=terrain))
    camped = resolution.make_camp(owning(stocked(), "Sailing ship"), idle, ruleset, Loaded())
    assert set(levels(camped.party)) == {level}


@pytest.mark.parametrize(("lost", "bands"), [("Sailing ship", "~~~~~~~~~~"), ("Cart", "..ss")])
def test_a_leg_ends_with_the_hour_in_which_a_rule_takes_its_conveyance(lost, bands):
    wreck = ChangeStores(Change.LOSE, Stuff.GEAR, flat(1), thing=lost)
    ruleset = under(rule(When.HOUR, wreck, whom=Whom.PARTY), ruleset=RULESET)
    party = at(owning(bare(), "Ox", lost), 1)
    outcome = travel(party, leg(direction=Direction.SOUTH), ruleset, Loaded(), banded(bands))
    assert events_of(outcome, Traveled)[0].hours == 1
    assert not cached(outcome.party)


@pytest.mark.parametrize("animals", [(), ("Riding horse",)])
def test_castaways_reach_the_land_beside_them_or_are_told_what_to_do(animals):
    party, atlas = owning(bare(), *animals), banded("~~~...")
    assert south(at(party, 3), atlas).party.position.hex.row > 3
    with pytest.raises(Refused, match="put the party ashore"):
        south(at(party, 1), atlas)


@pytest.mark.parametrize(
    ("is_sunk", "way_out"), [(True, "put the party ashore"), (False, "needs a crew of 20")]
)
def test_a_voyage_that_cannot_go_on_says_what_would_let_it(is_sunk, way_out):
    party, planned = near_land(9)
    (ship,) = crewed(party)
    party = party.without_gear(ship) if is_sunk else party.with_gear(ship.with_crew(Crew()))
    party = party.but(position=party.position.but(hex=row(1), route=()))
    with pytest.raises(Refused, match=way_out):
        travel(party, planned.leg, RULESET, Loaded(), STRAIT)


@pytest.mark.parametrize("animals", [(), ("Riding horse",)])
def test_with_no_map_nobody_walks_on_the_sea(animals):
    with pytest.raises(LegRefused, match="no boat") as refusal:
        travel(owning(bare(), *animals), leg(terrain="sea"), RULESET, Loaded())
    assert refusal.value.remedy.terrain == "coast"


@pytest.mark.parametrize(
    ("fliers", "hours", "is_stranded"),
    [(["Griffon"] * 3, 1, True), (["Griffon"] * 3, 3, False), (["Airship"], 1, False)],
)
def test_flying_mounts_have_nowhere_to_rest_over_water(fliers, hours, is_stranded):
    going = leg(direction=Direction.SOUTH, hours=hours, hours_aboard=hours)
    ahead = leg_outlook(at(owning(bare(), *fliers), 1), going, RULESET, banded(".~~."))
    assert ahead.has_nowhere_to_land is is_stranded


def warned(party, direction):
    ahead = leg_outlook(party, leg(direction=direction), RULESET, STRAIT)
    return " ".join(warnings(party, ahead, RULESET))


def test_the_plan_warns_of_stores_too_heavy_to_land_and_of_sailing_without_them():
    party, ale = at(owning(bare(), "Sailing ship"), 3).numbered(Gear(0, "Ale", weight=2000))
    party = party.with_gear(ale)
    assert "lb more than the party can carry" in warned(party, Direction.SOUTH)
    party = caches.leave(party, {ale.number: None}, caches.cache_for(party)).party
    assert "can carry" not in warned(party, Direction.SOUTH)
    inland = south(party, STRAIT, hours=2).party
    assert "Ale stays in the cache in hex 0303" in warned(inland, Direction.NORTH)
