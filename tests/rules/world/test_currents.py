import pytest

from rules.core.errors import BadValue
from rules.state.currents import Current, Currents
from rules.state.hexes import Hex
from rules.state.layers import Layer, Links
from rules.world import fog, mapmaking
from rules.world.atlas import Atlas
from tests.rules.builders import bare

SPRING, FORD, MOUTH = Hex(3, 5), Hex(3, 4), Hex(4, 4)
STILL = Atlas(rivers=Links().along([SPRING, FORD, MOUTH]))
FLOWING = STILL.but(currents=Currents().flowing([(SPRING, FORD), (FORD, MOUTH)]))


def test_a_step_is_downstream_upstream_or_neither():
    assert FLOWING.current(SPRING, FORD) is FLOWING.current(FORD, MOUTH) is Current.DOWNSTREAM
    assert FLOWING.current(FORD, SPRING) is FLOWING.current(MOUTH, FORD) is Current.UPSTREAM
    assert FLOWING.current(FORD, Hex(3, 3)) is STILL.current(SPRING, FORD) is Current.NONE


def test_a_stroke_sets_reverses_or_clears_a_direction():
    assert mapmaking.direct_river(STILL, [SPRING, FORD, MOUTH, Hex(5, 4)]) == FLOWING
    turned = mapmaking.direct_river(FLOWING, [FORD, SPRING])
    assert set(turned.currents.pairs(turned.grid)) == {(FORD, SPRING), (FORD, MOUTH)}
    assert mapmaking.direct_river(FLOWING, [FORD]) == STILL
    with pytest.raises(BadValue, match="Draw the river first"):
        mapmaking.direct_river(Atlas(), [SPRING, FORD])


def test_a_direction_goes_with_its_river():
    assert mapmaking.erase(FLOWING, [FORD]) == Atlas()


def test_players_know_the_direction_only_of_what_they_have_seen():
    _, known = fog.as_known(bare().but(fog=Layer().having({SPRING: 1, FORD: 1})), FLOWING)
    assert list(known.currents.pairs(known.grid)) == [(SPRING, FORD)]
