import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.parsing.text import Unreadable
from rules.core.abilities import CONSTITUTION_SAVE, PERCEPTION, STEALTH, SURVIVAL
from rules.core.units import POUND
from rules.state.character import Size, Trait
from rules.state.gear import Armor, Stowage
from tests.transfer.sheets import (
    actor,
    beyond,
    calling,
    character_of,
    effect,
    item,
    modifier,
    owned,
    sheet_of,
)


def with_modifiers(group, *modifiers, **fields):
    return character_of(beyond(modifiers={group: list(modifiers)}, **fields))


def test_every_wrapper_reads_the_same_and_no_user_name_is_kept():
    bare = sheet_of(beyond())
    assert sheet_of({"success": True, "data": beyond()}) == bare
    assert sheet_of({"success": True, "ddb": {"character": beyond()}}) == bare
    assert "private" not in repr(bare.facts)


def test_fixed_hit_points_come_from_the_dice_and_rolled_ones_from_the_file():
    assert character_of(beyond(removedHitPoints=4)).hp == 8 + 5 + 5 + 3 * 2 - 4
    assert character_of(beyond(preferences={"hitPointType": 2})).max_hp == 99 + 6
    assert character_of(beyond(overrideHitPoints=31)).max_hp == 31


@pytest.mark.parametrize(
    ("modifiers", "fields", "dexterity"),
    [
        ([modifier("bonus", "dexterity-score", 2, isGranted=False)], {}, 18),
        ([modifier("bonus", "dexterity-score", 2)] * 3, {}, 20),
        ([modifier("bonus", "choose-an-ability-score", 1)], {}, 16),
        ([modifier("bonus", "dexterity-score", 5, restriction="Maximum of 30")], {}, 21),
        ([modifier("bonus", "dexterity-score", 9, restriction="Your maximum is now 22")], {}, 22),
        ([modifier("set", "dexterity-score", 19)], {}, 19),
        ([modifier("bonus", "dexterity-score", 2)], {"overrideStats": [{"id": 2, "value": 9}]}, 9),
    ],
)
def test_scores(modifiers, fields, dexterity):
    assert with_modifiers("feat", *modifiers, **fields).dexterity == dexterity


def test_the_best_training_counts_and_a_players_edits_too():
    trained = [modifier(kind, "stealth") for kind in ("proficiency", "expertise")]
    edits = [{"typeId": 26, "valueId": "15", "value": 3}, {"typeId": 24, "valueId": 15, "value": 1}]
    jack = modifier("half-proficiency", "ability-checks")
    tam = with_modifiers("class", *trained, jack, characterValues=edits)
    assert [tam.bonus(each) for each in (STEALTH, PERCEPTION, SURVIVAL)] == [7, 3, 5]


def test_a_second_class_gives_no_saves_and_hit_points_for_its_own_levels():
    second = calling("Sorcerer", 6, 2, (7, "Origin", 1), (8, "Reliable Talent", 11), first=False)
    save = modifier("proficiency", "constitution-saving-throws", availableToMulticlass=False)
    hardy = modifier("bonus", "hit-points-per-level", 1)
    both = [each | {"componentId": 7} for each in (save, hardy)]
    tam = with_modifiers("class", *both, classes=[calling("Rogue", 8, 3), second])
    assert (tam.level, tam.saves, tam.traits) == (5, (), ())
    assert tam.max_hp == 18 + 2 * 4 + 5 * 2 + 2


@pytest.mark.parametrize(("equipped", "attuned", "save"), [(1, 1, 3), (1, 0, 2), (0, 1, 2)])
def test_an_item_counts_only_in_use(equipped, attuned, save):
    cloak = owned(9, "Cloak", equipped=equipped, attuned=attuned, canAttune=True)
    boon = modifier("bonus", "saving-throws", 1, componentId=9)
    assert with_modifiers("item", boon, inventory=[cloak]).bonus(CONSTITUTION_SAVE) == save


@pytest.mark.parametrize(("attuned", "save"), [(True, 3), (False, 2)])
def test_an_item_may_keep_one_power_for_the_attuned(attuned, save):
    ring = owned(9, "Ring", equipped=True, attuned=attuned)
    boon = modifier("bonus", "saving-throws", 1, componentId=9, requiresAttunement=True)
    assert with_modifiers("item", boon, inventory=[ring]).bonus(CONSTITUTION_SAVE) == save


def test_an_aura_adds_a_modifier():
    aura = modifier("bonus", "saving-throws", statId=2)
    assert with_modifiers("class", aura).bonus(CONSTITUTION_SAVE) == 2 + 3


def test_size_traits_and_exhaustion():
    race = {"sizeId": 4, "racialTraits": [{"definition": {"name": "Luck"}}]}
    traits_and_tools = [modifier("size", "small"), modifier("bonus", "passive-perception", 5)]
    tam = with_modifiers("race", *traits_and_tools, race=race, conditions=[{"id": 4, "level": 2}])
    assert (tam.size, tam.traits, tam.exhaustion) == (Size.SMALL, (Trait.LUCKY, Trait.OBSERVANT), 2)


def test_gear_is_weighed_by_the_bundle():
    inventory = [
        owned(1, "Arrows", 20, 1, bundleSize=20),
        owned(2, "Mirrorskin", 1, 20, equipped=True, armorTypeId=2, stealthCheck=2),
        owned(3, "Shield", 1, 6, equipped=True, armorTypeId=4),
    ]
    custom = [{"name": "Odd key", "quantity": 2, "weight": 0.5}]
    arrows, mail, shield, key = sheet_of(beyond(inventory=inventory, customItems=custom)).gear
    assert (arrows.total_weight, key.total_weight, shield.armor) == (1, 1, Armor.NONE)
    assert (mail.armor, mail.noisy, mail.stowage) == (Armor.MEDIUM, True, Stowage.WORN)


