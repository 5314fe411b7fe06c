"""Searching a hex for its hidden locations."""

from rules.core.errors import BadValue
from rules.state.custom_rules import MOST_DC, Chance

MOST_SIDES = 100


def require_findable(found_by: int | Chance | None) -> None:
    if isinstance(found_by, int) and not 1 <= found_by <= MOST_DC:
        raise BadValue("found_by", f"A DC is from 1 to {MOST_DC}.")
    if isinstance(found_by, Chance) and not 1 <= found_by.most <= found_by.sides <= MOST_SIDES:
        raise BadValue("found_by", f"A chance is from 1 in {MOST_SIDES} to a certainty.")
