"""Where on a map the way can be lost, and what a route makes of that."""

import pytest

from rules.core.units import MILE
from rules.day.outlook import leg_outlook
from rules.state.choices import Pace, Role
from rules.state.events.travel import Navigated
from rules.state.hexes import Hex
from rules.world.mapmaking import LineKind, draw
from tests.rules.builders import ASH, Loaded, changed, events_of
from tests.rules.travel.test_course import bound_for, go
from tests.rules.world.builders import RULES, field, hexes, on, south, strip

ROAD_INTO_MOUNTAINS = draw(strip(*["mountains"] * 9), hexes("0101 0102"), LineKind.ROAD)
# Eight hexes by the road, and six through the trees.
BENT_ROAD = draw(field("forest"), hexes("0101 0302 0306 0107"), LineKind.ROAD)


def hopeless():
    return Loaded(navigate=[1] * 9, lost=[6] * 9)


@pytest.mark.parametrize(("pace", "hour"), [(Pace.NORMAL, 3), (Pace.FAST, 3), (Pace.SLOW, 4)])
def test_the_party_is_not_lost_until_it_has_left_the_road(pace, hour):
    outcome = go(ROAD_INTO_MOUNTAINS, dice=hopeless(), pace=pace)
    assert 6 * MILE <= outcome.party.feet < 7 * MILE
    assert events_of(outcome, Navigated)[0].hour == hour


def test_a_leg_whose_every_hour_starts_on_the_road_has_no_check_and_foresees_none():
    leg = {"hours": 2, "pace": Pace.FAST, "roles": {}}
    party = on(ROAD_INTO_MOUNTAINS)
    assert events_of(go(ROAD_INTO_MOUNTAINS, **leg), Navigated) == []
    assert leg_outlook(party, south(**leg), RULES, ROAD_INTO_MOUNTAINS).navigation is None


def test_hours_still_lost_are_dropped_on_a_road():
    party = on(ROAD_INTO_MOUNTAINS).with_today(lost_hours=3)
    assert go(ROAD_INTO_MOUNTAINS, party).party.feet == 15 * MILE
    assert leg_outlook(party, south(), RULES, ROAD_INTO_MOUNTAINS).feet == 15 * MILE


@pytest.mark.parametrize(
    ("leg", "favored", "by_road"),
    [
        ({}, (), True),
        ({"roles": {ASH: Role.SENTRY}}, (), True),
        ({"known_way": True}, (), False),
        ({}, ("forest",), False),
    ],
)
def test_a_route_keeps_to_a_longer_road_unless_the_party_cannot_get_lost(leg, favored, by_road):
    party = changed(on(BENT_ROAD), ASH, favored=favored)
    route = bound_for(BENT_ROAD, "0107", party, **leg)[0].party.position.route
    assert (Hex(3, 4) in route) is by_road


def test_one_hex_of_forest_costs_a_whole_days_check():
    route = bound_for(field(forest="0102"), "0103")[0].party.position.route
    assert Hex(1, 2) not in route
