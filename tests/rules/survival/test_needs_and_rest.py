import pytest

from rules.core.units import GALLON, POUND
from rules.day.resolution import resolve_day
from rules.party import health, inventory
from rules.state.character import Size
from rules.state.choices import DayKind
from rules.state.plan import Evening, Plan
from rules.survival.needs import food_need, water_need
from rules.survival.supply_pool import SupplyPool
from rules.systems.fifth.rest import long_rest
from tests.rules.builders import ASH, CORA, RULES, Loaded, bare, changed, stocked
from tests.rules.factories import GearFactory, MemberFactory


@pytest.mark.parametrize(("size", "need"), list(zip(Size, [0.25, 1, 1, 4, 16, 64], strict=True)))
def test_a_days_pounds_of_food_and_gallons_of_water_follow_size(size, need):
    member = MemberFactory(size=size)
    assert (food_need(member), water_need(member, doubled=False)) == (need * POUND, need * GALLON)


@pytest.mark.parametrize(("level", "regained"), [(1, 1), (3, 1), (4, 2)])
def test_a_long_rest_gives_back_half_the_hit_dice_and_at_least_one(level, regained):
    party = changed(bare(), ASH, level=level, hit_dice=0)
    assert long_rest(party, Evening(), RULES).party.character(ASH).hit_dice == regained


@pytest.mark.parametrize(
    "plan",
    [Plan(DayKind.CAMP, evening=Evening(haven=True)), Plan(DayKind.TOWN)],
    ids=["marked", "town"],
)
def test_a_town_or_a_marked_night_is_a_haven(plan):
    party, rules = changed(stocked(), ASH, exhaustion=1), RULES.but(rests_need_a_haven=True)
    assert resolve_day(party, plan, rules, Loaded()).party.character(ASH).exhaustion == 0


def test_the_private_food_of_the_dead_is_everyones():
    party = inventory.put(bare(), GearFactory(holder=CORA, food=POUND, private=True))
    assert SupplyPool.of_food(party).available(ASH) == 0
    assert SupplyPool.of_food(health.kill(party, CORA).party).available(ASH) == POUND
