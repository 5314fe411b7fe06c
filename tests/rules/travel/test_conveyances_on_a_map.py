"""Routes over land and water, and what is left on the way."""

import pytest

from rules.core.errors import BadValue, Refused
from rules.core.units import MILE
from rules.day import resolution
from rules.day.forecast.journey import Journey, play
from rules.day.outlook import leg_outlook
from rules.party import caches
from rules.party.catalog import CATALOG
from rules.state.choices import Direction, Role
from rules.state.conveyances import ConveyanceKind
from rules.state.currents import Currents
from rules.state.events.travel import Marched, Navigated, Traveled
from rules.state.events.world import Ending, Reached
from rules.state.hexes import Hex
from rules.state.layers import Links
from rules.state.plan import Encounters, Plan
from rules.state.presets import PRESETS
from rules.state.ruleset import LoadRule, Preset
from rules.travel import routes
from rules.travel.departure import setting_out
from rules.travel.going import hours_and_delay
from rules.travel.leg import travel
from rules.travel.planned_course import course_for, first_stage
from rules.travel.trek import Trek
from rules.travel.voyages import as_searched, quickest_voyage
from rules.world.prepared import World
from tests.rules.builders import (
    ASH,
    CORA,
    ROLES,
    Loaded,
    bare,
    changed,
    events_of,
    given,
    leg,
    line_of,
    stocked,
)
from tests.rules.travel.fleets import RULESET, at, banded, bound_for, cached, owning, row, south


def days_to(party, number, atlas):
    party, plan = bound_for(party, number, atlas)
    days = []
    while party.position.route:
        days.append(resolution.resolve_day(party, plan, RULESET, Loaded(), World(atlas)))
        party = days[-1].party
    return days


def test_a_ship_stops_at_the_shore_stays_there_and_is_found_again():
    atlas = banded(".~~~~......")
    voyage, march = days_to(at(owning(stocked(), "Sailing ship"), 1), 10, atlas)
    assert events_of(voyage, Reached) == [Reached(row(6), "", Ending.LANDED)]
    assert [e.hours for day in (voyage, march) for e in events_of(day, Traveled)] == [15, 8]
    assert not events_of(voyage, Marched)
    assert not cached(voyage.party)
    assert cached(march.party) == {"Sailing ship": row(6)}
    home = days_to(march.party, 1, atlas)[-1].party
    assert (home.position.hex, cached(home)) == (row(1), {})


def test_the_plan_knows_beforehand_what_will_be_left():
    party = at(owning(bare(), "Ox", "Cart"), 1)
    outlook = leg_outlook(party, leg(direction=Direction.SOUTH), RULESET, banded("..ss"))
    assert outlook.parked == {line_of(party, "Cart").number: row(2)}
    assert [each.kind for each in outlook.means] == [ConveyanceKind.WHEELED, None]
    assert cached(south(party, banded("..ss")).party) == {"Cart": row(2)}
    assert not cached(south(party, banded("..ss"), hours=2).party)


def test_a_route_goes_round_a_swamp_to_keep_the_wagon():
    swamp = {Hex(column, 3): "swamp" for column in range(1, 8)}
    atlas = banded(".").painted(swamp)
    walkers, carters = at(bare(), 1), at(owning(bare(), "Ox", "Cart"), 1)
    assert swamp.keys() & bound_for(walkers, 5, atlas)[0].position.route
    assert not swamp.keys() & bound_for(carters, 5, atlas)[0].position.route


def test_a_ship_takes_the_wagon_in_its_hold_and_a_rowboat_does_not():
    atlas = banded(".~.")
    for boat, left in (("Sailing ship", {}), ("Keelboat", {}), ("Rowboat", {"Carriage": row(1)})):
        party = at(owning(bare(), "Carriage", boat), 1)
        assert cached(south(party, atlas, hours=1, hours_aboard=1).party) == left


def test_only_water_with_no_land_beside_it_is_navigated():
    party = at(owning(bare(), "Sailing ship"), 1)
    assert not events_of(south(party, banded(".~~.")), Navigated)
    (check,) = events_of(south(party, banded(".~~~.")), Navigated)
    assert check.roll.check.dc == 10


def test_a_rowboat_keeps_to_the_coast():
    party, atlas = at(owning(bare(), "Rowboat"), 1), banded(".~~~.")
    with pytest.raises(BadValue, match="Open water bars every way"):
        bound_for(party, 5, atlas)
    with pytest.raises(Refused, match="Rowboat cannot go on the open sea"):
        south(south(party, atlas).party, atlas)


def test_no_route_counts_on_a_ship_that_was_left_at_an_earlier_shore():
    with pytest.raises(BadValue):
        bound_for(at(owning(bare(), "Sailing ship"), 1), 7, banded(".~...~."))


def test_a_small_boat_is_carried_between_waters_if_the_plan_says_so():
    party, atlas = at(owning(bare(), "Rowboat"), 1), banded(".~..~.")
    assert cached(south(party, atlas).party) == {"Rowboat": row(3)}
    across = south(party, atlas, portage=True).party
    assert (across.position.hex, cached(across)) == (row(7), {})


def test_what_the_gm_has_cached_here_stays_unless_it_is_needed():
    party = at(owning(bare(), "Ox", "Cart", "Keelboat"), 1)
    party = caches.leave(party, {e.number: None for e in party.gear}, caches.cache_for(party)).party
    assert cached(south(party, banded(".")).party) == {"Cart": row(1), "Keelboat": row(1)}
    assert "Keelboat" not in cached(south(party, banded(".~~.")).party)


