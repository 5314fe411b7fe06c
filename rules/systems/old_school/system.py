from rules.core.units import COINS
from rules.state.character import Character, Trait
from rules.state.plan import Pursuit
from rules.systems.old_school import (
    catalog,
    checks,
    custom_rules,
    foraging,
    marching,
    movement,
    navigation,
    privation,
    rest,
    surprise,
)
from rules.systems.system import Feature, GameSystem

OLD_SCHOOL = GameSystem(
    key="old_school",
    name="old school",
    features=frozenset(
        {
            Feature.ARMOR_CLASS,
            Feature.SAVING_THROWS,
            Feature.MORALE,
            Feature.MOVEMENT,
            Feature.CHANCES,
            Feature.DAYS_OF_REST,
        }
    ),
    own_settings=frozenset(
        {
            "movement_for_a_mile",
            "longest_march_hours",
            "forage_in_six",
            "search_in_six",
            "hunt_in_six",
            "surprise_in_six",
            "wild_distance",
            "surprised_distance",
            "days_before_weary",
            "rest_every_turns",
            "rest_heals_die",
            "dies_at_zero",
            "whole_shares",
            "water_only_where_dry",
            "heat_doubles_water",
        }
    ),
    own_terrain_settings=frozenset({"share", "lost_in_six", "encounter_in_six", "dry"}),
    least_level=0,
    blank_sheet=Character(
        0,
        "",
        speed=movement.USUAL,
        max_hp=4,
        hp=4,
        hit_dice=0,
        armor_class=9,
        saving_throws=checks.ORDINARY_SAVES,
    ),
    coins=COINS | {"pp": 5 * COINS["gp"]},
    catalog=catalog.CATALOG,
    trait_names={Trait.DARKVISION: "Infravision"},
    field_names={"calling": "class", "speed": "movement", "traits": "infravision"},
    pursuits=(Pursuit.MAKE_CAMP, Pursuit.COOK, Pursuit.MEND_GEAR, Pursuit.HUNT, Pursuit.SEARCH),
    checks=checks,
    custom_rules=custom_rules,
    movement=movement,
    marching=marching,
    navigation=navigation,
    foraging=foraging,
    surprise=surprise,
    privation=privation,
    rest=rest,
)
