"""The ways of counting load, and what each does to a day's miles."""

import pytest

from rules.core.errors import Refused
from rules.core.units import GALLON, MILE
from rules.day.forecast.journey import Journey, play
from rules.day.outlook import leg_outlook
from rules.day.unattended import with_supplies_pooled, without_idle_gear
from rules.party.hauling import haul, haul_on
from rules.party.load import load_of
from rules.state.character import Presence
from rules.state.choices import Pace
from rules.state.events.gear import HandedOver, Supply
from rules.state.gear import Stowage
from rules.state.places import Spot
from rules.state.plan import Leg, Plan
from rules.state.rides import By
from rules.state.ruleset import LoadRule
from rules.travel.departure import setting_out
from rules.travel.redistribution import even_loads, evened
from tests.rules import builders
from tests.rules.builders import ASH, BRYN, CORA, Loaded, bare, changed, events_of
from tests.rules.systems.old_school import COMPANY, RULES, buying, laden, owning

PARTY = bare(*COMPANY)
BY_ARMOR, BY_SLOTS = (RULES.but(load_rule=each) for each in (LoadRule.ARMOR, LoadRule.SLOTS))


def miles(party, ruleset=RULES, **leg):
    return leg_outlook(party, Leg(known_way=True, **leg), ruleset).feet / MILE


def riders(party, **leg):
    ride = setting_out(party, Leg(**leg), RULES, None).ride
    return ride.riders if ride else []


@pytest.mark.parametrize(
    ("pounds", "expected"), [(40, 24), (41, 18), (60, 18), (61, 12), (80, 12), (81, 6), (160, 6)]
)
def test_by_weight_the_most_laden_sets_the_miles(pounds, expected):
    assert miles(laden(PARTY, BRYN, pounds)) == expected


@pytest.mark.parametrize("ruleset", [RULES, builders.RULES.but(load_rule=LoadRule.WEIGHT)])
def test_nobody_sets_out_with_more_than_the_most(ruleset):
    with pytest.raises(Refused, match="Bryn cannot move under that load"):
        miles(laden(PARTY, BRYN, 161), ruleset)


def test_a_light_load_makes_nobody_faster_than_their_sheet():
    assert miles(changed(PARTY, CORA, speed=60)) == 12


def test_a_purse_weighs_its_coins_and_the_partys_is_shared():
    assert miles(changed(PARTY, ASH, purse=120_000)) == 6
    assert miles(changed(PARTY, ASH, purse=120_000, coin_count=240)) == 24
    assert miles(PARTY.but(purse=120_000)) == 24
    assert miles(PARTY.but(purse=120_300)) == 18


def test_as_a_warning_load_slows_nobody_and_a_5e_purse_weighs_nothing():
    rich = changed(laden(PARTY, ASH, 200), ASH, purse=100_000)
    warning = RULES.but(load_rule=LoadRule.WARNING)
    assert miles(rich, warning) == miles(rich, builders.RULES) == 24
    assert load_of(rich, rich.character(ASH), warning).weight == 300
    assert load_of(rich, rich.character(ASH), builders.RULES).weight == 200


@pytest.mark.parametrize(
    ("armor", "plain", "with_treasure"),
    [("Blanket", 24, 18), ("Leather armor", 18, 12), ("Plate mail", 12, 6)],
)
def test_by_armor_treasure_takes_off_thirty(armor, plain, with_treasure):
    party = changed(buying(laden(PARTY, ASH, 100), ASH, armor), ASH, purse=10_000)
    assert miles(party, BY_ARMOR) == plain
    assert miles(buying(party, ASH, "Gem"), BY_ARMOR) == with_treasure
    assert miles(changed(party, ASH, purse=10_100), BY_ARMOR) == with_treasure


def test_by_armor_treasure_in_the_stores_slows_all_unless_an_animal_has_it():
    party = buying(PARTY, None, "Gold ingot", 3)
    assert miles(party, BY_ARMOR) == 18
    assert miles(owning(party, "Mule"), BY_ARMOR, by=By.FOOT) == 24


@pytest.mark.parametrize(("strength", "slots"), [(6, 10), (14, 14)])
def test_by_slots_one_too_many_is_movement_60(strength, slots):
    full = buying(changed(PARTY, ASH, strength=strength), ASH, "Torch", 3 * slots)
    assert miles(full, BY_SLOTS) == 24
    assert miles(buying(full, ASH, "Torch"), BY_SLOTS) == 12


@pytest.mark.parametrize(("coins", "slots"), [(100, 0), (101, 1), (200, 1), (201, 2)])
def test_a_purse_takes_a_slot_for_each_hundred_after_the_first(coins, slots):
    party = changed(PARTY, ASH, purse=100 * coins)
    assert load_of(party, party.character(ASH), BY_SLOTS).slots.filled == slots


