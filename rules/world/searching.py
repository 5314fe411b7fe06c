"""What it takes for a search to find a hidden location."""

from rules.core.checks import D6, D20
from rules.core.errors import BadValue
from rules.state.custom_rules import MOST_DC, Chance
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature

MOST_SIDES = 100
NO_CHANCE = Chance(0)


def require_findable(found_by: int | Chance | None) -> None:
    if isinstance(found_by, int) and not 1 <= found_by <= MOST_DC:
        raise BadValue("found_by", f"A DC is from 1 to {MOST_DC}.")
    if not isinstance(found_by, Chance) or found_by == NO_CHANCE:
        return
    if not 1 <= found_by.most <= found_by.sides <= MOST_SIDES:
        raise BadValue("found_by", f"A chance is from 1 in {MOST_SIDES} to a certainty.")


def as_played(found_by: int | Chance | None, ruleset: Ruleset) -> int | Chance | None:
    """What a search needs for a location that is `found_by` that, or None if none finds it.

    In a game that has no DCs, one counts as about the chance in 6 that a bare d20 has.
    """
    has_dcs = system_of(ruleset).has(Feature.DCS)
    if found_by is None:
        found_by = ruleset.search_dc if has_dcs else Chance(ruleset.search_in_six)
    if isinstance(found_by, Chance):
        return found_by if found_by.most else None
    return found_by if has_dcs else Chance(max(1, round(D6 * (D20 + 1 - found_by) / D20)))
