"""The route, the leads and the fog follow the map, whichever way it or the journal has moved."""

from itertools import pairwise

import pytest
from django.db import connection

from rules.state.hexes import Hex
from rules.travel import ways
from rules.world.atlas import Prominence
from tests.rules.builders import ASH
from tests.table import select, text, upload, values
from tests.world.test_pictures import MARKS, drawn_map, saved

OTHER_LAND = "\n".join(f"0{column}0{row} forest" for column in (1, 2, 3) for row in (1, 2, 3))


@pytest.fixture
def mapped(table):
    table.submit("grid", last="0920")
    table.post("place_party", hex="0505")
    return table


@pytest.fixture
def bound(mapped):
    mapped.post("route", hex="0515")
    return mapped


@pytest.fixture
def ford(mapped):
    """The number of a location that has been found, beside the party."""
    mapped.submit("location", 0, name="Ford", hex="0506")
    number = mapped.game.atlas.locations[0].number
    mapped.post("find_location", number)
    return number


def route(table):
    return table.game.party.position.route


def leads(table):
    return [each.name for each in table.game.party.leads]


def go(table, **typed):
    return table.step("day", known_way="on", **typed)


def lake(table, hexes):
    table.post("stroke", tool="paint:lake", hexes=hexes)


def import_other_land(table, **ticks):
    return table.post("import_map", **values(table.submit("import_map", text=OTHER_LAND)) | ticks)


@pytest.mark.parametrize("terrain", ["lake", "swamp"])
def test_the_route_goes_around_what_is_painted_on_it_until_that_is_taken_back(bound, terrain):
    straight = route(bound)
    bound.post("stroke", tool=f"paint:{terrain}", hexes="0507 0508")
    around = route(bound)
    assert (Hex(5, 7) in around, around[-1]) == (False, Hex(5, 15))
    bound.post("take_back_map")
    assert route(bound) == straight
    bound.redo()
    assert route(bound) == around


def test_the_party_walks_the_new_route_and_the_journal_stays_exact(bound):
    before = bound.party
    lake(bound, "0507")
    around = route(bound)
    go(bound)
    after = bound.party
    assert (after.position.hex, after.position.route) == (around[3], around[4:])
    bound.undo()
    assert (bound.party.but(next_number=0), route(bound)) == (before.but(next_number=0), around)
    bound.redo()
    assert bound.party == after


def test_a_changed_die_plays_the_day_on_the_new_route(bound):
    lake(bound, "0507")
    bound.step("day")
    address = select(bound.get("dashboard"), "button.die")[0].attributes["hx-get"]
    bound.agreeing(bound.send(address, face=19))
    assert "set a d20 by hand" in bound.story(1)
    assert (bound.party.feet > 0, Hex(5, 7) in route(bound)) == (True, False)
    assert "open water" not in bound.story(1)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda table: lake(table, "0515"), "Open water bars every way to hex 0515"),
        (lambda table: table.submit("grid", last="0910"), "Hex 0515 is off the map"),
    ],
)
def test_a_destination_that_cannot_be_reached_says_why_until_it_can(bound, change, reason):
    change(bound)
    for page in ("map", "dashboard", "forecast"):
        assert reason in text(bound.get(page))
    bound.step("day", kind="camp")
    bound.post("take_back_map")
    assert (bound.party.day, route(bound)[-1]) == (2, Hex(5, 15))


def test_a_waypoint_that_cannot_be_reached_is_dropped(bound):
    bound.post("route", hex="0910", waypoint="on")
    bound.submit("grid", last="0720")
    assert bound.game.party.position.stops == (Hex(5, 15),)


def test_undo_brings_back_no_route_off_a_grid_that_has_shrunk(bound):
    bound.post("route")
    bound.submit("grid", last="0910")
    bound.undo()
    assert (route(bound), "is off the map" in text(bound.get("map"))) == ((), True)


def test_a_party_that_undo_leaves_beyond_the_edge_waits_there_for_the_gm(bound):
    bound.post("place_party", hex="0101")
    bound.submit("grid", last="0303")
    bound.undo()
    for page in ("map", "dashboard", "forecast"):
        assert "hex 0505, which the map no longer has" in text(bound.get(page, hex="0202"))
    assert "enlarge" not in text(bound.seat().get("play_forecast", hex="0202"))
    go(bound)
    bound.submit("grid", last="0920")
    assert (bound.party.day, route(bound)[-1]) == (1, Hex(5, 15))