@pytest.mark.parametrize(("per_slot", "slots"), [(None, 3), (0, 0), (1 / 3, 63), (20, 2)])
def test_gear_takes_the_slots_that_it_says_or_else_goes_by_weight(per_slot, slots):
    party = laden(PARTY, ASH, 21, per_slot=per_slot)
    assert load_of(party, party.character(ASH), BY_SLOTS).slots.filled == slots


def test_a_5e_party_makes_the_share_of_its_miles_that_its_movement_is_of_120():
    party, rules = builders.given(bare(), "Chain mail", holder=ASH), builders.RULES
    assert miles(party, rules.but(load_rule=LoadRule.WEIGHT), pace=Pace.FAST) == 22.5
    assert miles(party, rules.but(load_rule=LoadRule.ARMOR)) == 12
    assert miles(party, rules.but(load_rule=LoadRule.SLOTS)) == 24


def test_a_5e_litter_does_not_count_twice():
    assert miles(bare(), builders.RULES.but(load_rule=LoadRule.ARMOR), carried=(CORA,)) == 12


@pytest.mark.parametrize(
    ("stores", "on_the_mule", "expected"),
    [(320, 200, 24), (440, 200, 12), (640, 400, 12), (660, 400, 6), (700, 400, 6)],
)
def test_a_mule_is_loaded_to_half_speed_if_that_is_quicker_or_people_are_slower_still(
    stores, on_the_mule, expected
):
    party = laden(owning(PARTY, "Mule"), None, stores)
    assert haul_on(party, Leg(), RULES).holds[0].stores == on_the_mule
    assert miles(party) == expected


@pytest.mark.parametrize("speed", [40, 60, 90, 120, 240])
@pytest.mark.parametrize("vehicles", [(), ("Cart",)])
def test_leaving_weight_behind_never_makes_the_party_slower(speed, vehicles):
    party = owning(PARTY, "Mule", *vehicles)
    party = changed(party, party.characters[-1].number, speed=speed)
    made = [miles(laden(party, None, pounds)) for pounds in range(870, 0, -30)]
    assert made == sorted(made)


def test_whoever_is_carried_weighs_on_the_others_or_on_an_animal():
    assert miles(PARTY, carried=(CORA,)) == 6
    assert miles(owning(PARTY, "Mule"), carried=(CORA,)) == 24


@pytest.mark.parametrize(
    ("mount", "full", "expected"),
    [
        ("Riding horse", 300, 48),
        ("Draft horse", 450, 18),
        ("War horse", 400, 24),
        ("Camel", 300, 30),
    ],
)
def test_a_mount_has_full_speed_then_half_then_none_with_its_riders_weight(mount, full, expected):
    party = laden(owning(bare(COMPANY[0]), mount), ASH, full - 170)
    assert miles(party, by=By.MOUNT, gallop=True, pace=Pace.FAST) == expected
    assert miles(laden(party, ASH, 1), by=By.MOUNT) == pytest.approx(expected / 2, abs=0.11)
    with pytest.raises(Refused, match=f"{mount} cannot move"):
        miles(laden(party, None, full + 1), by=By.MOUNT)


def test_the_one_horse_goes_to_whoever_is_slowest_under_their_load():
    party = laden(owning(PARTY, "Riding horse"), CORA, 100)
    assert (riders(party), miles(party)) == ([CORA], 24)


def test_a_cart_has_movement_60_and_takes_riders_only_while_that_costs_nothing():
    party = owning(PARTY, "Mule", "Cart")
    assert (riders(party), miles(party), miles(party, road=True)) == ([ASH, BRYN], 12, 18)
    full = laden(party, None, 600)
    assert (riders(full), miles(full)) == ([], 12)
    cart = party.gear[0].number
    assert miles(full, seats={ASH: cart}) == 6


@pytest.mark.parametrize(
    ("boat", "expected"), [("Canoe", 18), ("River boat", 36), ("Sailing ship, small", 90)]
)
def test_a_boat_makes_its_miles_whatever_the_party_carries(boat, expected):
    assert miles(laden(owning(PARTY, boat), ASH, 200), terrain="lake") == expected


def test_overland_a_canoe_holds_nothing_and_has_to_be_carried():
    party = laden(PARTY, None, 120)
    assert (miles(party), miles(owning(party, "Canoe"))) == (24, 18)


def test_evening_hands_over_no_more_than_it_takes():
    outcome = even_loads(laden(PARTY, ASH, 90), Leg(), RULES)
    handed = [(e.taker.name, e.goods) for e in events_of(outcome, HandedOver)]
    assert handed == [("Bryn", (("Stone", 40),)), ("Cora", (("Stone", 10),))]
    assert miles(outcome.party) == 24


def test_evening_uses_an_animals_room_and_goes_as_far_as_it_can():
    party = laden(laden(owning(PARTY, "Mule"), ASH, 150), BRYN, 55, stowage=Stowage.WORN)
    outcome = even_loads(party, Leg(), RULES)
    assert [e.goods for e in events_of(outcome, HandedOver) if not e.taker] == [(("Stone", 90),)]
    assert miles(outcome.party, by=By.FOOT) == 18


