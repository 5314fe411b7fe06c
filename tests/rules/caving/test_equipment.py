import pytest

from rules.caving import lighting, outfit, ropes
from rules.caving.crossing import Extent
from rules.caving.orders import Orders
from rules.state.attempt import Factor
from rules.state.events.caving import Stretched
from rules.state.gear import Use
from tests.rules.builders import ASH, BRYN, RULES, bare, events_of, given
from tests.rules.caving.builders import CAVE, CRAWL, factors, send


@pytest.mark.parametrize(
    ("name", "use", "feet"), [("Torch", Use.TORCH, 40), ("Lantern, hooded", Use.LANTERN, 60)]
)
def test_a_light_at_the_entrance_shines_only_so_far(name, use, feet):
    party = given(given(bare(), name, holder=BRYN), "Oil (flask)", holder=BRYN)
    party = lighting.kindle(party, BRYN, use, RULES).party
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


def torchbearer(fuel):
    party = lighting.kindle(given(bare(), "Torch", 3, ASH), ASH, Use.TORCH, RULES).party
    return party.with_gear(*(line.but(fuel=fuel) for line in party.gear if line.lit))


def test_the_torch_in_hand_is_the_one_that_is_lit():
    party = lighting.douse(torchbearer(20), ASH).party
    fresh = next(line for line in party.gear if not line.fuel)
    party = lighting.kindle(
        outfit.hold(party, ASH, [fresh.number]).party, ASH, Use.TORCH, RULES
    ).party
    assert sorted((e.quantity, e.usual, e.fuel, e.stowage) for e in party.gear) == [
        (1, 0, 20, "packed"),
        (1, 0, 60, "held"),
        (1, 3, 0, "packed"),
    ]


@pytest.mark.parametrize(("fuel", "dark"), [(30, True), (31, False)])
def test_a_light_must_last_the_whole_of_a_single_roll(fuel, dark):
    passage = CRAWL.but(feet=400, dark=True, single_roll=True)
    assert (Factor.DARKNESS in factors(torchbearer(fuel), passage)) is dark
    stopping = send(torchbearer(fuel), passage, extent=Extent.TO_STOP, stops=(10,))
    (stretch,) = events_of(stopping, Stretched)
    assert (Factor.DARKNESS in [e.factor for e in stretch.tried.attempt.modifiers]) is dark
