"""A key is shown, and fitted to the map, before anything is saved."""

import gzip

import pytest

from campaign.world.readers.texts import read_private_texts
from rules.core import limits
from rules.state.hexes import Grid, Hex
from tests.parsing.workbooks import cells, xlsx
from tests.table import errors, select, text, upload, values

KEY = "0304 Bell Tower: It rings.\n0305 Weirs: Six families.\n0305 A dryad attacks anyone."


def preview(table, pasted):
    return table.submit("import_key", text=pasted)


def add(table, pasted, **chosen):
    return table.post("import_key", **values(preview(table, pasted)) | chosen)


def kept(table):
    game = table.game
    texts = read_private_texts(game, game.atlas.locations)
    return [(str(e.hex), e.name, texts.get(e.number)) for e in game.atlas.locations]


def settings(table):
    return [(e.sign, e.prominence, e.stops_day, e.note) for e in table.game.atlas.locations]


@pytest.fixture
def mapped(table):
    table.submit("grid")
    return table


def test_a_key_starts_a_map_and_its_text_is_private(table):
    shown = text(preview(table, f"{KEY}\n3000 Far Keep"))
    assert ("starts a blank one, from 0100 to 3015" in shown, table.game.atlas) == (True, None)
    add(table, KEY, stops_day="every")
    assert kept(table) == [
        ("0304", "Bell Tower", "It rings."),
        ("0305", "Weirs", "Six families."),
        ("0305", "Unnamed place", "A dryad attacks anyone."),
    ]
    assert settings(table) == [
        ("tower", "plain", "every", ""),
        ("site", "plain", "every", ""),
        ("site", "hidden", "every", ""),
    ]


def test_importing_again_updates_what_was_edited_and_keeps_the_settings(table):
    add(table, KEY, prominence="landmark")
    before = settings(table)
    edited = "0305 Bees swarm here.\n0304 The Bell: It rings.\n0306 Weirs: Six families.\n"
    edited += "0305 A dryad attacks anyone."
    shown = text(preview(table, edited))
    assert "1 new, 2 to update and 1 to leave alone" in shown
    assert ("(was Bell Tower)" in shown, "(was in 0305)" in shown) == (True, True)
    add(table, edited, stops_day="every")
    assert kept(table) == [
        ("0304", "The Bell", "It rings."),
        ("0306", "Weirs", "Six families."),
        ("0305", "Unnamed place", "A dryad attacks anyone."),
        ("0305", "Unnamed place", "Bees swarm here."),
    ]
    assert settings(table)[:3] == before


def test_a_name_that_was_given_on_the_map_stays(table):
    add(table, KEY)
    table.submit("location", table.game.atlas.locations[2].number, name="Old Oak")
    add(table, KEY.replace("anyone", "men"))
    assert kept(table)[2:] == [("0305", "Old Oak", "A dryad attacks men.")]


def test_a_downloaded_key_imports_again_with_no_change(table):
    add(table, f"{KEY}\n**0101 =Inn** - Rats\n\nAnd “bats”, too.\n0102\n+1 sword")
    downloaded = upload(table.get("export_key").content)
    assert "0 new, 0 to update and 5 to leave" in text(table.submit("import_key", file=downloaded))


def test_an_import_is_taken_back_as_one(table):
    add(table, KEY)
    before = kept(table)
    add(table, "0304 The Bell: It rings.\n0305 Weirs: Empty.\n0101 Hut")
    assert kept(table) != before
    table.post("take_back_map")
    assert kept(table) == before


def test_updates_can_be_declined(table):
    add(table, KEY)
    add(table, "0304 Bell Tower: Silent.\n0101 Hut", updating=[])
    assert (kept(table)[0][2], kept(table)[3:]) == ("It rings.", [("0101", "Hut", None)])


def test_another_key_with_a_like_place_moves_nothing(table):
    add(table, KEY)
    add(table, "0901 Weirs: Six families.\n0902 Hut")
    assert [each[0] for each in kept(table)] == ["0304", "0305", "0305", "0901", "0902"]


def test_a_key_from_00_is_guessed_to_fit_a_map_from_01(mapped):
    assert "renumbered" in text(preview(mapped, "0000 Hut: Rats.\n1914 Well: Dry."))
    add(mapped, "0000 Hut: Rats.\n1914 Well: Dry.")
    assert [each[0] for each in kept(mapped)] == ["0101", "2015"]


def test_entries_off_the_map_are_named_and_the_map_can_grow(mapped):
    key = "0101 Hut: Rats.\n2501 Well: Dry.\n300.01 Moon: Far."
    assert "runs from 0101 to 2015: 2 entries, in 2501 and 300.01" in text(preview(mapped, key))
    add(mapped, key)
    assert (len(kept(mapped)), mapped.game.atlas.grid) == (1, Grid())
    add(mapped, key, enlarging="on")
    assert (len(kept(mapped)), mapped.game.atlas.grid.last) == (2, Hex(25, 15))


