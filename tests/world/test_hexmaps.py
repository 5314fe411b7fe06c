import pytest

from campaign.parsing.text import Unreadable
from campaign.world.files.text_mapper import read_map
from rules.state.hexes import Hex
from rules.world.atlas import LocationSymbol
from tests.rules.world.builders import RULES, hexes

ISLE = """# An isle
include https://example.invalid/tiles.txt
0101 dark-green forest-hill village “Owl’s Rest”
0102 sand "desert"
0201 ocean
0303 glimmer
0101-0303 river
0102-0201 cliff
<script>alert(1)</script>
"""


def atlas_of(text):
    hexmap = read_map(text)
    return hexmap.as_atlas(hexmap.meanings(RULES))


def test_an_icon_counts_before_the_color_under_it_and_an_unknown_word_paints_nothing():
    terrains = map(atlas_of(ISLE).terrain_at, hexes("0101 0102 0201 0303"))
    assert list(terrains) == ["hills", "desert", "sea", None]


def test_a_label_names_a_place_unless_it_only_names_the_terrain():
    assert [(e.name, e.sign) for e in atlas_of(ISLE).locations] == [
        ("Owl’s Rest", LocationSymbol.VILLAGE)
    ]


def test_a_path_goes_through_the_hexes_between_its_waypoints():
    hexmap = read_map(ISLE)
    assert set(hexmap.rivers.pairs(hexmap.grid)) == {
        tuple(hexes(pair)) for pair in ("0101 0201", "0201 0302", "0302 0303")
    }
    assert hexmap.warnings == ["Only rivers, roads and trails are kept, so not “cliff”."]


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("-0100 grass\n-01-01 grass\n-0100--01-01 road", (Hex(-1, -1), Hex(-1, 0))),
        (
            "100.100 grass\n100.101 grass\n100.100.00-100.101.00 trail",
            (Hex(100, 100), Hex(100, 101)),
        ),
        ("100100 grass\n100200 grass\n100101 grass\n1001-1002 road", (Hex(10, 1), Hex(10, 2))),
    ],
)
def test_negative_long_and_leveled_coordinates(text, ends):
    hexmap = read_map(text)
    assert (set(hexmap.hexes), list(hexmap.roads.pairs(hexmap.grid))) == (set(ends), [ends])


def test_a_note_with_a_fenced_map_and_its_options():
    note = 'Notes\n0909 not this\n```text-mapper\noption horizontal\n0101 tower "a|Keep"\n```\n'
    atlas = atlas_of(note.replace("\n", "\r\n"))
    assert (atlas.grid.pointy, atlas.grid.last, atlas.locations[0].name) == (
        True,
        Hex(1, 1),
        "Keep",
    )


@pytest.mark.parametrize(
    ("text", "cause"), [("Dear diary", "No hexes"), ("0101 a\n500.01 a", "120 hexes each way")]
)
def test_what_is_no_map_or_too_large_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_map(text)


def test_water_is_sea_as_far_as_it_reaches_from_the_ocean():
    text = (
        "0101 ocean\n0102 water\n0103 water\n0104 water lake\n0105 rough\n0106 water\n0301 coastal"
    )
    terrains = map(atlas_of(text).terrain_at, hexes("0102 0103 0104 0105 0106 0301"))
    assert list(terrains) == ["sea", "sea", "lake", "hills", "lake", "sea"]


def test_a_later_line_draws_on_top_and_a_mistyped_one_is_pointed_out():
    hexmap = read_map('0101 green "Old"\n0101 tower "New"\n0101 green\n102 hill')
    assert (hexmap.hexes[Hex(1, 1)].words, hexmap.hexes[Hex(1, 1)].label) == (
        ("green", "tower"),
        "New",
    )
    assert hexmap.warnings == ["This is no hex or path, and is left out: “102 hill”."]
