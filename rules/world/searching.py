"""What it takes for a search to find a hidden location."""

from rules.core.checks import D6, D20
from rules.core.errors import BadValue
from rules.state.custom_rules import MOST_DC, Chance
from rules.systems.system import Feature, GameSystem

MOST_SIDES = 100


def require_findable(found_by: int | Chance | None) -> None:
    if isinstance(found_by, int) and not 1 <= found_by <= MOST_DC:
        raise BadValue("found_by", f"A DC is from 1 to {MOST_DC}.")
    if isinstance(found_by, Chance) and not 1 <= found_by.most <= found_by.sides <= MOST_SIDES:
        raise BadValue("found_by", f"A chance is from 1 in {MOST_SIDES} to a certainty.")


def as_played(found_by: int | Chance | None, system: GameSystem) -> int | Chance | None:
    """In a game that has no DCs, one counts as about the chance in 6 that a bare d20 has."""
    if not isinstance(found_by, int) or system.has(Feature.DCS):
        return found_by
    return Chance(max(1, round(D6 * (D20 + 1 - found_by) / D20)))