def test_a_key_wholly_off_the_map_is_refused_with_the_way_out(mapped):
    assert "No entry is on the map" in text(add(mapped, "0118 Hut: Rats."))
    add(mapped, "0118 Hut: Rats.", numbering="row_first")
    assert kept(mapped) == [("1801", "Hut", "Rats.")]


def test_a_full_key_has_a_short_preview_and_leaves_no_room(table):
    hexes = list(Grid(last=Hex(60, 60)))[: limits.LOCATIONS]
    full = "\n".join(f"{hex} Hut: {'Rats live here. ' * 30}" for hex in hexes)
    shown = table.submit("import_key", file=upload(full))
    assert (len(select(shown, "tr")), "And 2,850 more" in text(shown)) == (150, True)
    table.post("import_key", **values(shown))
    assert len(kept(table)) == limits.LOCATIONS
    assert "room for 0 more locations, and 1 are new" in text(add(table, "0101 Well: Dry."))


def test_a_long_paste_and_its_preview_may_be_sent_as_files(table, settings):
    key = "\n".join(f"{hex} Изба: {'Крысы. ' * 700}" for hex in Grid())
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 5000
    shown = values(table.submit("import_key", text=upload(key.encode())))
    table.post("import_key", **shown | {"read": upload("".join(shown["read"]))})
    assert (len(kept(table)), kept(table)[-1][:2]) == (300, ("2015", "Изба"))


def test_a_workbook_may_be_larger_than_other_imports_take(table):
    rows = [(101 + n % 15, f"Hut {n}", "x" * 5000) for n in range(210)]
    workbook = xlsx(Key=cells(("Hex", "Name", "Text"), *rows))
    assert "210 entries" in text(table.submit("import_key", file=upload(workbook)))


def test_a_map_and_a_key_each_point_to_their_own_import(table):
    assert "on the Map page" in errors(preview(table, '0101 forest "Old Wood"'))["text"]
    packed = upload(gzip.compress(b"<map/>"))
    assert "Worldographer map" in errors(table.submit("import_key", file=packed))["file"]
    assert "Import a key" in errors(table.submit("import_map", text=KEY))["text"]


@pytest.mark.parametrize("names", [("Burntfort", "Oakby"), ("Dark Forest", "Rolling Hills")])
def test_a_list_of_names_is_a_key(table, names):
    add(table, "0101 {}\n0102 {}".format(*names))
    assert tuple(each[1] for each in kept(table)) == names


@pytest.mark.parametrize(
    "key",
    [
        "0101 Goblin ambush: Six.\n0102 Well (GM only): Dry.\n0103 Mill: A secret door.",
        "Hex,Name,Hidden\n0101,Secret Cove,\n0102,Well,yes\n0103,Mill,no",
    ],
)
def test_what_a_key_marks_as_a_secret_comes_in_hidden(table, key):
    assert ["hidden" in each.text() for each in select(preview(table, key), "td")] == [
        True,
        True,
        False,
    ]
    add(table, key)
    assert [each[1] for each in settings(table)] == ["hidden", "hidden", "plain"]


@pytest.mark.parametrize("start", [b"{\\rtf1 \n0304 Hut: Rats.\\par}", b"PK\x03\x04word/"])
def test_a_word_processors_file_is_refused_with_the_way_out(table, start):
    assert "paste" in errors(table.submit("import_key", file=upload(start)))["file"]


def test_text_stays_text_in_the_preview(table):
    shown = preview(table, "<i>Intro</i>\n**0101 <u>Hut** <script>x</script> {{ 7|add:7 }}")
    assert (select(shown, "u, script, li i"), "{{ 7|add:7 }}" in text(shown)) == ([], True)


def test_a_key_can_say_what_finds_its_hidden_places(table):
    add(table, KEY, found_by="DC 14")
    assert table.game.atlas.locations[-1].found_by == 14


def test_a_redrawn_preview_replaces_nothing_on_the_page_behind_it(table):
    add(table, KEY)
    page, shown = table.get("key"), preview(table, "0101 Hut: Rats.")
    ids = [{each.attributes["id"] for each in select(e, "[id]")} for e in (page, shown)]
    assert not set.intersection(*ids)


def test_the_preview_shows_text_without_its_markdown(mapped):
    shown = text(preview(mapped, "0304 Bell Tower: Home of **Old Meg**."), "#key-arrivals")
    assert "Home of Old Meg." in shown


def test_the_map_goes_to_a_place_by_name_but_for_players_only_if_they_know_it(mapped):
    add(mapped, KEY)
    assert text(mapped.get("map", hex="bell"), "#hex h2") == "Hex 0304"
    mapped.post("place_party", hex="0305")
    player = mapped.seat()
    assert text(player.get("play_hex", hex="weirs"), "#hex h2") == "Hex 0305"
    assert "or a place’s name" in text(player.get("play_hex", hex="bell"), "#hex")
