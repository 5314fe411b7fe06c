from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from campaign.world.drawing import pictures, png
from campaign.world.drawing.keeping import Kept
from campaign.world.drawing.shapes import MapDrawing
from rules.state.hexes import Grid, Hex
from rules.state.layers import Layer
from rules.state.party import Party
from rules.world.atlas import Atlas, Location
from tests.rules.builders import RULES

GRID = Grid(last=Hex(6, 5))


def named(*places):
    locations = tuple(Location(n, hex, name) for n, (hex, name) in enumerate(places, 1))
    return MapDrawing(Atlas(GRID, locations=locations), Party(), RULES)


def overlap(one, other):
    return all(one[n] < other[n] + other[n + 2] and other[n] < one[n] + one[n + 2] for n in (0, 1))


def test_neighbors_with_long_names_are_all_printed_apart():
    places = [(Hex(column, 2), f"The Drowned Abbey {column}") for column in (1, 2, 3, 3, 4)]
    labels = named(*places).labels
    assert [each.text for each in labels] == [name for _, name in places]
    assert not any(overlap(one.box, other.box) for one, other in combinations(labels, 2))


def test_names_with_no_room_are_shortened_rather_than_overprinted():
    labels = named(*((hex, "The Last Homely House East of the Sea") for hex in GRID)).labels
    assert any(each.text.endswith("…") for each in labels)
    assert not any(overlap(one.box, other.box) for one, other in combinations(labels, 2))


@pytest.mark.parametrize("letters", ["ûâ", "Ωλ", "Жя", "łő"])
def test_a_png_has_a_shape_for_each_letter_where_it_would_show_two_boxes(letters):
    one, other = (named((Hex(3, 3), each)) for each in (letters, letters[::-1]))
    assert png.for_a_post(one, None) != png.for_a_post(other, None)


@pytest.mark.parametrize("scale", [1, 2.3, 11.4])
def test_no_pixel_of_the_known_part_depends_on_an_unknown_hex(scale):
    known = [Hex(1, 1), Hex(3, 3), Hex(3, 4), Hex(4, 3), Hex(6, 5)]
    party = Party(fog=Layer().having(dict.fromkeys(known, 1)))
    sheet, side = MapDrawing(Atlas(GRID), party, RULES, fogged=True), round(340 * scale)

    def part(unknown):
        picture = Image.new("L", (side, side), unknown)
        for x, y in sheet.centers.values():
            outline = [((x + dx) * scale, (y + dy) * scale) for dx, dy in sheet.outline[0]]
            ImageDraw.Draw(picture).polygon(outline, 128)
        file = pictures.encoded(picture, "PNG")
        return pictures.known_part(sheet, file, (0, 0, side / scale, side / scale)).copy_memory()

    dark, light = part(0), part(255)
    assert ((dark != light).max(), dark.min()) == (0, 128)


def test_a_picture_is_drawn_once_until_others_crowd_it_out():
    kept, drawn = Kept(), []
    for key in "aabacda":
        kept.get_or_draw(key, lambda key=key: drawn.append(key) or bytes(2_500_000))
    assert drawn == list("abcda")