def test_a_new_layout_leaves_a_route_of_neighbors(mapped):
    mapped.post("route", hex="0909")
    mapped.step("travel", known_way="on", hours="3")
    mapped.submit("grid", shape="pointy odd")
    grid, way = mapped.game.atlas.grid, (mapped.party.position.hex, *route(mapped))
    assert all(b in (a, *grid.neighbors(a)) for a, b in pairwise(way))


def test_no_route_is_searched_for_under_the_lock(bound, monkeypatch):
    searches, network = [], ways._Network
    outside = len(connection.atomic_blocks)

    def watched(*args):
        searches.append(len(connection.atomic_blocks) > outside)
        return network(*args)

    ways.quickest.cache_clear()
    monkeypatch.setattr(ways, "_Network", watched)
    bound.post("route", hex="0910", waypoint="on")
    lake(bound, "0707")
    bound.share(own_dice=[ASH])
    bound.step("day")
    assert bound.game.campaign.waiting
    lake(bound, "0807")
    bound.get("map")
    assert searches == [False] * 3


def test_a_lead_has_its_locations_name_for_players_too(mapped, ford):
    player = mapped.seat(ASH)
    mapped.submit("location", ford, name="Ferry")
    assert "Explore: Ferry" in text(player.get("play_orders", ASH))
    (lead,) = mapped.party.leads
    mapped.step("day", "camp", **{f"activity_{ASH}": f"explore:{lead.number}"})
    assert ("Ferry" in mapped.story(1).partition("Ash")[2], leads(mapped)) == (True, ["Ferry"])
    mapped.post("take_back_map")
    assert leads(mapped) == ["Ford"]


def test_a_lead_that_the_gm_has_named_keeps_its_name(mapped, ford):
    mapped.submit("lead", mapped.party.leads[0].number, name="Where Ash fell in")
    mapped.submit("location", ford, name="Ferry")
    assert leads(mapped) == ["Where Ash fell in"]


@pytest.mark.parametrize(
    "change",
    [
        lambda table, number: table.post("delete_location", number),
        lambda table, number: table.submit("location", number, prominence="hidden"),
        lambda table, number: table.submit("location", number, hex="0919"),
        lambda table, number: table.post("stroke", tool="hide", hexes="0506"),
        lambda table, number: table.post("lose_location", number),
        lambda table, number: import_other_land(table),
    ],
    ids=["deleted", "hidden", "moved into the fog", "fogged", "not found", "another land"],
)
def test_a_lead_goes_with_its_location_and_comes_back_with_it(mapped, ford, change):
    player = mapped.seat(ASH)
    change(mapped, ford)
    assert leads(mapped) == []
    assert "Ford" not in text(player.get("play_map")) + text(player.get("play_orders", ASH))
    mapped.post("take_back_map")
    assert (leads(mapped), "Ford" in text(player.get("play_map"))) == (["Ford"], True)


def test_nobody_explores_a_location_that_was_deleted(mapped, ford):
    (lead,) = mapped.party.leads
    mapped.revise("camp", **{f"activity_{ASH}": f"explore:{lead.number}"})
    assert mapped.game.plan.activities
    mapped.post("delete_location", ford)
    mapped.step()
    assert (mapped.party.day, "explore" in mapped.story(1)) == (2, False)


def test_a_lead_comes_back_with_its_hours_whatever_was_played_since(mapped, ford):
    mapped.submit("lead", 0, name="Smoke")
    lead, smoke = mapped.party.leads
    mapped.step("day", "camp", **{f"activity_{ASH}": f"explore:{lead.number}"})
    explored = mapped.game.party.leads[0]
    mapped.post("delete_location", ford)
    go(mapped, direction="south")
    mapped.submit("lead", smoke.number, note="Gray")
    assert (mapped.party.day, leads(mapped), explored.minutes > 0) == (3, ["Smoke"], True)
    mapped.post("take_back_map")
    assert mapped.game.party.leads[0] == explored


def test_a_location_that_was_moved_and_found_anew_has_one_lead(mapped, ford):
    mapped.submit("location", ford, hex="0508")
    go(mapped, direction="south")
    assert leads(mapped) == ["Ford"]
    mapped.post("take_back_map")
    assert leads(mapped) == ["Ford"]


def test_undo_leaves_no_two_leads_to_one_location(mapped, ford):
    mapped.post("lose_location", ford)
    losing = mapped.standing[-1]
    mapped.post("find_location", ford)
    mapped.agreeing(mapped.undo(losing))
    assert leads(mapped) == ["Ford"]


def test_the_gm_is_told_that_a_landmark_not_found_is_still_seen(mapped, ford):
    mapped.submit("location", ford, prominence="landmark")
    mapped.post("lose_location", ford)
    assert "stays on the players’ map" in mapped.notices()


