"""The ruleset's own figures. The fields of Settings read them, and so bound them."""

from campaign.campaigns.forms.house_rules import RULE_FIELDS
from campaign.setting_file.files.climates import Climates
from campaign.setting_file.files.sections import Setting
from campaign.setting_file.files.shapes import YES_OR_NO, Amount, OneOf, Shape, one_of
from rules.state.ruleset import DiceClimate, Edition, LoadRule, Preset

EDITION = OneOf(
    {Edition.EXPEDITION: "Expedition", Edition.OF_2014: "5e (2014)", Edition.OF_2024: "5e (2024)"},
    {each.value: each for each in Edition},
)
PRESET = OneOf(
    {each: each.label for each in Preset},
    {each.value: each for each in Preset} | {"B/X": Preset.OLD_SCHOOL},
)


def _amount(name: str, pattern: str = "{}") -> tuple[str, Shape]:
    return name, Amount(RULE_FIELDS[name], pattern)


def _die(name: str) -> tuple[str, Shape]:
    words = dict(RULE_FIELDS[name].choices)  # type: ignore[attr-defined]
    return name, OneOf(words, {f"1{word}": sides for sides, word in words.items()})


HOUSE_RULES: dict[str, tuple[str, Shape]] = {
    "slow pace": _amount("slow_feet_a_day", "{} miles"),
    "normal pace": _amount("normal_feet_a_day", "{} miles"),
    "fast pace": _amount("fast_feet_a_day", "{} miles"),
    "later hours at slow pace": _amount("slow_feet_an_hour", "{} mph"),
    "later hours at normal pace": _amount("normal_feet_an_hour", "{} mph"),
    "later hours at fast pace": _amount("fast_feet_an_hour", "{} mph"),
    "river speed": _amount("river_feet_an_hour", "{} mph"),
    "pace effects": ("pace_effects", EDITION),
    "terrain caps the pace": ("terrain_caps_pace", YES_OR_NO),
    "exhaustion slows the party": ("exhaustion_slows", YES_OR_NO),
    "forced march after": _amount("march_after_hours", "{} hours"),
    "forced march save": _amount("march_base_dc", "DC {}"),
    "a map gives +5": ("map_is_a_bonus", YES_OR_NO),
    "a cartographer helps": ("cartographer_helps", YES_OR_NO),
    "night and storm hinder navigation": ("gloom_hinders_navigation", YES_OR_NO),
    "a lost party strays": ("strays_when_lost", YES_OR_NO),
    "hours lost": _die("lost_die"),
    "a survey halves the hours lost": ("survey_halves_lost_time", YES_OR_NO),
    "foraging takes": _amount("forage_hours", "{} hours"),
    "foraging finds": _die("forage_die"),
    "foraging at fast pace": ("fast_foraging", YES_OR_NO),
    "foragers roll alone": ("foragers_roll_alone", YES_OR_NO),
    "searching takes": _amount("search_hours", "{} hours"),
    "searching check": _amount("search_dc", "DC {}"),
    "a second sentry helps": ("second_sentry_helps", YES_OR_NO),
    "encounter chance": _amount("encounter_chance", "{}%"),
    "encounter check every": _amount("encounter_miles", "{} miles"),
    "encounter checks by miles": ("checks_by_miles", YES_OR_NO),
    "encounter checks a day": _amount("day_checks"),
    "encounter checks a night": _amount("night_checks"),
    "reactions": ("rolls_reactions", YES_OR_NO),
    "distance at a site": _amount("site_distance", "{} × 10 feet"),
    "three d20s climate": ("climate", one_of(DiceClimate)),
    "track food and water": ("tracks_supplies", YES_OR_NO),
    "thirst": ("thirst", EDITION),
    "thirst save": _amount("thirst_dc", "DC {}"),
    "twice the water every day": ("always_doubles_water", YES_OR_NO),
    "hunger": ("hunger", EDITION),
    "grace without food": _amount("grace_days", "{} days"),
    "animals need feed": ("animals_need_feed", YES_OR_NO),
    "exhaustion": ("exhaustion", EDITION),
    "recovery": ("recovery", EDITION),
    "long rests only in havens": ("rests_need_a_haven", YES_OR_NO),
    "variant encumbrance": ("variant_encumbrance", YES_OR_NO),
    "load": (
        "load_rule",
        OneOf({e: e.label.lower() for e in LoadRule}, {e.value: e for e in LoadRule}),
    ),
    "weights in coins": ("weights_in_coins", YES_OR_NO),
    "purses always weigh": ("purses_always_weigh", YES_OR_NO),
    "strength sets capacity": ("strength_sets_capacity", YES_OR_NO),
    "coins to the pound": _amount("coins_a_pound"),
    "coins in a pocket": _amount("pocket_coins"),
    "light load": _amount("light_load", "{} lb"),
    "medium load": _amount("medium_load", "{} lb"),
    "heavy load": _amount("heavy_load", "{} lb"),
    "most load": _amount("most_load", "{} lb"),
    "movement with a light load": _amount("light_load_movement"),
    "movement with a medium load": _amount("medium_load_movement"),
    "movement with a heavy load": _amount("heavy_load_movement"),
    "movement with the most load": _amount("most_load_movement"),
    "movement in no armor": _amount("unarmored_movement"),
    "movement in light armor": _amount("light_armor_movement"),
    "movement in heavier armor": _amount("heavy_armor_movement"),
    "movement lost to treasure": _amount("treasure_slows_by"),
    "fewest slots": _amount("least_slots"),
    "movement with too many slots": _amount("overfilled_movement"),
    "coins in a slot": _amount("coins_a_slot"),
    "weight of a slot": _amount("pounds_a_slot", "{} lb"),
    "caving save": _amount("cave_save_dc", "DC {}"),
    "most dexterity in caving": _amount("cave_dexterity_cap"),
    "a torch burns": _amount("torch_minutes", "{} minutes"),
    "a flask of oil burns": _amount("lantern_minutes", "{} minutes"),
    "wandering check every": _amount("wandering_turns", "{} turns"),
    "wandering chance": _amount("wandering_in_six", "{}-in-6"),
    "a turn of rest every": _amount("rest_every_turns", "{} turns"),
    "movement for a mile": _amount("movement_for_a_mile"),
    "longest march": _amount("longest_march_hours", "{} hours"),
    "foraging chance": _amount("forage_in_six", "{}-in-6"),
    "searching chance": _amount("search_in_six", "{}-in-6"),
    "hunting chance": _amount("hunt_in_six", "{}-in-6"),
    "surprise": _amount("surprise_in_six", "{}-in-6"),
    "encounter distance": _amount("wild_distance", "{} × 10 yards"),
    "distance with surprise": _amount("surprised_distance", "{} × 10 yards"),
    "weary after": _amount("days_before_weary", "{} days"),
    "a day of rest heals": _die("rest_heals_die"),
    "dead at 0 hit points": ("dies_at_zero", YES_OR_NO),
    "whole shares": ("whole_shares", YES_OR_NO),
    "water only in dry country": ("water_only_where_dry", YES_OR_NO),
    "twice the water on a hot day": ("heat_doubles_water", YES_OR_NO),
}


def climate(setting: Setting) -> Shape:
    return Climates(setting).by_name(**{"": "three d20s"})
