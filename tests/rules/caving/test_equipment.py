import pytest

from rules.caving import lighting, outfit, ropes
from rules.caving.orders import Orders
from rules.state.gear import Use
from tests.rules.builders import ASH, BRYN, bare, given
from tests.rules.caving.builders import CAVE, CRAWL


@pytest.mark.parametrize(
    ("name", "use", "feet"), [("Torch", Use.TORCH, 40), ("Lantern, hooded", Use.LANTERN, 60)]
)
def test_a_light_at_the_entrance_shines_only_so_far(name, use, feet):
    party = given(given(bare(), name, holder=BRYN), "Oil (flask)", holder=BRYN)
    party = lighting.kindle(party, BRYN, use).party
    lit = [lighting.is_lit(party, CRAWL, party.character(ASH), (0, n)) for n in (feet, feet + 1)]
    assert lit == [True, False]


@pytest.mark.parametrize(
    ("armor", "off", "on"), [("Leather armor", 1, 1), ("Chain shirt", 1, 5), ("Plate armor", 5, 10)]
)
def test_armor_takes_its_minutes_to_take_off_and_put_on(armor, off, on):
    doffed = outfit.wear_armor(given(bare(), armor, holder=ASH), ASH, CAVE, Orders(), on=False)
    donned = doffed.then(outfit.wear_armor, ASH, CAVE, Orders(), on=True)
    assert [each.party.today.cave_minutes[CAVE] for each in (doffed, donned)] == [off, off + on]


def test_part_of_a_coil_takes_a_whole_one():
    assert [ropes.coils_for(CRAWL.but(feet=feet)) for feet in (10, 50, 51, 120)] == [1, 1, 2, 3]
