"""Drawn rivers and roads, as runs of hexes."""

from itertools import pairwise
from random import Random

import pytest

from campaign.world.files.worldographer.reading import read_worldographer
from tests.rules.world.builders import hexes
from tests.world.wxx import PLAIN, center, feature, shape, wxx


def read(*shapes, rows=PLAIN, **parts):
    return read_worldographer(wxx(rows, shapes=shapes, **parts))


def steps(*runs):
    return {pair for run in runs for pair in pairwise(hexes(run))}


def links(*runs):
    return set(map(frozenset, steps(*runs)))


def roads(hexmap):
    return set(map(frozenset, hexmap.roads.pairs(hexmap.grid)))


def currents(hexmap):
    return set(hexmap.currents.pairs(hexmap.grid))


def test_a_curve_is_followed_and_not_the_line_between_its_ends():
    bow = shape("Road, old", center(0, 0), (center(3, 0), center(3, 3), center(0, 4)))
    assert roads(read(bow)) == links("0000 0100 0201 0202 0203 0103 0004")


def test_a_line_along_the_edges_of_hexes_keeps_to_one_run():
    corners = [225 + 300j, 300 + 450j, 225 + 600j, 300 + 750j, 225 + 900j, 300 + 1050j]
    drawn = roads(read(shape("trail", *corners)))
    assert len(drawn) == len(set().union(*drawn)) - 1 <= 4


def test_a_road_that_clips_a_towns_hex_goes_through_it():
    road = shape("road", center(0, 1), 330 + 600j, center(0, 2))
    town = feature("Settlement Town", center(1, 1), "Elm")
    assert roads(read(road)) == links("0001 0002")
    assert roads(read(road, features=[town])) == links("0001 0101 0002")


def test_a_road_that_stops_just_short_of_another_meets_it():
    main, branch = (
        shape("road", center(2, 0), center(2, 4)),
        shape("road", center(0, 3), 470 + 840j),
    )
    assert roads(read(main, branch)) == links("0200 0201 0202 0203 0204", "0003 0102 0202")


def test_a_lifted_pen_and_the_maps_edge_both_break_a_line():
    out_and_back = shape("road", center(0, 1), center(0, -2), center(4, -2), center(4, 1))
    assert roads(read(out_and_back)) == links("0001 0000", "0400 0401")
    lifted = shape("road", center(0, 0), center(0, 1), center(4, 0), center(4, 1))
    lifted = lifted.replace('<p x = "1050.0"', '<p type="m" x = "1050.0"', 1)
    assert roads(read(lifted)) == links("0001 0000", "0400 0401")


@pytest.mark.parametrize("orientation", ["COLUMNS", "ROWS"])
@pytest.mark.parametrize("seed", range(10))
def test_any_curve_on_the_map_is_one_connected_run(orientation, seed):
    random = Random(seed)
    start, *curve = (complex(random.uniform(160, 4000), random.uniform(160, 4000)) for _ in "1234")
    rows = " ".join(["." * 20] * 20)
    drawn = roads(read(shape("road", start, tuple(curve)), rows=rows, hexOrientation=orientation))
    reached = set(next(iter(drawn)))
    for _ in drawn:
        reached = reached.union(*(link for link in drawn if link & reached))
    assert reached == set().union(*drawn)


@pytest.mark.parametrize(
    ("drawn", "why"),
    [
        (shape("border", 150j, 900j), "not tagged river, road or trail"),
        (shape("road", center(1, 1), center(1, 3), isGMOnly="true"), "kept from players"),
        (shape("road", center(1, 1), 1e18j), "with a point that is damaged, or far off"),
        (shape("road", center(1, 1), complex("inf")), "with a point that is damaged, or far off"),
    ],
)
def test_a_shape_that_is_left_out_is_pointed_out(drawn, why):
    hexmap = read(drawn)
    assert not roads(hexmap)
    assert hexmap.warnings[0].startswith(f"Left out: 1 shape {why}")


def test_a_river_and_its_branch_flow_to_the_sea_whichever_way_they_were_drawn():
    river = shape("river", center(2, 4), center(2, 0))
    branch = shape("river", center(0, 1), center(2, 2))
    hexmap = read(river, branch, rows="..... ..... ..... ..... hhhhh ~~~~~")
    assert currents(hexmap) == steps("0200 0201 0202 0203 0204", "0001 0101 0202")


def test_a_river_leaves_a_lake_in_the_hills_for_the_low_ground():
    river = shape("river", center(2, 5), center(2, 2))
    hexmap = read(river, rows="hhhhh hh~hh hhhhh hhhhh ..... .....")
    assert currents(hexmap) == steps("0202 0203 0204 0205")


def test_a_river_across_level_ground_has_no_direction_but_its_branch_has():
    river = shape("river", center(2, 0), center(2, 5))
    assert not currents(read(river))
    branch = shape("river", center(4, 1), center(2, 2))
    assert currents(read(river, branch)) == steps("0401 0301 0202")
