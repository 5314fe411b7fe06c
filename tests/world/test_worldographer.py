import gzip
from math import dist

import pytest

from campaign.parsing.text import Unreadable
from campaign.world.files.worldographer import document
from campaign.world.files.worldographer.names import terrain_meaning
from campaign.world.files.worldographer.notes import plain_text
from campaign.world.files.worldographer.reading import read_worldographer
from rules.state.hexes import Hex
from tests.rules.world.builders import RULES, hexes
from tests.world.wxx import center, feature, label, note, packed, shape, tag, wxx, xml


def atlas_of(*args, **parts):
    hexmap = read_worldographer(wxx(*args, **parts))
    return hexmap.as_atlas(hexmap.meanings(RULES))


def key_of(**parts):
    return [
        (str(each.hex), each.name, each.sign, each.prominence, each.secret)
        for each in atlas_of(**parts).locations
    ]


@pytest.mark.parametrize("orientation", ["COLUMNS", "ROWS"])
def test_a_tilerow_is_a_column_and_a_terrain_goes_by_its_stated_index(orientation):
    atlas = atlas_of("f.h ~_.", hexOrientation=orientation)
    terrains = [atlas.terrain_at(Hex(column, row)) for row in (0, 1) for column in (0, 1, 2)]
    assert terrains == ["forest", "grassland", "hills", "sea", None, "grassland"]


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("first", [Hex(0, 0), Hex(1, 1), Hex(1, 0), Hex(-3, 10)])
def test_hexes_keep_their_numbers_and_their_neighbors(pointy, first):
    centers = {(c, r): center(c, r, pointy=pointy) for c in range(6) for r in range(6)}
    atlas = atlas_of(
        more=tag("gridandnumbering", numberFirstCol=first.column, numberFirstRow=first.row),
        hexOrientation="ROWS" if pointy else "COLUMNS",
        features=[feature("Circle", point + 70 - 70j, "Off center") for point in centers.values()],
    )
    points = {
        Hex(c + first.column, r + first.row): (e.real, e.imag) for (c, r), e in centers.items()
    }
    assert [each.hex for each in atlas.locations] == list(points)
    for hex, point in points.items():
        beside = {other for other in points if 0 < dist(point, points[other]) < 310}
        assert beside == points.keys() & atlas.grid.neighbors(hex)


@pytest.mark.parametrize(
    ("meaning", "names"),
    {
        "grassland": "Flat Farmland Cultivated; Flat Grazing Land; Flat Savanna; Flat Shrubland",
        "forest": "Flat Forest Evergreen Heavy; Flat Dead Forest; Underdark Fungal Forest",
        "jungle": "Flat Forest Jungle",
        "dense_jungle": "Flat Forest Jungle Heavy",
        "swamp": "Flat Forest Wetlands; Flat Wetlands Jungle; Flat Marsh; Flat Fen; Flat Mud",
        "hills": "Hills Forest Jungle; Hills Grassy; Other Badlands; Other Broken Lands",
        "mountains": "Mountain Volcano Dormant; Mountains Glacier; Mountains Forest Mixed",
        "desert": "Flat Desert Coastal; Flat Desert Hard Clay; Flat Desert Cactus",
        "arctic": "Flat Snowfields; Flat Tundra; Flat Farmland, icy",
        "sea": "Water Sea Deep; Water Shoals; Water Kelp Forest; Water Ocean, icy",
        "": "Blank; Glimmer",
    }.items(),
)
def test_terrains_are_guessed_from_their_names(meaning, names):
    assert set(map(terrain_meaning, names.split("; "))) == {meaning}


def test_an_icy_hex_has_a_word_of_its_own_and_one_for_the_gm_is_pointed_out():
    hexmap = read_worldographer(packed(xml("..").replace("\t0\t0\t0\tZ", "\t1\t1\t0\tZ", 1)))
    assert hexmap.guesses == {"Flat Farmland": "grassland", "Flat Farmland, icy": "arctic"}
    assert "It has 1 hex for the GM only." in hexmap.warnings[0]


