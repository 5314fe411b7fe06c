import pytest

from rules.core.errors import Refused
from rules.core.units import MILE
from rules.day import resolution
from rules.day.runs import Run, go_on
from rules.state.choices import Direction
from rules.state.events.travel import Foraged, Navigated, Traveled
from rules.state.events.world import Ending, Reached
from rules.state.hexes import Hex
from rules.state.plan import Encounters, LegRefused, Plan
from rules.survival.supply_pool import water_at_hand
from rules.travel import routes
from rules.travel.leg import travel
from rules.world.mapmaking import LineKind, draw
from rules.world.prepared import World
from tests.rules.builders import Loaded, events_of, stocked
from tests.rules.world.builders import RULES, field, hexes, on, south, strip, with_canoes


def go(atlas, party=None, dice=None, **fields):
    return travel(party or on(atlas), south(**fields), RULES, dice or Loaded(), atlas)


def ending(outcome):
    (reached,) = events_of(outcome, Reached)
    return reached.hex, reached.ending


def bound_for(atlas, stops, party=None, **fields):
    return routes.propose(party or on(atlas), hexes(stops), south(**fields), RULES, atlas)


def test_distance_is_spent_through_each_hex_at_its_own_cost():
    # An hour out of the grassland, four through each swamp's six miles, so 3 + 6 + 4½.
    outcome = go(strip("grassland", "swamp", "swamp", "swamp"))
    assert (outcome.party.feet, outcome.party.position.hex) == (13.5 * MILE, Hex(1, 3))


def test_part_of_a_hex_carries_over_to_the_next_day():
    atlas, party = strip(*["swamp"] * 4), None
    for _ in range(4):
        plan = Plan(leg=south(hours=1))
        party = resolution.resolve_day(
            party or on(atlas), plan, RULES, Loaded(), World(atlas)
        ).party
    assert (party.day, party.position.hex, party.position.feet) == (5, Hex(1, 2), 0)


def test_turning_back_retraces_the_part_of_a_hex():
    atlas = strip(*["swamp"] * 4)
    out = go(atlas, on(atlas, "0102"), hours=1).party
    back = go(atlas, out, hours=1, direction=Direction.NORTH).party
    assert (back.position.hex, back.position.feet) == (Hex(1, 2), 0)


def test_navigation_takes_the_highest_dc_of_the_stretch_and_foraging_the_easiest():
    atlas = strip("desert", "desert", "mountains", "coast", "desert", "desert")
    far, near = go(atlas), go(atlas, hours=2)
    assert events_of(far, Navigated)[0].roll.check.dc == 15
    assert events_of(far, Foraged)[0].roll.check.dc == 10
    assert events_of(near, Navigated)[0].roll.check.dc == 10


def test_an_encounter_uses_the_hex_where_it_happens():
    atlas = strip("grassland", "grassland", "dense_jungle", "grassland")
    today = go(atlas, encounters=Encounters.FORCED, encounter_hour=4).party.today
    assert today.terrain == "dense_jungle"
    assert [reason.name for reason in today.encounter.sentry.reasons] == ["Dense jungle"]


def test_an_unpainted_hex_takes_the_legs_terrain():
    assert go(strip(None, None, None, None), terrain="swamp").party.feet == 12 * MILE


def test_a_road_needs_no_navigator_and_is_not_slowed():
    atlas = draw(strip(*["swamp"] * 6), hexes("0101 0106"), LineKind.ROAD)
    outcome = go(atlas, roles={})
    assert (outcome.party.feet, events_of(outcome, Navigated)) == (24 * MILE, [])


def test_boats_follow_a_river_around_its_bends_to_its_end():
    atlas = draw(field(), hexes("0101 0103 0404 0406"), LineKind.RIVER)
    outcome = go(atlas, on(atlas, party=with_canoes()), river=True)
    assert ending(outcome) == (Hex(4, 6), Ending.RIVER)
    assert events_of(outcome, Traveled)[0].hours == 7


def test_without_a_river_the_way_out_is_to_walk():
    atlas = field()
    with pytest.raises(LegRefused, match="No river leads south") as refusal:
        go(atlas, on(atlas, party=with_canoes()), river=True)
    assert not refusal.value.remedy.river


def test_open_water_stops_a_party_without_boats():
    atlas = strip("coast", "coast", "sea", "coast")
    outcome = go(atlas)
    assert ending(outcome) == (Hex(1, 2), Ending.WATER)
    with pytest.raises(Refused, match="Open water lies to the south"):
        go(atlas, outcome.party)
    assert ending(go(atlas, on(atlas, party=with_canoes()))) == (Hex(1, 4), Ending.EDGE)


