"""Tables and maps are shown, and can be corrected, before anything is saved."""

import pytest

from rules.core import limits
from rules.state.hexes import Hex
from tests.parsing.workbooks import cells, xlsx
from tests.table import errors, select, text, upload, values

THREE = "Forest\n1-2 Wolves\n\nSwamp by night\n1-2 Eels\n\nHills\n1-2 Goats"


def confirm(table, route, reply, **corrected):
    return table.post(route, **values(reply) | corrected)


def add(table, pasted, **corrected):
    return confirm(table, "import_tables", table.submit("import_tables", text=pasted), **corrected)


def kept(table):
    return [(e.name, e.dice, e.terrains, e.hours) for e in table.game.tables]


def test_each_table_goes_where_its_title_says_unless_that_is_corrected(table):
    preview = table.submit("import_tables", text=THREE)
    assert ("Night: swamp." in text(preview), kept(table)) == (True, [])
    corrected = {"name_0": "Wilds", "dice_0": "d4", "terrains_0": ["coast", "desert"], "add_2": []}
    confirm(table, "import_tables", preview, **corrected)
    assert kept(table) == [
        ("Wilds", (4,), ("coast", "desert"), "day_and_night"),
        ("Swamp by night", (2,), ("swamp",), "night"),
    ]


def test_a_correction_redraws_what_follows_from_it_and_no_field(table):
    reply = add(table, THREE, preview=1, dice_0="d4")
    assert "No row covers 3–4" in text(reply, "[hx-swap-oob]")
    assert (select(reply, "[hx-swap-oob] input"), kept(table)) == ([], [])


def test_a_wrong_correction_is_pointed_out_and_the_others_stay(table):
    reply = add(table, THREE, dice_1="lots", name_0="Wilds", terrains_2=["coast"])
    assert (list(errors(reply)), kept(table)) == (["dice_1"], [])
    confirm(table, "import_tables", reply, dice_1="d2")
    assert (kept(table)[0][0], kept(table)[2][2]) == ("Wilds", ("coast",))


def test_back_returns_to_what_was_pasted(table):
    reply = add(table, THREE, back="")
    assert (values(reply)["text"][0].strip(), kept(table)) == (THREE, [])


def test_a_preview_that_is_sent_twice_or_damaged_adds_nothing(table):
    preview = table.submit("import_tables", text="1 Wolves")
    confirm(table, "import_tables", preview, read="x")
    assert "preview is damaged" in table.notices()
    confirm(table, "import_tables", preview)
    confirm(table, "import_tables", preview)
    assert len(kept(table)) == 1


def test_a_file_with_no_title_takes_its_own_name_and_an_odd_row_is_a_remark(table):
    rows = upload("d4,Threat\n1,Ants\n02-Mar,Bees\n4,Cows", "swamp_night.csv")
    shown = text(table.submit("import_tables", file=rows))
    assert ("Night: swamp." in shown, "made a date" in shown) == (True, True)


def test_a_workbook_has_a_table_on_each_worksheet(table):
    workbook = xlsx(Forest=cells(("d2", "Threat"), ("1-2", "Wolves")), Fen=cells((1, "Eels")))
    table.agreeing(table.submit("import_tables", file=upload(workbook)))
    assert [each[:3] for each in kept(table)] == [
        ("Forest", (2,), ("forest",)),
        ("Fen", (1,), ("swamp",)),
    ]


def test_too_long_a_paste_is_refused_whole_and_not_cut_short(table):
    reply = table.submit("import_tables", text="x" * 1_000_001)
    assert ("over 1 MB" in errors(reply)["text"], select(reply, "textarea[maxlength]")) == (
        True,
        [],
    )


def test_a_full_campaign_says_how_many_tables_fit(table, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 4)
    add(table, THREE)
    assert "room for 1 more table" in text(add(table, THREE, replace_0=[], replace_1=[]))
    add(table, THREE, replace_0=[])
    assert len(kept(table)) == 4