def test_evening_works_by_armor_and_by_slots():
    armored = buying(buying(PARTY, ASH, "Plate mail"), ASH, "Gem", 3)
    assert miles(even_loads(armored, Leg(), BY_ARMOR).party, BY_ARMOR) == 12
    stuffed = buying(PARTY, ASH, "Torch", 40)
    assert miles(even_loads(stuffed, Leg(), BY_SLOTS).party, BY_SLOTS) == 24


@pytest.mark.parametrize("kept", [{"stowage": Stowage.WORN}, {"private": True}], ids=str)
def test_what_is_worn_or_private_is_not_evened(kept):
    party = laden(PARTY, ASH, 90, **kept)
    assert evened(party, Leg(), RULES) is None
    with pytest.raises(Refused, match="any faster"):
        even_loads(party, Leg(), RULES)


@pytest.mark.parametrize("ruleset", [RULES, BY_ARMOR, BY_SLOTS], ids=lambda e: e.load_rule)
def test_a_forecast_has_fewer_lines_and_the_same_loads(ruleset):
    party = buying(laden(PARTY, ASH, 33), ASH, "Rations, iron (week)")
    for name in ("Gem", "Sword", "Iron pot", "Chalk"):
        party = buying(party, ASH, name, 4)
    lean = with_supplies_pooled(without_idle_gear(party, ruleset), ruleset)
    before, after = (load_of(each, each.character(ASH), ruleset) for each in (party, lean))
    assert len(lean.gear) == 2
    assert after.but(weight=round(after.weight, 6)) == before.but(weight=round(before.weight, 6))


def test_the_plenty_that_a_forecast_supposes_weighs_nothing():
    plan = Plan(leg=Leg(terrain="desert", known_way=True))
    run = play(Journey.planned(PARTY, plan, RULES.but(custom_rules=()), None, 3), Loaded())
    assert (run.days, run.feet / MILE) == (3, 48)
    assert run.wanted[Supply.WATER] == 3 * 3 * GALLON


def test_evening_counts_on_a_mule_at_half_speed_where_that_is_the_best_to_be_had():
    party = laden(laden(owning(PARTY, "Mule"), None, 350), ASH, 40)
    party = laden(party, ASH, 60, stowage=Stowage.WORN)
    assert (miles(party), miles(even_loads(party, Leg(), RULES).party)) == (6, 12)


def test_what_the_dead_had_goes_as_the_stores_do_until_it_is_left_with_them():
    party = changed(laden(PARTY, CORA, 30), CORA, dead=True, hp=0, purse=120_000)
    assert haul_on(party, Leg(), RULES).shared.pounds == 75
    assert miles(party) == 12
    assert miles(changed(party, CORA, presence=Presence.RETIRED)) == 24
    assert haul_on(party, Leg(), builders.RULES).stores.weight == 0


def test_the_stores_weigh_on_no_guard_while_the_others_are_underground():
    party = laden(PARTY, None, 180)
    for number in (ASH, BRYN):
        party = changed(party, number, spot=Spot(1, 2))
    assert haul(party, RULES).loads[CORA].movement == 120
    assert haul_on(party, Leg(), RULES).shared.pounds == 60


def test_evening_leaves_people_their_arms_for_as_long_as_anything_else_will_do():
    party = laden(buying(buying(PARTY, ASH, "Shield"), ASH, "Polearm"), ASH, 6)
    party = buying(party, ASH, "Blanket", 5)
    handed = events_of(even_loads(party, Leg(), RULES), HandedOver)
    assert [each.goods for each in handed] == [(("Blanket", 2),)]


def test_evening_lightens_a_rider_whose_mount_is_slowed():
    party = laden(owning(bare(COMPANY[0]), "Riding horse", "Riding horse"), ASH, 150)
    outcome = even_loads(party, setting_out(party, Leg(by=By.MOUNT), RULES, None), RULES)
    assert [each.goods for each in events_of(outcome, HandedOver)] == [(("Stone", 20),)]
    assert (miles(party, by=By.MOUNT), miles(outcome.party, by=By.MOUNT)) == (24, 48)


@pytest.mark.parametrize("ruleset", [RULES, BY_ARMOR, BY_SLOTS], ids=lambda e: e.load_rule)
def test_pooling_puts_the_purses_that_slow_their_owners_on_the_mule(ruleset):
    party = changed(changed(owning(PARTY, "Mule"), ASH, purse=120_000), BRYN, purse=5000)
    assert evened(party, Leg(), ruleset) is None
    after = even_loads(party, Leg(), ruleset, pooling=True).party
    assert [after.purse, *(each.purse for each in after.characters[:2])] == [120_000, 0, 5000]
    assert miles(after, ruleset) == 24