def test_lost_hours_move_nobody():
    outcome = go(strip(*["forest"] * 6), dice=Loaded(navigate=[1], lost=[6]))
    assert (outcome.party.feet, outcome.party.position.hex) == (6 * MILE, Hex(1, 2))


def test_arriving_ends_the_leg_and_the_route():
    atlas = field()
    routed, leg = bound_for(atlas, "0103")
    outcome = travel(routed.party, leg, RULES, Loaded(), atlas)
    assert ending(outcome) == (Hex(1, 3), Ending.ARRIVED)
    assert (outcome.party.today.hours, outcome.party.position.route) == (4, ())


def test_a_run_of_days_stops_on_arrival():
    atlas = field()
    routed, leg = bound_for(atlas, "0107")
    assert len(go_on(routed.party, Run(Plan(leg=leg), 9), RULES, Loaded(), World(atlas))) == 2


def test_the_quickest_route_goes_around_slow_ground():
    route = bound_for(field(swamp="0102 0103 0104"), "0105")[0].party.position.route
    assert route == tuple(hexes("0201 0202 0203 0204 0105"))


def test_a_route_takes_the_river_only_with_boats():
    atlas = draw(field(), hexes("0101 0302 0305 0106"), LineKind.RIVER)
    afoot, afloat = (
        bound_for(atlas, "0106"),
        bound_for(atlas, "0106", on(atlas, party=with_canoes())),
    )
    assert (Hex(3, 3) in afoot[0].party.position.route, afoot[1].river) == (False, False)
    assert (Hex(3, 3) in afloat[0].party.position.route, afloat[1].river) == (True, True)


def test_a_waypoint_goes_where_it_is_least_of_a_detour():
    atlas = field()
    party = bound_for(atlas, "0505 0909")[0].party
    assert routes.with_waypoint(party, Hex(2, 4), atlas) == tuple(hexes("0204 0505 0909"))
    assert routes.with_waypoint(party, Hex(8, 6), atlas) == tuple(hexes("0505 0806 0909"))
    assert routes.with_waypoint(party, Hex(5, 5), atlas) == (Hex(9, 9),)


def test_no_route_crosses_open_water_on_foot():
    with pytest.raises(Refused, match="Open water bars every way"):
        bound_for(strip("coast", "sea", "coast"), "0103")


@pytest.mark.parametrize(
    ("atlas", "is_fresh"),
    [
        (draw(field(), hexes("0102 0302"), LineKind.RIVER), True),
        (field(lake="0202"), True),
        (field(sea="0202"), False),
        (field(), False),
    ],
)
def test_camp_on_a_river_or_a_lake_is_by_fresh_water(atlas, is_fresh):
    party = on(atlas)
    after = resolution.resolve_day(
        party, Plan(leg=south(hours=2)), RULES, Loaded(), World(atlas)
    ).party
    assert (water_at_hand(after) >= water_at_hand(party)) is is_fresh


def test_a_party_that_is_not_on_the_map_travels_as_without_one():
    party = stocked()
    assert go(field("swamp"), party) == travel(party, south(), RULES, Loaded())


def test_after_arriving_the_party_is_asked_where_next():
    with pytest.raises(LegRefused, match="Where next"):
        go(field(), to_destination=True)


def test_boats_do_not_set_out_across_their_heading_and_the_log_has_their_real_one():
    atlas = draw(field(), hexes("0101 0102 0604"), LineKind.RIVER)
    party = on(atlas, party=with_canoes())
    with pytest.raises(LegRefused, match="No river leads east"):
        go(atlas, party, river=True, direction=Direction.EAST)
    assert events_of(go(atlas, party, river=True), Traveled)[0].direction is Direction.SOUTHEAST


@pytest.mark.parametrize(
    ("goal", "direction"), [("0506", Direction.SOUTH), ("0404", Direction.NORTHWEST)]
)
def test_a_leg_within_one_hex_is_told_with_its_real_heading(goal, direction):
    atlas = field()
    routed, leg = bound_for(atlas, goal, on(atlas, "0505"), hours=1)
    at_the_side = travel(routed.party, leg, RULES, Loaded(), atlas).party
    (told,) = events_of(travel(at_the_side, leg, RULES, Loaded(), atlas), Traveled)
    assert (told.feet, told.direction) == (3 * MILE, direction)


@pytest.mark.parametrize("past_the_edge", ["0110", "0199"])
def test_a_road_that_is_dragged_past_the_edge_is_drawn_up_to_it(past_the_edge):
    drawn = draw(field(), hexes(f"0107 {past_the_edge}"), LineKind.ROAD)
    assert drawn == draw(field(), hexes("0107 0109"), LineKind.ROAD)