def test_importing_again_replaces_a_tables_rows_and_keeps_its_place(table):
    add(table, THREE, terrains_0=["coast"])
    preview = table.submit("import_tables", text="Forest\n1-3 Wolves\n4 Bears")
    assert ("another table" in text(preview), "It replaces" in text(preview)) == (False, True)
    confirm(table, "import_tables", preview)
    assert (kept(table)[0], len(kept(table))) == (("Forest", (4,), ("coast",), "day_and_night"), 3)


@pytest.mark.parametrize(("pasted", "name"), [("1 Bears", "Encounters"), ("1 Wolves", "Other")])
def test_a_table_with_other_rows_or_a_new_name_replaces_nothing(table, pasted, name):
    add(table, "1 Wolves")
    add(table, pasted, name_0=name)
    assert [each[0] for each in kept(table)] == ["Encounters", name]


def test_a_row_that_asks_for_a_missing_table_is_pointed_out(table):
    add(table, "Road\n1 Roll on the Bandits table")
    assert "No table has the name" in text(table.get("encounter_tables"))
    add(table, "Bandits (d4)\n1-4 Thugs")
    page = text(table.get("encounter_tables"))
    assert ("No table has the name" in page, "Reached from Road." in page) == (False, True)


def test_a_table_that_is_never_rolled_is_told_so_once(table):
    add(table, "Forest\n1 Owls\nWoods\n1 Elk\nForest by day\n1 Bears")
    warnings = text(table.get("encounter_tables"), "article .warning")
    assert warnings == (
        "By day, another table is rolled in its place: forest. "
        "Another table is rolled in its place: forest."
    )


def test_rows_are_sent_only_when_they_are_unfolded(table):
    add(table, "1 Wolves")
    page = table.get("encounter_tables")
    rows = table.get("encounter_tables", open=select(page, "article details")[0].id)
    assert ("Wolves" in text(page), "Wolves" in text(rows)) == (False, True)


def test_editing_mends_a_gap_keeps_the_place_and_tells_of_an_odd_line_first(table):
    add(table, "Forest\n1-2 Ants\n5-6 Bees")
    number = table.game.tables[0].number
    assert "No row covers 3–4" in text(table.get("encounter_tables"))
    reply = table.submit("encounter_table", number, text="d6,Threat\n1-2,Ants\nx,Cows\n5-6,Bees")
    assert "Line 3 has no range" in errors(reply)["text"]
    assert table.post("encounter_table", number, **values(reply)).status_code == 204
    table.submit("encounter_table", number, text="1-4 Ants\n5-6 Bees")
    assert "No row covers" not in text(table.get("encounter_tables"))
    assert kept(table) == [("Forest", (6,), ("forest",), "day_and_night")]


def test_a_maps_words_and_its_salt_water_can_be_corrected(table):
    preview = table.submit("import_map", file=upload("0101 ocean\n0102 water\n0103 glimmer town"))
    assert ("3 hexes and 1 location" in text(preview), table.game.atlas) == (True, None)
    confirm(table, "import_map", preview, word_2="arctic", salting=[])
    terrains = [table.game.atlas.terrain_at(Hex(1, row)) for row in (1, 2, 3)]
    assert terrains == ["sea", "lake", "arctic"]


def test_a_played_maps_preview_says_what_becomes_of_the_party(table):
    first = table.submit("import_map", text="0101 hill\n0303 hill")
    assert "party" not in text(first)
    confirm(table, "import_map", first)
    table.post("place_party", hex="0303")
    smaller = table.submit("import_map", text="0101 hill\n0202 hill")
    assert "The party is taken off the map" in text(smaller)
    redrawn = confirm(table, "import_map", smaller, keeping_party="on", preview=1)
    assert "0303, is not on this map" in text(redrawn, "[hx-swap-oob]")
    confirm(
        table,
        "import_map",
        table.submit("import_map", text="0101 bog\n0303 bog"),
        keeping_party="on",
    )
    assert (table.game.party.position.hex, table.game.atlas.terrain_at(Hex(3, 3))) == (
        Hex(3, 3),
        "swamp",
    )
