"""Actors of Foundry's ose system."""

import pytest

from campaign.parsing.text import Unreadable
from rules.state.character import MemberKind, Trait
from rules.state.gear import Armor, Stowage, Use
from tests.transfer.old_school import actor, armor, item, member_of, money, saves_of, sheet_of

LEATHER, SHIELD = armor("Leather", "light", 7, 200), armor("Shield", "shield", 1, 100)
PACK = item("Backpack", "container", count=0, weight=0)


def coins_carried(source):
    return round(10 * sum(each.total_weight for each in sheet_of(source).gear))


def test_a_character():
    maud = member_of(actor(item("Infravision", "ability"), item("Light", "spell")))
    assert (maud.calling, maud.level, maud.hp, maud.max_hp, maud.wisdom) == ("Cleric", 2, 5, 8, 16)
    assert (saves_of(maud), maud.speed, maud.morale) == ([11, 12, 14, 16, 15], 120, None)
    assert (maud.kind, maud.traits) == (MemberKind.ADVENTURER, (Trait.DARKVISION,))


def test_an_older_version_and_figures_that_were_never_filled_in():
    source = actor(level=0, scores={"str": {"value": 0}}, saves={"wand": {"value": 0}})
    source["data"] = source.pop("system")
    maud = member_of(source)
    assert (maud.level, maud.strength, saves_of(maud)) == (0, 10, [14, 15, 16, 17, 18])


def test_armor_class_comes_from_what_is_worn_and_can_be_taken_ascending():
    source = actor(LEATHER, SHIELD, armor("Plate", "heavy", 3, 500, worn=False), ac={"mod": 1})
    assert (member_of(source).armor_class, member_of(source, guess_0="yes").armor_class) == (4, 15)
    assert member_of(actor()).armor_class == 8
    worn = [each.armor for each in sheet_of(source).gear if each.stowage is Stowage.WORN]
    assert worn == [Armor.LIGHT]


def test_a_retainer_has_a_wage_and_loyalty_for_morale():
    hired = member_of(actor(retainer={"enabled": True, "loyalty": 8, "wage": "3gp/month"}))
    assert (hired.kind, hired.morale, hired.wage) == (MemberKind.HIRELING, 8, 10)
    sharer = sheet_of(actor(retainer={"enabled": True, "wage": "half a share"}))
    assert sharer.remarks[0].startswith("Wage: “half a share” cannot be read")


def test_a_monster_is_an_animal_without_its_attacks():
    figures = {"ac": {"value": 7}, "details": {"morale": "8"}, "movement": {"base": "120' (40')"}}
    source = actor(
        item("Kick", "weapon"), item("Saddlebags"), name="Mule", kind="monster", **figures
    )
    mule = member_of(source)
    assert (mule.kind, mule.level, mule.armor_class, mule.morale) == (MemberKind.ANIMAL, 2, 7, 8)
    assert (mule.speed, mule.conveyance.cargo) == (120, 200)
    assert [each.name for each in sheet_of(source).gear] == ["Saddlebags"]


def test_coins_go_to_the_purse_wherever_they_are_and_other_treasure_is_gear():
    coins = money("PP", 10, 5), money("Gold pieces", 6, 0), money("SP", 30, 0.1, containerId="x")
    source = actor(*coins, money("Gold ring", 2, 50), money("CP", 0, 0.01))
    assert (member_of(source).purse, member_of(source).coin_count) == (5900, 46)
    (ring,) = sheet_of(source).gear
    assert (ring.quantity, ring.weight, ring.price, ring.treasure) == (2, 0.1, 5000, True)


@pytest.mark.parametrize(
    ("food", "days"),
    [
        (item("Trail mix (7 days)", count=5, most=7, tags=["Ration"], cost=7), 5),
        (item("Rations (iron, 7 days)", count=7, most=7, cost=7), 7),
        (item("Rations (iron, 7 days)", count=1, most=7, cost=7), 1),
        (item("Rations, 1 week", count=1, cost=7), 7),
    ],
)
def test_rations_are_counted_in_days(food, days):
    line = sheet_of(actor(food)).gear[0]
    assert (line.food_left, line.price) == (8 * days, 100)


def test_lights_and_containers_do_what_the_catalogs_do():
    lights = item("Good Torches (6)", count=9, most=12), item("Fine Oil (1 flask)", tags=["Light"])
    gear = sheet_of(actor(*lights, PACK)).gear
    assert [(e.use, e.quantity) for e in gear] == [(Use.TORCH, 9), (Use.OIL, 1), (Use.PACK, 1)]
    assert [each.name for each in gear[:2]] == ["Good Torches", "Fine Oil (1 flask)"]


def test_adventuring_gear_weighs_80_coins_in_all_unless_the_world_weighs_everything():
    sundries = item("Waterskin"), item("Crowbar"), item("Horn", weight=5)
    assert coins_carried(actor(LEATHER, PACK, *sundries)) == 280
    assert coins_carried(actor(LEATHER, *sundries)) == 280
    assert coins_carried(actor(LEATHER)) == 200
    assert coins_carried(actor(*sundries, encumbrance={"variant": "complete"})) == 100


def test_what_is_in_a_bag_of_holding_weighs_nothing():
    bag = item("Bag of Holding", "container", weight=10)
    assert coins_carried(actor(bag, money("Idol", 900, 1, containerId="Bag of Holding"))) == 10


def test_slots():
    things = (
        item("Pike", "weapon", itemslots=2),
        item("Spikes (12)", count=12, most=12, itemslots=1),
        item("Torch", count=4, itemslots=0.25),
        item("Lantern", itemslots=0),
    )
    for variant, lantern in (("itembased", 0), ("detailed", 1)):
        gear = sheet_of(actor(*things, encumbrance={"variant": variant})).gear
        assert [each.per_slot for each in gear[:4]] == [0.5, 12, 4, lantern]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (actor() | {"type": "ship"}, "“ship”"),
        (actor(scores={"str": {"value": 99}}), "A score is 1 to 30. Maud has 99"),
        (actor(saves={"wand": {"value": 40}}), "A save is 1 to 20"),
        (actor(money("GP", 10**11, 1)), "A purse holds"),
    ],
)
def test_a_file_past_the_limits_is_refused_by_its_cause(source, cause):
    with pytest.raises(Unreadable, match=cause):
        sheet_of(source)
