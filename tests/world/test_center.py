from xml.etree import ElementTree

import pytest

from campaign.world.actions import maps
from campaign.world.readers.center import read_center, read_destinations
from rules.state.choices import DayKind, Direction
from rules.state.hexes import Grid, Hex
from rules.state.plan import Leg
from rules.world.atlas import Atlas, Location
from tests.factories import prepare, set_plan
from tests.rules.builders import ASH


@pytest.fixture
def mapped(table):
    table.submit("grid", last="0909")
    table.post("stroke", tool="paint:forest", hexes="0101 0102 0103 0104 0105 0106")
    lair = {"prominence": "hidden", "secret": "Leeches", "stops_day": "never"}
    table.submit("location", 0, name="Lair", hex="0102", **lair)
    table.submit("location", 0, name="Oasis", hex="0106", prominence="landmark")
    table.post("place_party", hex="0101")
    return table


def land_address(table):
    return read_center(table.game).view.land


def test_with_no_map_there_is_no_center_and_nowhere_to_go(table):
    assert (read_center(table.game), read_destinations(table.game)) == (None, [])
    assert table.get("land").status_code == 404


def test_the_center_says_where_the_party_is(mapped):
    mapped.post("route", hex="0106")
    center = read_center(mapped.game)
    assert (center.here, center.bearings) == ("Forest, 0101", "30 miles to Oasis (0106).")


def test_a_party_that_is_off_the_map_is_offered_a_place_on_it(mapped):
    mapped.post("place_party")
    center = read_center(mapped.game)
    assert (center.here, read_destinations(mapped.game)) == ("", [])
    assert "put it there" in center.bearings


def test_a_player_has_no_center(mapped):
    mapped.seat(ASH)
    assert read_center(mapped.game.as_known_to(mapped.campaign.seats.get())) is None


def test_the_land_keeps_its_address_until_the_map_changes(mapped):
    first = land_address(mapped)
    assert "private" in mapped.client.get(first)["Cache-Control"]
    assert "no-store" not in mapped.client.get(first)["Cache-Control"]
    mapped.post("route", hex="0106")
    mapped.step(known_way="on")
    assert (mapped.party.day, land_address(mapped)) == (2, first)
    mapped.post("stroke", tool="paint:swamp", hexes="0505")
    assert land_address(mapped) != first
    assert "no-store" in mapped.client.get(first)["Cache-Control"]


def test_the_land_is_well_formed_whatever_a_place_is_called(mapped):
    named = (Location(0, Hex(4, 4), "<b>A\x0b&\uffffB"),)
    prepare(mapped.campaign, maps.import_map, Atlas(locations=named))
    land = ElementTree.fromstring(mapped.get("land").content)
    assert "".join(land.itertext()) == "<b>A&B"


def test_destinations_are_the_nearest_places_and_the_present_one(table):
    places = tuple(Location(0, Hex(1, row), f"Mile {row}") for row in range(40, 0, -1))
    prepare(table.campaign, maps.import_map, Atlas(Grid(last=Hex(2, 40)), locations=places))
    table.post("place_party", hex="0101")
    table.post("route", hex="0140")
    rows = [*range(2, 22), 40]
    assert read_destinations(table.game) == [(Hex(1, row), f"Mile {row}") for row in rows]
    table.post("place_party", hex="0135")
    assert read_destinations(table.game)[-1] == (Hex(1, 1), "Mile 1")


@pytest.mark.parametrize("kind", DayKind)
def test_a_new_destination_is_where_the_next_day_leads(mapped, kind):
    set_plan(mapped.campaign, kind=kind, leg=Leg(Direction.EAST))
    mapped.post("route", hex="0106")
    plan = mapped.game.plan
    assert (plan.kind, plan.leg.to_destination) == (DayKind.TRAVEL, True)
    assert ("a day of travel" in str(mapped.notices())) == (kind is not DayKind.TRAVEL)
    mapped.undo()
    assert (mapped.party.position.stops, mapped.game.plan.leg.to_destination) == ((), False)
    assert mapped.game.plan.kind is kind


def test_a_refused_destination_or_a_waypoint_leaves_the_party_in_camp(mapped):
    mapped.post("route", hex="0106")
    set_plan(mapped.campaign, kind=DayKind.CAMP)
    mapped.post("route", hex="2020")
    mapped.post("route", hex="0303", waypoint="on")
    assert mapped.game.plan.kind is DayKind.CAMP
