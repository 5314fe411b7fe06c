from rules.state.hexes import Hex
from tests.table import values


def test_a_new_map_can_start_as_one_terrain_and_what_it_grows_by_is_unpainted(table):
    assert values(table.get("grid"))["terrain"] == [""]
    table.submit("grid", last="0303", terrain="swamp")
    table.submit("grid", last="0403", terrain="forest")
    painted = map(table.game.atlas.terrain_at, (Hex(1, 1), Hex(3, 3), Hex(4, 3)))
    assert list(painted) == ["swamp", "swamp", None]
