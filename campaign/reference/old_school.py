"""The figures that only old school's rules have."""

from itertools import groupby
from typing import Any

from rules.core.abilities import Ability
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of

_SCORES = range(3, 19)
_MOVEMENTS = (120, 90, 60, 30)


def read_figures(ruleset: Ruleset) -> dict[str, Any]:
    miles = {each: each / ruleset.movement_for_a_mile for each in _MOVEMENTS}
    return {
        "modifiers": _modifiers(ruleset),
        "days_of_travel": [(each, day, day * ruleset.road_share) for each, day in miles.items()],
    }


def _modifiers(ruleset: Ruleset) -> list[tuple[str, int]]:
    system = system_of(ruleset)

    def modifier(score: int) -> int:
        return system.checks.modifier(system.blank_sheet.but(strength=score), Ability.STRENGTH)

    bands = ((list(scores), each) for each, scores in groupby(_SCORES, modifier))
    return [("–".join(map(str, sorted({band[0], band[-1]}))), each) for band, each in bands]
