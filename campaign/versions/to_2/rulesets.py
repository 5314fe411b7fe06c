"""Version 1 stored a ruleset as a full copy. These are the presets that it was a copy of."""

from typing import Any

_EXPEDITION = {
    "slow_feet_a_day": 95040,
    "normal_feet_a_day": 126720,
    "fast_feet_a_day": 158400,
    "slow_feet_an_hour": 10560,
    "normal_feet_an_hour": 15840,
    "fast_feet_an_hour": 21120,
    "river_feet_an_hour": 31680,
    "pace_effects": "expedition",
    "terrain_caps_pace": False,
    "exhaustion_slows": True,
    "march_after_hours": 8,
    "march_base_dc": 10,
    "map_is_a_bonus": False,
    "cartographer_helps": True,
    "gloom_hinders_navigation": True,
    "lost_die": 6,
    "survey_halves_lost_time": True,
    "forage_hours": 4,
    "forage_die": 6,
    "fast_foraging": False,
    "foragers_roll_alone": False,
    "second_sentry_helps": False,
    "encounter_chance": 5,
    "encounter_miles": 6,
    "tracks_supplies": True,
    "thirst": "expedition",
    "thirst_dc": 15,
    "hunger": "expedition",
    "grace_days": 3,
    "exhaustion": "expedition",
    "recovery": "expedition",
    "rests_need_a_haven": False,
    "variant_encumbrance": False,
    "cave_save_dc": 15,
    "cave_dexterity_cap": None,
    "climate": "temperate",
}
_OF_2014 = _EXPEDITION | {
    "river_feet_an_hour": 23760,
    "pace_effects": "2014",
    "cartographer_helps": False,
    "gloom_hinders_navigation": False,
    "survey_halves_lost_time": False,
    "foragers_roll_alone": True,
    "thirst": "2014",
    "hunger": "2014",
    "exhaustion": "2014",
    "recovery": "2014",
}
_OF_2024 = _OF_2014 | {
    "pace_effects": "2024",
    "terrain_caps_pace": True,
    "map_is_a_bonus": True,
    "fast_foraging": True,
    "thirst": "2024",
    "hunger": "2024",
    "grace_days": 4,
    "exhaustion": "2024",
    "recovery": "2024",
}
_PRESETS = {"expedition": _EXPEDITION, "2014": _OF_2014, "2024": _OF_2024}

_USUAL_GROUND = {
    "difficult": False,
    "obscuring": False,
    "encounter_chance": None,
    "water": None,
    "look": "",
    "fastest": "normal",
}
# A terrain's name, its DCs to navigate and to forage, and whatever else is unusual about it.
_TERRAINS: dict[str, tuple[str, int | None, int | None, dict[str, Any]]] = {
    "road": ("Road or trail", None, 15, {"fastest": "fast"}),
    "grassland": ("Grassland", 5, 15, {"fastest": "fast"}),
    "coast": ("Coast", 5, 10, {}),
    "hills": ("Hills", 10, 15, {}),
    "forest": ("Forest", 15, 10, {}),
    "jungle": ("Jungle", 15, 10, {}),
    "dense_jungle": (
        "Dense jungle",
        15,
        10,
        {"difficult": True, "obscuring": True, "fastest": "slow"},
    ),
    "swamp": ("Swamp", 15, 10, {"difficult": True, "fastest": "slow"}),
    "mountains": ("Mountains", 15, 15, {"difficult": True, "fastest": "slow"}),
    "desert": ("Desert", 10, 20, {}),
    "arctic": ("Arctic", 10, 20, {}),
    "lake": ("Lake", None, None, {"water": "fresh"}),
    "sea": ("Sea", None, None, {"water": "salt"}),
}


def as_house_rules(ruleset: dict[str, Any]) -> dict[str, Any]:
    preset = _PRESETS[ruleset["preset"]]
    return {
        "preset": ruleset["preset"],
        "overrides": {name: ruleset[name] for name in preset if ruleset[name] != preset[name]},
        "terrains": [_own_part(terrain) for terrain in ruleset["terrains"]],
    }


def _own_part(terrain: dict[str, Any]) -> dict[str, Any]:
    if terrain["key"] not in _TERRAINS:
        return terrain
    name, navigation_dc, forage_dc, unusual = _TERRAINS[terrain["key"]]
    stock = _USUAL_GROUND | unusual
    stock |= {"name": name, "navigation_dc": navigation_dc, "forage_dc": forage_dc}
    return {"key": terrain["key"]} | {n: terrain[n] for n in stock if terrain[n] != stock[n]}