def test_only_features_with_names_are_locations():
    features = [
        feature("Settlement Capital", center(1, 2), " Owl & Ash\n"),
        feature("Symbol Anchor", center(1, 2), "Ferry"),
        feature("Resource Mines", center(2, 2)),
        feature("Classic Coasts 2 Blue Water Edges A", center(3, 3)),
    ]
    assert key_of(features=features) == [
        ("0102", "Owl & Ash", "town", "landmark", ""),
        ("0102", "Ferry", "site", "plain", ""),
    ]
    kinds = read_worldographer(wxx(features=features)).kinds
    assert list(kinds) == ["Settlement Capital", "Symbol Anchor", "Resource Mines, with no name"]


@pytest.mark.parametrize(
    "secrecy", [{"isGMOnly": "true"}, {"of_label": {"isGMOnly": "true"}}, {"mapLayer": "Plots"}]
)
def test_what_players_could_not_see_is_hidden(secrecy):
    fort = feature("Military Fort", center(1, 1), "Den", **secrecy)
    layer = tag("maplayer", name="Plots", isVisible="false")
    assert key_of(features=[fort], more=layer) == [("0101", "Den", "castle", "hidden", "")]


def test_a_note_goes_with_its_parent_and_its_title_is_never_shown_to_players():
    features = [
        feature("Settlement Village", center(1, 1), "Elm", uuid="a"),
        feature("Resource Mines", center(2, 2), uuid="b"),
    ]
    notes = [
        note("The cult", "<p>Below the inn.</p>", center(5, 5), parent="a"),
        note("elm", "<h1>Elm</h1><p>Forty souls.</p>", center(1, 1)),
        note("Wyrm’s lair", "Asleep.", center(2, 2), parent="b"),
        note("Ambush", "Six bandits.", center(4, 3), parent="deleted"),
    ]
    assert key_of(features=features, notes=notes) == [
        ("0101", "Elm", "village", "landmark", "The cult\n\nBelow the inn.\n\nForty souls."),
        ("0202", "Wyrm’s lair", "cave", "hidden", "Asleep."),
        ("0403", "Ambush", "site", "hidden", "Six bandits."),
    ]


def test_a_free_label_names_the_feature_beside_it_or_stands_alone_unless_it_names_a_region():
    labels = [
        label("Grayholt", center(1, 2), style="City"),
        label("Old Oak", center(4, 4)),
        label("The Empire", center(1, 1), style="Nation"),
    ]
    assert key_of(features=[feature("Military Castle", center(1, 1))], labels=labels) == [
        ("0101", "Grayholt", "castle", "landmark", ""),
        ("0404", "Old Oak", "site", "plain", ""),
    ]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h1>A</h1>&#10;<p>b\n<b>c</b>&nbsp;&amp;<br>d</p>", "A\n\nb c &\nd"),
        ("<ul>\n <li>a</li>\n <li><p>b</p></li></ul>", "- a\n- b"),
        ("<table><tr><td>1</td><td>Rats</td></tr><tr><td>2</td></tr></table>", "1 | Rats\n2"),
        ("<style>p {}</style><script>go()</script><li><!-- a --><h1>b</h1><img src=c>", "b"),
        ("<![odd]>1 < 2\nR&D", "1 < 2\nR&D"),
    ],
)
def test_a_notes_html_becomes_plain_text(html, text):
    assert plain_text(html) == text


def test_a_long_note_is_cut_and_says_so():
    hexmap = read_worldographer(wxx(notes=[note("Saga", "word " * 2000, center(0, 1))]))
    assert len(hexmap.places[0].text) == 5000
    assert hexmap.warnings == ["The note on “Saga”, in hex 0001, is cut to 5,000 characters."]


