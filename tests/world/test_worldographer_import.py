from campaign.transfer.files.inspection import inspect
from campaign.world.readers.texts import read_private_texts
from rules.core import limits
from rules.state.currents import Current
from rules.state.hexes import Hex
from tests.table import errors, text, upload, values
from tests.world.wxx import center, feature, note, shape, wxx


def valley(secret="A <b>cult</b> &lt;meets&gt; here."):
    return wxx(
        "hhhh h~hh .... ....",
        features=[
            feature("Settlement Village", center(0, 2), "Elm", uuid="a"),
            feature("Resource Mines", center(3, 0)),
            feature("Building Tower", center(2, 3), "Den", isGMOnly="true"),
        ],
        notes=[note("Elm", secret, center(0, 2), parent="a")],
        shapes=[shape("river", center(2, 0), center(2, 3))],
    )


def preview(table, data):
    return table.submit("import_map", file=upload(data))


def confirm(table, reply, **corrected):
    return table.post("import_map", **values(reply) | corrected)


def key(table):
    game = table.game
    texts = read_private_texts(game, game.atlas.locations)
    return {each.name: texts.get(each.number, "") for each in game.atlas.locations}


def test_a_map_is_shown_and_then_imported_with_its_key(table):
    reply = preview(table, valley())
    assert "16 hexes and 2 locations, 1 of them hidden." in text(reply)
    assert table.game.atlas is None
    confirm(table, reply)
    atlas = table.game.atlas
    assert key(table) == {"Elm": "A cult <meets> here.", "Den": ""}
    assert atlas.terrain_at(Hex(1, 1)) == "sea"
    assert atlas.current(Hex(2, 0), Hex(2, 1)) is Current.DOWNSTREAM


def test_every_guess_can_be_corrected_and_no_note_is_lost_by_it(table):
    corrected = {"word_0": "desert", "kind_0": "", "kind_1": "place:cave", "kind_2": ""}
    confirm(table, preview(table, valley()), **corrected, freshening="on", flowing=[])
    atlas = table.game.atlas
    assert key(table) == {"Elm": "A cult <meets> here.", "Mines": ""}
    assert [atlas.terrain_at(hex) for hex in (Hex(0, 3), Hex(1, 1))] == ["desert", "lake"]
    assert atlas.current(Hex(2, 0), Hex(2, 1)) is Current.NONE


def test_importing_again_keeps_the_gms_text_unless_told_and_can_be_taken_back(table):
    confirm(table, preview(table, valley("Mine.")))
    again = preview(table, valley("The file’s."))
    assert "already has 2 of the locations" in text(again)
    confirm(table, again)
    assert key(table) == {"Elm": "Mine.", "Den": ""}
    confirm(table, preview(table, valley("The file’s.")), rewriting="on")
    assert key(table) == {"Elm": "The file’s.", "Den": ""}
    table.submit("take_back_map")
    assert key(table) == {"Elm": "Mine.", "Den": ""}


def test_the_preview_says_what_becomes_of_the_key_and_the_party(table):
    confirm(table, table.submit("import_map", text='0101 hill\n0909 hill "Far"'))
    table.post("place_party", hex="0101")
    reply = preview(table, valley())
    assert "leaves 1 location beyond this map’s edge" in text(reply)
    assert "deletes the map’s 1 location" in text(confirm(table, reply, keeping=[], preview=1))
    confirm(table, reply)
    assert (list(key(table)), table.game.party.position) == (["Far", "Elm", "Den"], None)


def test_locations_that_are_kept_count_against_the_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "LOCATIONS", 2)
    confirm(table, table.submit("import_map", text='0101 hill "Old"'))
    reply = preview(table, valley())
    assert "leaves out the last 1" in text(reply)
    confirm(table, reply)
    assert list(key(table)) == ["Old", "Elm"]


def test_a_refusal_is_shown_at_the_file(table):
    assert "square grid" in str(errors(preview(table, wxx(hexOrientation="SQUARE"))))


def test_inspect_gives_hexes_and_locations(tmp_path):
    (path := tmp_path / "valley.wxx").write_bytes(valley("Cult"))
    found = inspect(path)
    assert (len(found["hexes"]), found["warnings"]) == (16, [])
    elm = {"column": 0, "row": 2}
    assert found["hexes"][2] == elm | {
        "terrain": "grassland",
        "label": "Elm",
        "words": ("Flat Farmland",),
    }
    assert found["locations"][0] == elm | {"name": "Elm", "text": "Cult", "hidden": False}
    assert ["0200", "0201"] in found["currents"]


def test_a_new_place_with_a_note_stops_the_day_unless_that_is_unticked(table):
    def stops():
        return {each.name: each.stops_day for each in table.game.atlas.locations}

    confirm(table, preview(table, valley()), stopping=[])
    confirm(table, preview(table, valley()))
    assert stops() == {"Elm": "never", "Den": "never"}
    confirm(table, preview(table, valley()), keeping=[])
    assert stops() == {"Elm": "first", "Den": "never"}
