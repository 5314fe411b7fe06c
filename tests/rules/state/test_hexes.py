from itertools import pairwise, product
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.errors import BadValue
from rules.state.choices import Direction
from rules.state.hexes import Grid, Hex
from rules.state.layers import Layer, Links
from rules.world.lining_up import PictureMark, lined_up
from tests.rules.world.builders import hexes

LAYOUTS = [Grid(pointy=p, shifts_even=s) for p, s in product((False, True), repeat=2)]
ANY_HEX = st.builds(Hex, st.integers(-9, 9), st.integers(-9, 9))


@pytest.mark.parametrize(
    ("hex", "printed"), [(Hex(4, 12), "0412"), (Hex(-1, 3), "-0103"), (Hex(100, 7), "100.07")]
)
def test_a_hex_is_numbered_as_on_a_printed_map(hex, printed):
    assert str(hex) == printed


def test_which_columns_are_shifted_decides_the_neighbors():
    assert Grid().step(Hex(1, 1), Direction.SOUTHEAST) == Hex(2, 1)
    assert Grid(shifts_even=False).step(Hex(1, 1), Direction.SOUTHEAST) == Hex(2, 2)


@given(st.sampled_from(LAYOUTS), ANY_HEX)
def test_six_neighbors_lie_one_hex_away(grid, hex):
    distances = [round(dist(grid.center(hex), grid.center(n))) for n in set(grid.neighbors(hex))]
    assert distances == [52] * 6


@pytest.mark.parametrize("grid", LAYOUTS)
@pytest.mark.parametrize("direction", Direction)
def test_ten_steps_keep_their_direction(grid, direction):
    hex = start = Hex(5, 5)
    for _ in range(10):
        hex = grid.step(hex, direction)
    assert grid.bearing(start, hex) is direction


@given(st.sampled_from(LAYOUTS), ANY_HEX, ANY_HEX)
def test_a_line_links_neighbors_from_end_to_end(grid, start, end):
    line = grid.line(start, end)
    links = Links().along(line)
    assert (line[0], line[-1]) == (start, end)
    assert all(b in grid.neighbors(a) and links.joins(b, a) for a, b in pairwise(line))


@given(st.lists(st.dictionaries(ANY_HEX, st.integers(0, 60)), max_size=4))
def test_a_layer_holds_what_a_dictionary_would(changes):
    layer, expected = Layer(), {}
    for change in changes:
        layer, expected = layer.having(change), expected | change
    kept = dict(layer.within(Grid(Hex(-9, -9), Hex(9, 9))))
    assert kept == {hex: number for hex, number in expected.items() if number}


def test_two_marks_line_up_a_picture():
    one, other = hexes("0101 0906")
    marks = PictureMark(one, 60, 52), PictureMark(other, 60 + 8 * 90, 52 + 5 * 104)
    grid, box = lined_up(Grid(), marks, (930, 780))
    assert (grid.first, grid.last, box) == (Hex(1, 1), Hex(10, 7), (15, 26, 465, 390))


def test_marks_whose_numbers_are_swapped_are_refused():
    with pytest.raises(BadValue, match="do not fit"):
        lined_up(
            Grid(), (PictureMark(Hex(9, 6), 60, 52), PictureMark(Hex(1, 1), 780, 572)), (930, 780)
        )
