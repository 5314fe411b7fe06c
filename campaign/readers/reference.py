"""The figures for the rules reference, each taken from the ruleset or the rule that uses it."""

from collections.abc import Iterator
from typing import Any

from campaign.words.checks import boon
from campaign.words.party import EXHAUSTION
from rules import checks, load, needs, rest, weather
from rules.character import Exhaustion, Size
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
