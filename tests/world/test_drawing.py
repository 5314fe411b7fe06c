import random
import re
from itertools import combinations

import pytest
import pyvips
from PIL import Image, ImageDraw

from campaign.world.drawing import looks, pictures, png, svg, veils
from campaign.world.drawing.keeping import Kept
from campaign.world.drawing.shapes import TRAIL, MapDrawing
from campaign.world.drawing.stamps import along
from rules.state.hexes import Grid, Hex
from rules.state.layers import Layer, Links
from rules.state.party import Party
from rules.world.atlas import Atlas, Location
from rules.world.fog import Sight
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


LAYOUTS = [
    Grid(first, Hex(6, 5), pointy, shifts_even)
    for first in (Hex(-2, -1), Hex(2, 1))
    for pointy in (False, True)
    for shifts_even in (False, True)
]


@pytest.mark.parametrize("grid", LAYOUTS)
def test_a_veil_lies_on_just_the_hexes_that_are_less_known(grid):
    chance, beyond = random.Random(1), Grid(Hex(0, -3), Hex(9, 9))
    fog = Layer().having({hex: chance.choice(list(Sight)) for hex in beyond})
    left, top, width, height = box = MapDrawing(Atlas(grid), Party(), RULES).box
    for sight in (Sight.SEEN, Sight.VISITED):
        file = (
            f'<svg viewBox="{left} {top} {width} {height}" width="{width}" height="{height}">'
            f'<path fill-rule="evenodd" d="{veils.all_but(sight, fog, grid, box)}"/></svg>'
        )
        alpha = pyvips.Image.svgload_buffer(file.encode())[3].copy_memory()
        for hex in grid:
            x, y = grid.center(hex)
            around = [(x - left + dx, y - top + dy) for dx, dy in ((-17, -17), (17, 17))]
            assert {alpha(*each)[0] for each in around} == {255 if fog.at(hex) < sight else 0}


@pytest.mark.parametrize("grid", LAYOUTS)
def test_a_trail_drawn_by_rows_is_the_whole_trail(grid):
    chance, path = random.Random(2), [Hex(3, 3)]
    for _ in range(60):
        path.append(chance.choice(grid.neighbors(path[-1])))
    trail = Links().along(path)
    drawn = svg.layers(MapDrawing(Atlas(grid), Party(trail=trail), RULES), "", "")
    whole = "".join(each.path for each in along(trail, grid, TRAIL))
    by_rows = re.search(r'<path d="([^"]+)"[^>]*dasharray="0.1', drawn)[1]
    assert sorted(by_rows.split("M")) == sorted(whole.split("M"))


def test_every_terrain_has_its_own_dark_colors():
    light = [color for look in looks.LOOKS.values() for color in (look.fill, look.ink)]
    assert len({looks.DARK[each] for each in light}) == len(light)