@pytest.mark.parametrize("boat", ["Canoe", "Rowboat"])
def test_upstream_is_a_third_as_fast_where_the_river_has_a_direction(boat):
    stretches = [(row(n), row(n + 1)) for n in range(1, 10)]
    still = banded(".").but(rivers=Links().linking(stretches))
    down = still.but(currents=Currents().flowing(stretches))
    up = still.but(currents=Currents().flowing((b, a) for a, b in stretches))
    party = at(given(bare(), boat, 2) if boat == "Canoe" else owning(bare(), boat), 1)
    miles = [south(party, e, river=True, hours=3).party.feet / MILE for e in (still, down, up)]
    assert miles == [18, 18, 6]


def test_a_forecast_sails_by_day_and_night_and_then_walks():
    atlas = banded(".~~~~~~~~......")
    party, plan = bound_for(at(owning(stocked(), "Sailing ship"), 1), 14, atlas)
    result = play(Journey.planned(party, plan, RULESET, atlas, None), Loaded())
    assert (result.arrived, result.days, result.feet) == (True, 3, 78 * MILE)


def test_a_forecast_goes_by_way_of_a_ship_that_is_in_a_cache():
    atlas = banded("...~~.")
    party = at(owning(stocked(), "Sailing ship"), 3)
    ship = line_of(party, "Sailing ship").number
    party = caches.leave(party, {ship: None}, caches.cache_for(party)).party
    party, plan = bound_for(at(party, 1), 6, atlas)
    assert play(Journey.planned(party, plan, RULESET, atlas, None), Loaded()).arrived


def test_a_route_knows_what_it_leaves_on_a_later_day():
    atlas = banded("........ss")
    party, plan = bound_for(at(owning(bare(), "Ox", "Cart"), 1), 10, atlas)
    assert not leg_outlook(party, plan.leg, RULESET, atlas).parked
    parked = routes.parked_on_arrival(party, plan.leg, RULESET, atlas)
    assert parked == {line_of(party, "Cart").number: row(8)}


def test_a_party_at_sea_is_aboard_even_with_nowhere_to_go():
    party = at(owning(bare(), "Sailing ship"), 1)
    stage = setting_out(party, leg(direction=Direction.NORTH), RULESET, banded("~~"))
    assert (stage.conveyed.kind, stage.hours) == (ConveyanceKind.SAILED, 24)


@pytest.mark.parametrize("things", [("Sailing ship",), ("Ox", "Cart"), ("Ox", "Cart", "Rowboat")])
@pytest.mark.parametrize("ground", ["..~~~.", ".~~~..", "~~~~..", ".ss..."])
def test_the_first_stage_is_that_of_the_whole_course(things, ground):
    party, atlas = at(owning(bare(), *things), 1), banded(ground)
    southward = leg(direction=Direction.SOUTH)
    try:
        whole = course_for(party, southward, RULESET, atlas).leg_at(0).but(hours=0)
    except Refused:
        whole = None
    assert first_stage(party, southward, RULESET, atlas) == whole


def test_a_search_for_a_way_serves_again_after_a_meal_but_not_after_a_loss():
    def way(party, **chosen):
        return quickest_voyage(party, leg(**chosen), RULESET, banded("...."), row(1), (row(4),))

    party = owning(stocked(), "Ox", "Cart")
    later = resolution.finish_day(party, Plan(), RULESET, Loaded()).party
    assert later.gear != party.gear
    assert way(party) is way(later, hours=3)
    assert way(party) is not way(party.without_gear(line_of(party, "Cart")))


@pytest.mark.parametrize("preset", Preset)
@pytest.mark.parametrize("load_rule", LoadRule)
@pytest.mark.parametrize("things", [("Ox", "Cart", "Rowboat"), ("Riding horse", "Sailing ship")])
def test_nothing_that_a_search_leaves_out_bears_on_a_step(preset, load_rule, things):
    ruleset = PRESETS[preset].with_waters().but(load_rule=load_rule, variant_encumbrance=True)
    party = changed(owning(bare(), *things), CORA, mapmaker=True).but(purse=90_000)
    for name in CATALOG:
        party = given(given(party, name, holder=ASH), name, holder=CORA)
    worn = {"exhaustion": 1, "locked": 1, "hunger": 9, "went_without_water": True, "owed": 500}
    party = party.with_characters(*(each.but(**worn) for each in party.characters))
    planned, atlas = leg(roles=ROLES | {CORA: Role.CARTOGRAPHER}), banded(".s~~~~")

    def steps(party):
        trek = Trek(party, planned, ruleset, atlas)
        transits = [trek.step({}, row(n), row(n + 1))[0] for n in range(1, 8)]
        legs = [each for transit in transits for each in transit.legs]
        return transits, [hours_and_delay(party, each, MILE, ruleset) for each in legs]

    assert steps(as_searched(party, ruleset)) == steps(party)


@pytest.mark.parametrize("ground", ["~" * 15, ".~~~~..."])
def test_hours_at_rest_that_pass_together_come_to_the_same_as_one_by_one(ground):
    def sailed(encounters):
        planned = leg(direction=Direction.SOUTH, encounters=encounters)
        dice = Loaded(navigate=[1, 1], lost=[3, 2])
        party = travel(
            at(owning(bare(), "Sailing ship"), 1), planned, RULESET, dice, banded(ground)
        ).party
        return party.position, party.today.hours, party.today.hours_aboard, party.today.conveyed

    assert sailed(Encounters.SUPPRESSED) == sailed(Encounters.ROLLED)


def test_a_route_is_found_for_a_party_whose_navigator_rides_because_they_cannot_walk():
    party = changed(at(owning(bare(), "Riding horse"), 1), ASH, hp=0)
    assert bound_for(party, 4, banded("ssss"))[0].position.route[-1] == row(4)
