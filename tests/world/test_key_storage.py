"""How a key is kept: its texts apart from the map, and ways back that hold what differs."""

from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.models import LocationText, Map, Undo
from campaign.world.actions import maps
from campaign.world.readers.texts import read_private_texts
from rules.core import limits
from rules.core.errors import Refused
from rules.state.hexes import Grid, Hex
from rules.world.atlas import UNNAMED, Atlas, Location, LocationSymbol, Prominence
from tests.factories import prepare
from tests.table import errors
from tests.transfer.test_archives import edited, load, loaded

GRID, HERE = Grid(last=Hex(60, 60)), Hex(2, 2)


def bring(table, *entries):
    prepare(table.campaign, maps.import_key, entries, grid=GRID)


def entry(name, text, **more):
    return Location(0, HERE, name, secret=text, **more)


def key_of(table):
    game = table.game
    texts = read_private_texts(game, game.atlas.locations)
    return [(each.name, texts.get(each.number, "")) for each in game.atlas.locations]


def first(table):
    return table.game.atlas.locations[0]


def test_importing_again_updates_and_keeps_what_the_gm_has_set(table):
    bring(table, entry("Mill", "Rats"), entry("", "Fog"), entry("", "Crows"), entry("Well", "Dry"))
    table.submit("location", first(table).number, name="Old mill", prominence="hidden")
    again = entry("MILL", "Bats", sign=LocationSymbol.RUIN)
    bring(table, again, entry("", "Fog"), entry("", "Rooks"), entry("Well", ""), entry("Oak", "!"))
    assert key_of(table) == [
        *[("Old mill", "Bats"), (UNNAMED, "Fog"), (UNNAMED, "Rooks")],
        *[("Well", "Dry"), ("Oak", "!")],
    ]
    assert (first(table).prominence, first(table).sign) == (Prominence.HIDDEN, again.sign)


def test_a_map_brings_its_texts_to_the_locations_that_stay(table):
    bring(table, entry("Mill", "Rats"))
    atlas = Atlas(GRID, locations=(entry("Mill", "Bats", sign=LocationSymbol.RUIN),))
    prepare(table.campaign, maps.import_map, atlas, keeping_locations=True)
    assert (key_of(table), first(table).sign) == ([("Mill", "Bats")], LocationSymbol.SITE)


def test_each_change_is_taken_back_and_redone_with_its_text(table):
    table.submit("grid")
    deeds = (
        lambda: bring(table, entry("Mill", "Rats"), entry("Well", "Dry")),
        lambda: table.submit("location", first(table).number, secret="Bats"),
        lambda: bring(table, entry("Well", "Wet"), entry("Oak", "Bats")),
        lambda: table.submit("location", first(table).number, secret=""),
        lambda: table.post("delete_location", first(table).number),
    )
    seen = [key_of(table)]
    for deed in deeds:
        deed()
        assert key_of(table) != seen[-1]
        seen.append(key_of(table))
    for before in reversed(seen[:-1]):
        table.post("take_back_map")
        assert key_of(table) == before
    for after in seen[1:]:
        table.redo()
        assert key_of(table) == after


def test_the_map_holds_no_text_and_a_way_back_only_what_differs(table):
    bring(table, *(entry(f"Place {n}", f"Leeches {n}") for n in range(20)))
    table.submit("location", first(table).number, secret="Eels")
    row = Map.objects.get()
    assert "Leeches" not in repr([row.atlas, row.ways_back])
    assert [each.name for each in row.changes[-1].locations] == ["Place 0"]


@pytest.mark.parametrize("limit", ["MAP_CHANGES", "LOCATIONS_TAKEN_BACK"])
def test_a_text_is_deleted_once_no_way_back_leads_to_it(table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    for text in "abcde":
        bring(table, entry("Mill", text))
    assert sorted(LocationText.objects.values_list("text", flat=True)) == ["c", "d", "e"]


def test_the_limits_of_a_key(table):
    longest = "x" * limits.SECRET_LENGTH
    bring(table, *(Location(0, hex, "", secret=longest) for hex in list(GRID)[: limits.LOCATIONS]))
    with pytest.raises(Refused, match="at most 3,000 locations"):
        bring(table, entry("One more", ""))
    with pytest.raises(Refused, match="longer than 5,000"):
        bring(table, entry("", f"{longest}x"))
    assert "secret" in errors(table.submit("location", first(table).number, secret=f"{longest}x"))
    assert key_of(table) == [(UNNAMED, longest)] * limits.LOCATIONS


def test_a_file_brings_the_texts_of_its_ways_back_and_is_refused_without_them(table):
    for text in ("Rats", "Bats"):
        bring(table, entry("Mill", text))
    file = table.get("campaign_file").content
    copy = loaded(file)
    copy.post("take_back_map")
    assert key_of(copy) == [("Mill", "Rats")]
    refusal = errors(load(table, edited(["map", "texts"], ["Bats"])(file)))["file"]
    assert "the text of a location is missing" in refusal


def test_a_database_that_has_the_text_in_its_map_keeps_it_and_its_ways_back(table):
    def mill(text):
        return {"locations": [{"number": 90, "hex": [2, 2], "name": "Mill", "secret": text}]}

    def change(text):
        return {"summary": "editing", "atlas": mill(text), "backdrop": None, "after_entry": 99}

    table.submit("grid")
    apps = MigrationLoader(connection).project_state(("campaign", "0014_key_and_posts")).apps
    then = apps.get_model("campaign", "Map").objects
    then.update(stored_atlas=mill("Now"), ways_back=[change("Before")])
    Undo.objects.create(campaign=table.campaign, summary="", stored_map_change=change("After"))
    import_module("campaign.migrations.0015_texts_apart").upgrade(apps, None)
    assert (key_of(table), first(table).secret) == ([("Mill", "Now")], "")
    table.redo()
    for text in ("After", "Now", "Before"):
        assert key_of(table) == [("Mill", text)]
        table.post("take_back_map")
