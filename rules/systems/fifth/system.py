from rules.core.units import COINS
from rules.party.catalog import STANDARD
from rules.state.character import Character, Trait
from rules.state.plan import Pursuit
from rules.systems.fifth import (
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

FIFTH = GameSystem(
    key="fifth",
    name="5e",
    features=frozenset(
        {
            Feature.SKILLS,
            Feature.DCS,
            Feature.ADVANTAGE,
            Feature.TRAITS,
            Feature.HIT_DICE,
            Feature.EXHAUSTION,
            Feature.LONG_RESTS,
            Feature.PACES,
            Feature.ROLES,
            Feature.SPELLS,
        }
    ),
    own_settings=frozenset(
        {
            "slow_feet_a_day",
            "normal_feet_a_day",
            "fast_feet_a_day",
            "slow_feet_an_hour",
            "normal_feet_an_hour",
            "fast_feet_an_hour",
            "pace_effects",
            "terrain_caps_pace",
            "exhaustion_slows",
            "march_base_dc",
            "map_is_a_bonus",
            "cartographer_helps",
            "gloom_hinders_navigation",
            "survey_halves_lost_time",
            "fast_foraging",
            "foragers_roll_alone",
            "search_dc",
            "second_sentry_helps",
            "encounter_chance",
            "thirst",
            "thirst_dc",
            "hunger",
            "exhaustion",
            "recovery",
            "rests_need_a_haven",
            "variant_encumbrance",
            "cave_save_dc",
        }
    ),
    own_terrain_settings=frozenset(
        {
            "navigation_dc",
            "forage_dc",
            "difficult",
            "obscuring",
            "fastest",
            "encounter_chance",
            "encounter_distance",
            "thin_air",
        }
    ),
    least_level=1,
    blank_sheet=Character(0, ""),
    coins=COINS,
    catalog=STANDARD,
    trait_names={each: each.label for each in Trait},
    field_names={},
    pursuits=(
        Pursuit.MAKE_CAMP,
        Pursuit.COOK,
        Pursuit.MEND_GEAR,
        Pursuit.FORAGE,
        Pursuit.USE_A_KIT,
        Pursuit.SEARCH,
    ),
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
