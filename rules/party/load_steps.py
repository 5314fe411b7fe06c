"""The four weights by which load is counted, which must not fall from one to the next."""

from collections.abc import Mapping
from itertools import pairwise

from rules.core.errors import Refused
from rules.state.ruleset import Ruleset

STEPS = {
    "light_load": "A light load",
    "medium_load": "A medium load",
    "heavy_load": "A heavy load",
    "most_load": "The most load",
}


def out_of_order(pounds: Mapping[str, float]) -> list[tuple[str, str]]:
    """Each step that is less than the one before it, with that one. Any may be missing."""
    return [
        (heavier, lighter)
        for lighter, heavier in pairwise(STEPS)
        if lighter in pounds and heavier in pounds and pounds[heavier] < pounds[lighter]
    ]


def require_in_order(ruleset: Ruleset) -> None:
    if faults := out_of_order({name: getattr(ruleset, name) for name in STEPS}):
        heavier, lighter = faults[0]
        raise Refused(f"{STEPS[heavier]} cannot be less than {STEPS[lighter].lower()}.")