def test_a_hidden_location_can_be_found_again_and_stays_found_when_edited(mapped, ford):
    mapped.submit("location", ford, prominence="hidden")
    mapped.post("find_location", ford)
    mapped.submit("location", ford, note="Shallow")
    assert mapped.game.atlas.locations[0].prominence is Prominence.HIDDEN
    assert leads(mapped) == ["Ford"]


def test_taking_back_a_location_takes_the_lead_that_a_day_found(mapped):
    mapped.submit("location", 0, name="Ford", hex="0506")
    go(mapped, direction="south")
    assert leads(mapped) == ["Ford"]
    mapped.post("take_back_map")
    assert leads(mapped) == []


def test_deleting_the_map_leaves_only_the_partys_own_leads(mapped, ford):
    mapped.submit("lead", 0, name="Smoke")
    mapped.post("delete_map")
    assert leads(mapped) == ["Smoke"]


def test_a_location_added_to_the_partys_hex_or_found_in_the_fog_is_on_the_players_map(mapped):
    mapped.submit("location", 0, name="Well", hex="0505")
    mapped.submit("location", 0, name="Vault", hex="0505", prominence="hidden")
    mapped.submit("location", 0, name="Tomb", hex="0919")
    mapped.post("find_location", mapped.game.atlas.locations[-1].number)
    seen = text(mapped.seat().get("play_map"), "#map")
    assert [name in seen for name in ("Well", "Vault", "Tomb")] == [True, False, True]


def test_the_party_knows_nothing_of_another_land_whatever_is_undone(mapped):
    mapped.post("place_party", hex="0202")
    before = mapped.game.party
    import_other_land(mapped)
    assert (mapped.game.party.position, mapped.game.party.fog.rows) == (None, {})
    mapped.post("take_back_map")
    assert mapped.game.party.but(next_number=0) == before.but(next_number=0)
    mapped.redo()
    mapped.post("stroke", tool="reveal", hexes="0101")
    revealing = mapped.standing[-1]
    mapped.post("place_party", hex="0303")
    assert mapped.party.fog.at(Hex(5, 5)) == 0
    question = mapped.undo(revealing)
    assert "put in hex 0303" in text(question, ".entries")
    mapped.agreeing(question)
    assert (mapped.game.party.position, mapped.game.party.fog.rows) == (None, {})


def test_the_old_land_comes_back_whole_after_days_in_another(bound):
    before = bound.game.party
    import_other_land(bound)
    bound.step("day")
    address = select(bound.get("dashboard"), "button.die")[0].attributes["hx-get"]
    bound.agreeing(bound.send(address, face=19))
    assert (bound.party.feet > 0, bound.game.party.position) == (True, None)
    bound.post("take_back_map")
    assert (bound.game.party.position, bound.game.party.fog) == (before.position, before.fog)


@pytest.mark.parametrize("is_played", [True, False])
def test_another_land_does_not_lie_on_the_picture_of_a_played_one(table, is_played):
    table.submit("upload_picture", picture=upload(saved(drawn_map())))
    table.submit("line_up", **MARKS)
    if is_played:
        table.post("place_party", hex="0505")
    import_other_land(table)
    table.post("place_party", hex="0202")
    assert table.seat().get("play_picture").status_code == (404 if is_played else 200)


def test_the_same_land_keeps_the_party_if_it_is_on_it(mapped):
    assert "would be off the map" in text(import_other_land(mapped, keeping_party="on"))
    mapped.post("place_party", hex="0202")
    import_other_land(mapped, keeping_party="on")
    assert (mapped.game.atlas.legend, mapped.game.party.position.hex) == (("forest",), Hex(2, 2))


def test_undo_brings_no_fog_from_a_deleted_map_to_a_new_one(mapped):
    mapped.post("delete_map")
    mapped.submit("grid")
    mapped.undo()
    assert (mapped.game.party.position, mapped.game.party.fog.rows) == (None, {})


def test_redo_brings_no_fog_from_a_deleted_map_to_a_new_one(mapped):
    mapped.undo()
    mapped.post("delete_map")
    mapped.submit("grid")
    mapped.redo()
    assert (mapped.game.party.position, mapped.game.party.fog.rows) == (None, {})


def test_short_of_its_destination_the_party_is_not_yet_at_it(mapped):
    mapped.submit("location", 0, name="Goal", hex="0506")
    mapped.post("route", hex="0506")
    go(mapped, hours="1")
    assert "Near Goal (0506), with 3 miles to go." in text(mapped.get("map"))
    assert "The party is now at hex 0506." in mapped.story(1)
