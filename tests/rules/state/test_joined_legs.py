import pytest

from rules.core.units import MILE
from rules.state.choices import Direction, Pace, Role
from rules.state.events.travel import Traveled
from rules.state.events.world import Ending, Reached
from rules.state.hexes import Hex
from rules.state.joined_legs import joined
from rules.state.plan import Quarry
from rules.travel.leg import travel
from tests.rules.builders import BRYN, ROLES, RULES, Loaded, events_of, leg, stocked

HALT = Reached(Hex(1, 1), "", None)


def part(miles=12, **fields):
    (usual,) = events_of(travel(stocked(), leg(hours=4), RULES, Loaded()), Traveled)
    return usual.but(feet=miles * MILE, **fields)


@pytest.mark.parametrize(
    ("first", "second", "overall"),
    [
        ((12, "north"), (12, "east"), "northeast"),
        ((21, "west"), (3, "southwest"), "west"),
        ((12, "northwest"), (12, "northeast"), "north"),
        ((0, "north"), (9, "southeast"), "southeast"),
        ((6, "east"), (6, "west"), "east"),
    ],
)
def test_on_a_map_a_joined_leg_has_the_heading_of_the_whole(first, second, overall):
    before, after = (part(miles, direction=Direction(way)) for miles, way in (first, second))
    (whole,), rest = joined([before, HALT], [after])
    assert (whole.direction, whole.feet, rest) == (overall, before.feet + after.feet, [])


def test_it_names_each_terrain_once_and_the_range_of_its_paces():
    before = part(terrain="Grassland and Forest", lost_hours=1)
    after = part(terrain="Forest, Hills and Swamp", pace=Pace.SLOW, lost_hours=2)
    (whole,), _ = joined([before, HALT], [after])
    assert whole.terrain == "Grassland, Forest, Hills and Swamp"
    assert (whole.pace, whole.slowed_to, whole.lost_hours) == (Pace.NORMAL, Pace.SLOW, 3)


@pytest.mark.parametrize(
    ("halt", "change"), [(HALT.but(ending=Ending.ARRIVED), {}), (HALT, {"stealth": True})]
)
def test_legs_stay_apart_after_an_arrival_or_a_change_of_manner(halt, change):
    before, after = [part(), halt], [part(**change)]
    assert joined(before, after) == (before, after)


def test_a_trail_that_is_kept_twice_is_told_once():
    tracking = leg(hours=4, quarry=Quarry("Elk", dc=5), roles=ROLES | {BRYN: Role.TRACKER})
    events = travel(stocked(), tracking, RULES, Loaded()).events
    known = [each.for_players() for each in events if each.for_players()]
    _, after = joined(known, known)
    assert [type(each).__name__ for each in after] == ["Navigated"]


def test_legs_are_joined_in_a_game_that_has_no_paces():
    (whole,), rest = joined([part(pace=None)], [part(pace=None)])
    assert (whole.pace, whole.feet, rest) == (None, 24 * MILE, [])
