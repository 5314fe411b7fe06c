"""The figures for the rules reference, each taken from the ruleset or the rule that uses it."""

from collections.abc import Iterator
from typing import Any

from campaign.words.caving import MISHAPS, in_six
from campaign.words.caving_odds import GRAVE_RULE, WAYS_OUT, cost_of, need_of
from campaign.words.checks import boon
from campaign.words.party import EXHAUSTION
from rules import checks, load, needs, rest, weather
from rules.caving import light, outfit
from rules.caving.attempt import Mishap
from rules.caving.caves import Bore
from rules.caving.clock import TURN
from rules.caving.footing import CHANCES
from rules.caving.orders import Gait
from rules.caving.ropes import COIL_FEET
from rules.caving.stretches import FEET_A_TURN
from rules.character import Exhaustion, Size
from rules.gear import Armor
from rules.ruleset import (
    HOURS_A_DAY,
    REST_HOURS,
    TRAVEL_HOURS,
    WAKING_HOURS,
    Pace,
    PaceRule,
    Ruleset,
)
from rules.today import Threat
from rules.units import POUND, listed, signed


def read_reference(ruleset: Ruleset) -> dict[str, Any]:
    paces = [(pace, ruleset.pace(pace)) for pace in reversed(Pace)]
    return {
        "ruleset": ruleset,
        "paces": [(pace, rule, list(_effects(rule))) for pace, rule in paces],
        "exhaustion": EXHAUSTION,
        "slowed_at": Exhaustion.HALVES_SPEED,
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
        "weather": {
            "light": weather.LIGHT_FROM,
            "colder": weather.COLDER_FROM,
            "extreme": weather.EXTREME_FROM,
            "hot": listed(weather.HOT[ruleset.climate], "or"),
        },
        "breaking_rounds": rest.BREAKING_ROUNDS,
        "caving": _caving(),
    }


def _caving() -> dict[str, Any]:
    def chances(bore: Bore) -> list[str]:
        return [in_six(CHANCES[bore][gait]) if bore in CHANCES else "no roll" for gait in Gait]

    return {
        "gaits": [(gait, FEET_A_TURN[gait]) for gait in Gait],
        "bores": [(bore, chances(bore)) for bore in Bore],
        "grave_rule": GRAVE_RULE,
        "turn": TURN,
        "coil_feet": COIL_FEET,
        "doff": outfit.MINUTES_TO_DOFF[Armor.HEAVY],
        "don": outfit.MINUTES_TO_DON[Armor.HEAVY],
        **{
            use.value: (minutes, light.SHINES_FEET[use]) for use, minutes in light.BURNS_FOR.items()
        },
        "mishaps": [MISHAPS[mishap] for mishap in Mishap],
        "ways_out": [(label, need_of(way), cost_of(way)) for way, label in WAYS_OUT.items()],
    }


def _effects(rule: PaceRule) -> Iterator[str]:
    if rule.navigation:
        yield f"{boon(rule.navigation, 0)} to navigate"
    if rule.perception:
        yield f"{signed(rule.perception)} to passive Perception"
    if not rule.allows_foraging:
        yield "no foraging"
    if rule.allows_stealth:
        yield "stealth is possible"
