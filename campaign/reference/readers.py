"""The figures for the rules reference, each taken from the ruleset or the rule that uses it."""

from typing import Any

from campaign.caves.words import WAYS_OUT, cost_of, grave_rule, need_of
from campaign.custom.readers import read_in_force
from campaign.reference import encounters, old_school
from campaign.web.game import Game
from campaign.words.caving import MISHAPS, in_six
from campaign.words.party import EXHAUSTION, burden_effects, exhaustion_effects
from campaign.words.rulesets import TRAITS, pace_effects
from rules.caving import lighting, outfit
from rules.caving.caves import PassageKind
from rules.caving.clock import FEET_A_TURN, TURN
from rules.caving.passage_modifiers import CHANCES
from rules.caving.ropes import COIL_FEET
from rules.caving.sites import current_site
from rules.core import checks
from rules.core.units import MILE, POUND, listed
from rules.party import load
from rules.party.exhaustion import Exhaustion, is_gradual
from rules.state import spells
from rules.state.attempt import Mishap
from rules.state.character import Size
from rules.state.choices import Pace
from rules.state.encounter import Threat
from rules.state.gear import Armor
from rules.state.places import Gait
from rules.state.ruleset import HOURS_A_DAY, REST_HOURS, TRAVEL_HOURS, WAKING_HOURS, Ruleset
from rules.survival import needs, weather
from rules.survival.climates import climate_in
from rules.systems.fifth import rest
from rules.systems.games import system_of
from rules.systems.house_rules import altered_terrains, house_rules
from rules.travel.carriers import has_conveyances


def read_book(game: Game) -> dict[str, Any]:
    """With the custom rules that the viewer may know of."""
    return read_reference(game.ruleset) | {"custom_rules": read_in_force(game), "uses": _uses(game)}


def _uses(game: Game) -> dict[str, bool]:
    """The other parts are folded away. Players learn nothing of caves that are only prepared."""
    party, prepared = game.party, [] if game.seat else game.caves
    is_inside = bool(current_site(party))
    return {
        "conveyances": party.has_boats or has_conveyances(party),
        "map": game.atlas is not None,
        "turns": is_inside or bool(prepared),
        "caving": is_inside or any(each.passages for each in prepared),
    }


def read_reference(ruleset: Ruleset) -> dict[str, Any]:
    return {
        "ruleset": ruleset,
        **old_school.read_figures(ruleset),
        "house_rules": len(house_rules(ruleset)) + len(altered_terrains(ruleset)),
        "paces": [
            (
                e,
                ruleset.feet_a_day(e) / MILE,
                ruleset.feet_an_hour(e) / MILE,
                list(pace_effects(e, ruleset)),
            )
            for e in reversed(Pace)
        ],
        "exhaustion": EXHAUSTION,
        "each_level": exhaustion_effects(1, ruleset) if is_gradual(ruleset) else "",
        "kills_at": Exhaustion.KILLS,
        "burdens": [
            (pounds, burden_effects(burden))
            for burden, pounds in reversed(load.POUNDS_PER_STRENGTH_BEFORE.items())
        ],
        "traits": TRAITS,
        "spells": {
            "berries": spells.BERRIES,
            "food": spells.CREATED_FOOD,
            "water": spells.WATER_WITH_FOOD,
            "a_slot_level": spells.WATER_A_SLOT_LEVEL,
        },
        "sizes": [
            (
                size,
                needs.DAILY_NEED[size] / POUND,
                load.SIZE_FACTOR[size] * load.POUNDS_PER_STRENGTH,
            )
            for size in Size
        ],
        "hours": {
            "day": HOURS_A_DAY,
            "travel": TRAVEL_HOURS,
            "rest": REST_HOURS,
            "waking": WAKING_HOURS,
        },
        "passive": {"base": checks.PASSIVE_BASE, "edge": checks.PASSIVE_EDGE},
        "threat": Threat(),
        "encounters": encounters.read_figures(ruleset),
        "weather": {
            "climate": climate_in("", ruleset),
            "linger_die": weather.LINGER_DIE,
            "lingers": weather.LINGERS_UP_TO,
            "light": weather.LIGHT_FROM,
            "colder": weather.COLDER_FROM,
            "extreme": weather.EXTREME_FROM,
            "hot": listed(weather.HOT[ruleset.climate], "or"),
        },
        "breaking_rounds": rest.BREAKING_ROUNDS,
        "caving": _caving(ruleset),
    }


def _caving(ruleset: Ruleset) -> dict[str, Any]:
    def chances(kind: PassageKind) -> list[str]:
        return [in_six(CHANCES[kind][gait]) if kind in CHANCES else "no roll" for gait in Gait]

    return {
        "gaits": [(gait, FEET_A_TURN[gait]) for gait in Gait],
        "kinds": [(kind, chances(kind)) for kind in PassageKind],
        "grave_rule": grave_rule(system_of(ruleset)),
        "turn": TURN,
        "coil_feet": COIL_FEET,
        "doff": outfit.MINUTES_TO_DOFF[Armor.HEAVY],
        "don": outfit.MINUTES_TO_DON[Armor.HEAVY],
        **{
            use.value: (lighting.burns_for(use, ruleset), feet)
            for use, feet in lighting.SHINES_FEET.items()
        },
        "mishaps": [MISHAPS[mishap] for mishap in Mishap],
        "ways_out": [(label, need_of(way), cost_of(way)) for way, label in WAYS_OUT.items()],
    }
