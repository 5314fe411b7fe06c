"""The figures for the rules reference, each taken from the ruleset or the rule that uses it."""

from typing import Any

from campaign.words.checks import boon
from campaign.words.party import EXHAUSTION
from rules import checks, load, needs, rest, weather
from rules.character import Size
from rules.ruleset import HOURS_A_DAY, REST_HOURS, TRAVEL_HOURS, WAKING_HOURS, Pace, Ruleset
from rules.units import listed


def read_reference(ruleset: Ruleset) -> dict[str, Any]:
    paces = [(pace, ruleset.pace(pace)) for pace in reversed(Pace)]
    return {
        "ruleset": ruleset,
        "paces": [(pace, rule, boon(rule.navigation, 0)) for pace, rule in paces],
        "exhaustion": EXHAUSTION,
        "sizes": [
            (size, needs.DAILY_NEED[size], load.SIZE_FACTOR[size] * load.POUNDS_PER_STRENGTH)
            for size in Size
        ],
        "hours": {
            "day": HOURS_A_DAY,
            "travel": TRAVEL_HOURS,
            "rest": REST_HOURS,
            "waking": WAKING_HOURS,
        },
        "passive": {"base": checks.PASSIVE_BASE, "edge": checks.PASSIVE_EDGE},
        "weather": {
            "light": weather.LIGHT_FROM,
            "colder": weather.COLDER_FROM,
            "extreme": weather.EXTREME_FROM,
            "hot": listed(weather.HOT[ruleset.climate], "or"),
        },
        "breaking_rounds": rest.BREAKING_ROUNDS,
    }
