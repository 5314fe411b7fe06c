import pytest

from rules.core import limits
from rules.core.errors import Refused
from rules.core.units import GALLON, POUND
from rules.core.value import Adjustment
from rules.day import resolution
from rules.party import catalog, inventory, purses
from rules.party.catalog import CATALOG
from rules.party.load import capacity, loads
from rules.party.purses import Payment
from rules.party.tagged import those_with
from rules.state.character import Presence, Size
from rules.state.choices import DayKind
from rules.state.events.gear import Supply
from rules.state.gear import Gear, Stowage
from rules.state.places import Spot
from rules.state.plan import Evening, Plan
from rules.survival import restocking, stocking
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    RULES,
    Loaded,
    bare,
    changed,
    given,
    line_of,
    plan,
    stocked,
)
from tests.rules.factories import GearFactory, MemberFactory


def after_a_meal(party):
    return resolution.resolve_day(party, Plan(DayKind.CAMP), RULES, Loaded()).party


def test_an_explorers_pack_unpacks():
    party = given(bare(), "Explorer’s pack", holder=ASH)
    assert (food_at_hand(party), water_at_hand(party)) == (10 * POUND, GALLON // 2)
    assert line_of(party, "Torch", ASH).quantity == 10
    assert line_of(party, "Backpack", ASH).stowage is Stowage.WORN


@pytest.mark.parametrize("query", ["ROPE", " hempen rope ", "ropes"])
def test_the_catalog_is_searched_as_people_type(query):
    found = [goods.name for shelf in catalog.STANDARD.search(query).values() for goods in shelf]
    assert "Rope, hempen (50 ft)" in found
    assert "Torch" not in found


def test_like_things_stack():
    assert line_of(given(given(bare(), "Torch", 2), "Torch", 3), "Torch").quantity == 5


def test_gear_is_paid_for_from_a_purse():
    party = changed(bare(), ASH, purse=200)
    bought = inventory.acquire(party, catalog.RATIONS, 3, [None], Payment(ASH)).party
    assert bought.character(ASH).purse == 50
    with pytest.raises(Refused, match="That costs 1 gp, and the purse holds 5 sp"):
        inventory.acquire(bought, catalog.RATIONS, 2, [None], Payment(ASH))


def test_coins_that_do_not_divide_stay_in_the_purse():
    party = purses.share_coins(bare().but(purse=1001), None, (ASH, BRYN, CORA), 1001).party
    assert ([each.purse for each in party.characters], party.purse) == ([333] * 3, 2)


def test_water_goes_with_the_skins_that_are_handed_over():
    party = given(bare(), "Waterskin", 3, ASH)
    party = inventory.hand_over(party, party.gear[0].number, 1, BRYN).party
    assert [(e.holder, e.quantity, e.water) for e in party.gear] == [(ASH, 2, 8), (BRYN, 1, 4)]


def test_the_dead_can_be_looted_but_the_away_cannot():
    dead = changed(stocked(), CORA, dead=True, hp=0)
    assert inventory.hand_over_all(dead, CORA, None).party.held_by(CORA) == []
    with pytest.raises(Refused, match="Cora is away"):
        inventory.hand_over_all(changed(stocked(), CORA, presence=Presence.AWAY), CORA, None)


def test_one_torch_of_a_stack_is_taken_in_hand():
    party = given(bare(), "Torch", 5, ASH)
    party = inventory.stow(party, party.gear[0].number, Stowage.HELD).party
    assert [(e.stowage, e.quantity) for e in party.gear] == [("packed", 4), ("held", 1)]
    repacked = inventory.stow(party, party.gear[1].number, Stowage.PACKED).party
    assert [(e.stowage, e.quantity) for e in repacked.gear] == [("packed", 5)]


def test_load_counts_water_and_half_eaten_rations():
    party = given(given(bare(), "Waterskin", 2, ASH), "Rations", 2, ASH)
    party = restocking.adjust_supply(party, Supply.FOOD, Adjustment(-POUND // 2)).party
    skins = 2 * CATALOG["Waterskin"].contents[0].weight
    assert (loads(party, RULES)[ASH].weight, loads(party, RULES)[ASH].capacity) == (
        skins + 8 + 3,
        150,
    )


def test_restocking_and_filling_bring_back_what_was_used():
    before = stocked().but(purse=1000)
    restocked = restocking.restock(after_a_meal(before), Payment()).party
    assert restocking.fill_containers(restocked).party.gear == before.gear
    assert restocked.purse == 1000 - 3 * catalog.RATIONS.price


def test_stocking_up_lasts_ten_days():
    assert all(stocking.stock_of(stocked(), each, Evening()).days >= 10 for each in Supply)


def test_what_spoils_is_eaten_first_and_the_rest_of_it_is_lost():
    fish = GearFactory(name="Fish", holder=CORA, quantity=5, food=POUND, keeps_until=1)
    before = stocked()
    assert food_at_hand(after_a_meal(inventory.put(before, fish))) == food_at_hand(before)


def test_private_food_feeds_only_its_owner():
    party = inventory.put(
        given(bare(), "Barrel"),
        GearFactory(name="Cake", holder=CORA, quantity=9, food=8, private=True),
    )
    assert [each.hunger for each in after_a_meal(party).characters] == [2, 2, 0]


def test_water_needs_a_container():
    with pytest.raises(Refused, match="no room for more"):
        restocking.adjust_supply(stocked(), Supply.WATER, Adjustment(1))


def test_lines_of_gear_have_a_limit():
    things = tuple(GearFactory(number=n) for n in range(10, 10 + limits.GEAR_LINES))
    full = bare().but(gear=things, next_number=10 + limits.GEAR_LINES)
    with pytest.raises(Refused, match="at most 3,000 lines"):
        given(full, "Torch")


def test_a_party_at_the_limit_of_gear_can_still_forage():
    party = stocked()
    numbers = range(party.next_number, party.next_number + limits.GEAR_LINES - len(party.gear))
    things = (GearFactory(number=n) for n in numbers)
    full = party.with_gear(*things).but(next_number=numbers.stop)
    foraged = resolution.travel_leg(full, plan(), RULES, Loaded()).party
    assert len(foraged.gear) == limits.GEAR_LINES + 1
    assert line_of(given(foraged, "Rations", 2, ASH), "Rations", ASH).quantity == 12
    with pytest.raises(Refused, match="at most 3,000 lines"):
        given(foraged, "Torch")


def test_capacity_is_fifteen_pounds_for_each_point_of_strength_scaled_by_size():
    capacities = [capacity(MemberFactory(strength=10, size=size)) for size in Size]
    assert capacities == [75, 150, 150, 300, 600, 1200]


@pytest.mark.parametrize(
    ("fields", "counts"),
    [
        ({}, True),
        ({"quantity": 0}, False),
        ({"lies": Spot(1, 2)}, False),
        ({"holder": None}, False),
    ],
)
def test_a_member_has_the_tags_of_what_they_have_with_them(fields, counts):
    party = bare().with_gear(Gear(90, "Parka", ASH, tags=("warm",)).but(**fields))
    party = party.with_characters(party.character(CORA).but(tags=("furry",)))
    found = those_with(party, party.active, ("warm", "furry"))
    assert [each.number for each in found] == ([ASH, CORA] if counts else [CORA])