def test_what_is_off_the_map_or_on_another_level_is_counted():
    points = [center(6, 0), complex(1e300, 0), complex("nan")]
    features = [feature("Circle", each, "Lost") for each in points]
    features.append(feature("Circle", center(1, 1), "Below", level="KINGDOM"))
    hexmap = read_worldographer(wxx(features=features, kingdomFactor=5))
    assert (hexmap.places, hexmap.warnings[-1][:21]) == ([], "Left out: 4 features,")


@pytest.mark.parametrize(
    ("more", "remark"),
    [
        (tag("gridandnumbering", numberOrder="ROW_COL"), "its 04.12 is 1204"),
        (tag("mapkey", scaleText="1 Hex = 3 miles"), "says “1 Hex = 3 miles”"),
    ],
)
def test_what_the_gm_must_allow_for_is_pointed_out(more, remark):
    assert remark in read_worldographer(wxx(more=more)).warnings[0]


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-8"])
@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_it_is_read_however_it_was_saved(encoding, unpack):
    text = xml("f. .h", features=[feature("Circle", center(1, 1), "Mühle")])
    data = unpack(packed(text.replace("\n", "\r\n"), encoding))
    assert document.is_worldographer(data)
    assert read_worldographer(data) == read_worldographer(packed(text))
    assert [(e.hex, e.name) for e in read_worldographer(data).places] == [(*hexes("0101"), "Mühle")]


REFUSED = {
    "a square grid": wxx(hexOrientation="SQUARE"),
    "a map of a settlement": wxx(type="SETTLEMENT"),
    "a battlemat": wxx(type="BATTLEMAT", hexOrientation="SQUARE"),
    "121 by 1 hexes": wxx("." * 121),
    "cut short": wxx()[:-30],
    "cannot be unpacked": wxx()[:20] + bytes(200),
    "or it is damaged": packed(xml()[:-200]),
    "not a Worldographer map. Choose": packed("<svg/>"),
    "not a Worldographer map, or": packed('<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>'),
    "has no hexes": packed('<map hexOrientation="ROWS"/>'),
    "should have 7 columns": packed(xml().replace('tilesWide = "6"', 'tilesWide = "7"')),
    "column 0 does not have 5": packed(xml().replace('tilesHigh = "6"', 'tilesHigh = "5"')),
    "tilesHigh is not a whole": packed(xml().replace('tilesHigh = "6"', 'tilesHigh = "six"')),
    "hex 0100 cannot be read": packed(xml(".h").replace("2\t2000", "99\t2000")),
    "over 25,000 hexes": wxx(shapes=[shape("road", 0j, *[60_000j, 0j] * 70)]),
    "“Saga” has over 500,000": wxx(notes=[note("Saga", "a" * 500_001, 0j)]),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_file_of_no_use_gets_a_plain_message(message):
    with pytest.raises(Unreadable, match=message):
        read_worldographer(REFUSED[message])


def test_pasted_pictures_do_not_count_against_the_limit_on_notes(monkeypatch):
    monkeypatch.setattr("campaign.world.files.worldographer.notes.MOST_IN_ALL", 50)
    pictured = note("Elm", f'<img src="data:image/png;base64,{"QUJD" * 99}">A tree.', center(1, 1))
    assert key_of(notes=[pictured])[0][-1] == "A tree."
    with pytest.raises(Unreadable, match="over 50 characters in all"):
        key_of(notes=[pictured] * 2)


def test_a_flood_of_markup_is_refused_before_it_is_parsed():
    with pytest.raises(Unreadable, match="over 1,000,000 tags and attributes"):
        read_worldographer(gzip.compress(b"<=" * 500_001))


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused():
    with pytest.raises(Unreadable, match="Unpacked, that is over 40 MB"):
        read_worldographer(gzip.compress(bytes(1_000_000)) * 2000)


def test_parsing_stops_at_the_limit_on_elements(monkeypatch):
    monkeypatch.setattr(document, "MOST_ELEMENTS", 100)
    with pytest.raises(Unreadable, match="over 100 features, shapes and points"):
        read_worldographer(wxx(more="<p/>" * 100 + "<broken"))