@pytest.mark.parametrize(("feat", "constitution"), [("Tough", 18), ("Drover Ability Scores", 16)])
def test_a_backgrounds_increases_replace_the_species(feat, constitution):
    hardy = [modifier("bonus", "constitution-score", 2)]
    background = {"definition": {"grantedFeats": [{"name": feat}]}}
    source = beyond(modifiers={"race": hardy, "feat": hardy}, background=background)
    assert character_of(source).constitution == constitution


def test_a_bonus_may_be_the_proficiency_bonus():
    sharp = modifier("bonus", "perception", bonusTypes=[1])
    assert with_modifiers("feat", sharp).bonus(PERCEPTION) == 2 + 2


def test_only_standing_advantage_on_perception_counts():
    always, by_sight = (modifier("advantage", "perception", restriction=e) for e in ("", "Sight"))
    assert with_modifiers("feat", always).traits == (Trait.KEEN_EYES,)
    sheet = sheet_of(beyond(modifiers={"feat": [by_sight]}))
    assert sheet.facts["traits"] == ()
    assert "only sometimes" in sheet.remarks[0]


def test_a_speed_a_sense_and_a_tool_added_by_hand():
    source = beyond(
        customSpeeds=[{"movementId": 4, "distance": 60}, {"movementId": 1, "distance": 40}],
        customSenses=[{"senseId": 2, "distance": 60}],
        characterValues=[{"typeId": 34, "valueId": "106", "value": 3}],
    )
    tam = character_of(source)
    assert (tam.speed, tam.traits, tam.mapmaker) == (40, (Trait.DARKVISION,), True)


@pytest.mark.parametrize(("armor", "speed"), [(2, 40), (3, 30)])
def test_fast_movement_is_lost_in_heavy_armor(armor, speed):
    fast = modifier("bonus", "speed", 10, restriction="while you aren’t wearing heavy armor")
    worn = owned(1, "Mirrorskin", equipped=True, armorTypeId=armor)
    assert with_modifiers("class", fast, inventory=[worn]).speed == speed


def test_a_bonus_to_speed_that_comes_and_goes_is_left_out_and_named():
    dash = modifier("bonus", "speed", 10, restriction="While raging")
    sheet = sheet_of(beyond(modifiers={"feat": [dash]}))
    assert sheet.facts["speed"] == 30
    assert sheet.remarks == ("A bonus to speed that varies is left out.",)


def test_a_replaced_feature_gives_nothing():
    seeing = {"definition": {"id": 9, "name": "Darkvision"}}
    boons = {"class": ("stealth", 5), "race": ("survival", 9)}
    source = beyond(
        classes=[calling("Ranger", 10, 3, (5, "Natural Explorer", 1))],
        race={"racialTraits": [seeing]},
        modifiers={k: [modifier("expertise", s, componentId=n)] for k, (s, n) in boons.items()},
        optionalClassFeatures=[{"affectedClassFeatureId": 5}],
        optionalOrigins=[{"affectedRacialTraitId": 9}],
    )
    sheet = sheet_of(source)
    assert (sheet.remarks, sheet.facts["skills"], sheet.facts["traits"]) == ((), {}, ())


def test_an_item_has_the_name_cost_and_weight_that_its_owner_gave_it():
    typed = {8: "Sack of ore", 19: 3, 22: 40}
    edits = [{"typeId": n, "valueId": "11", "value": value} for n, value in typed.items()]
    sacks = [owned(1, "Sack", weight=0.5) | {"id": n} for n in (11, 12)]
    full, empty = sheet_of(beyond(inventory=sacks, characterValues=edits)).gear
    assert (full.name, full.price, full.weight) == ("Sack of ore", 300, 40)
    assert (empty.name, empty.weight) == ("Sack", 0.5)


def test_a_renamed_thing_still_does_its_job():
    renamed = [{"typeId": 8, "valueId": 11, "value": "Waybread"}]
    source = beyond(inventory=[owned(1, "Rations") | {"id": 11}], characterValues=renamed)
    (bread,) = sheet_of(source).gear
    assert (bread.name, bread.food) == ("Waybread", POUND)


def test_bags_within_bags_and_the_coins_in_them():
    inventory = [
        owned(1, "Bag", weight=15, weightMultiplier=0) | {"id": 11, "containerEntityId": 99},
        owned(2, "Chest", weight=25) | {"id": 12, "containerEntityId": 11, "currency": {"gp": 7}},
        owned(3, "Ore", weight=100) | {"id": 13, "containerEntityId": 12},
    ]
    sheet = sheet_of(beyond(inventory=inventory, currencies={"gp": 1}))
    assert ([each.weight for each in sheet.gear], sheet.facts["purse"]) == ([15, 0, 0], 800)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


WHOLE = [
    beyond(inventory=[owned(1, "Rations")], modifiers={"feat": [modifier("bonus", "stealth", 1)]}),
    actor(item("Torch", "loot", [effect("system.abilities.con.value", "2")], quantity=1, weight=1)),
]
JUNK = [None, True, -1, 1e300, float("nan"), 10**30, "", "x" * 500, "\ud800\0", [], [[]], {"a": 1}]


@given(st.sampled_from(WHOLE), st.data())
def test_any_value_in_any_place_gives_a_sound_character_or_a_refusal(whole, data):
    damaged = inner = json.loads(json.dumps(whole))
    *path, last = data.draw(st.sampled_from(list(places(whole))[1:]))
    for key in path:
        inner = inner[key]
    inner[last] = data.draw(st.sampled_from(JUNK))
    with suppress(Unreadable):
        character = character_of(damaged)
        assert 0 <= character.hp <= character.max_hp <= 9999
        assert character.name.encode()
