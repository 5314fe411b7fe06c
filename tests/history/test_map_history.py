"""Ctrl+Z on the map."""

import pytest
from PIL import Image

from campaign.models import Campaign
from campaign.world.actions import maps
from campaign.world.drawing.pictures import encoded
from tests.factories import prepare
from tests.table import soup, text
from tests.transfer.test_archives import loaded


@pytest.fixture
def mapped(table):
    table.submit("grid")
    table.post("place_party", hex="0505")
    return table


def on_the_map(table):
    game, row = table.game, Campaign.objects.get(pk=table.campaign.pk).map
    picture = row.backdrop and table.get("picture").content
    return game.party.but(next_number=0), game.campaign.plan, row.atlas, row.backdrop, picture


def upload(table, shade):
    jpeg = encoded(Image.new("L", (64, 64), shade), "JPEG")
    prepare(table.campaign, maps.set_picture, jpeg, (64, 64))


def line_up(table, width):
    prepare(table.campaign, maps.line_up, table.game.atlas.grid, (0, 0, width, 700))


def take_back(table):
    table.notices()
    table.post("take_back_map")
    return table.notices()


def test_each_thing_is_taken_back_in_its_turn_by_name_and_can_be_redone(mapped):
    table, post = mapped, mapped.post
    deeds = {
        "painting 2 hexes as Forest": lambda: post(
            "stroke", tool="paint:forest", hexes="0101 0102"
        ),
        "uploading a picture": lambda: upload(table, 10),
        "lining the picture up": lambda: line_up(table, 900),
        "“The GM reveals 1 hex”": lambda: post("stroke", tool="reveal", hexes="1212"),
        "drawing a river": lambda: post("stroke", tool="river", hexes="0101 0303"),
        "“The destination is hex 0909”": lambda: post("route", hex="0909"),
        "adding the location Ford": lambda: table.submit("location", 0, name="Ford", hex="0303"),
        "“The party finds a location: Ford”": lambda: post(
            "find_location", table.game.atlas.locations[0].number
        ),
        "“The GM hides 1 hex”": lambda: post("stroke", tool="hide", hexes="1212"),
        "changing the grid": lambda: table.submit("grid", last="3030"),
        "“The party is put in hex 2525”": lambda: post("place_party", hex="2525"),
        "removing the picture": lambda: post("remove_picture"),
    }
    seen = [on_the_map(table)]
    for deed in deeds.values():
        deed()
        seen.append(on_the_map(table))
    for name, before in zip(reversed(deeds), reversed(seen[:-1]), strict=True):
        assert take_back(table) == f"Undone: {name}."
        assert on_the_map(table) == before
    for after in seen[1:]:
        table.redo()
        assert on_the_map(table) == after


def test_what_was_done_elsewhere_is_left_alone(mapped):
    mapped.post("stroke", tool="reveal", hexes="1212")
    mapped.submit("purse", 0, amount="+40 gp")
    assert take_back(mapped) == "Undone: “The GM reveals 1 hex”."
    assert take_back(mapped) == "Undone: “The party is put in hex 0505”."
    assert take_back(mapped).startswith("Nothing earlier can be taken back")
    assert mapped.party.purse == 4000


def test_days_that_stand_on_it_are_asked_about(mapped):
    mapped.step()
    question = mapped.post("take_back_map")
    assert (text(question, ".entries"), mapped.party.day) == ("Resolve, day 1 by Morgan", 2)
    mapped.agreeing(question)
    assert (mapped.party.day, mapped.party.position) == (1, None)


def test_it_stops_at_a_stroke_that_is_forgotten(mapped, monkeypatch):
    monkeypatch.setattr("rules.core.limits.MAP_CHANGES", 1)
    for terrain in ("forest", "swamp"):
        mapped.post("stroke", tool=f"paint:{terrain}", hexes="0101")
    assert take_back(mapped) == "Undone: painting 1 hex as Swamp."
    assert take_back(mapped).startswith("Nothing earlier can be taken back")


def test_a_new_stroke_ends_redoing_an_old_one(mapped):
    mapped.post("stroke", tool="paint:forest", hexes="0101")
    take_back(mapped)
    mapped.post("stroke", tool="paint:swamp", hexes="0202")
    assert soup(mapped.get("map")).select_one(".redo").has_attr("disabled")


def test_one_replaced_picture_is_kept_and_travels_in_the_file(mapped):
    upload(mapped, 10)
    upload(mapped, 100)
    second = on_the_map(mapped)
    upload(mapped, 200)
    theirs = loaded(mapped.get("campaign_file").content)
    assert theirs.campaign.map.pictures.count() == 2
    assert take_back(theirs) == "Undone: uploading a picture."
    assert on_the_map(theirs) == second
    assert take_back(theirs).startswith("Nothing earlier can be taken back")


def test_undoing_clear_the_route_has_the_party_follow_it_again(mapped):
    mapped.post("route", hex="1505")
    heading = mapped.plan()["direction"]
    mapped.post("route")
    assert mapped.plan()["direction"] == ["north"]
    mapped.undo()
    assert mapped.plan()["direction"] == heading
    mapped.step(known_way="on")
    assert mapped.party.position.hex.column > 5


def test_a_day_stores_only_the_hexes_that_it_changed(table):
    table.submit("grid", last="120.120")
    table.post("stroke", tool="reveal", hexes=" ".join(f"120.{row}" for row in range(1, 121)))
    table.post("place_party", hex="0505")
    table.post("route", hex="119.119")
    table.step("day", known_way="on")
    sizes = {each.table: len(str(each.before)) for each in table.standing[-1].changes}
    assert max(sizes[name] for name in ("fog", "trail", "route", "party")) < 300
