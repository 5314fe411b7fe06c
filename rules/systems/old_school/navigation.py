"""Nobody navigates. The ground has its chance of losing the party."""

from rules.core.checks import Check, Method
from rules.core.dice import Purpose
from rules.state.choices import Role
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.systems.old_school.checks import in_six


def difficulty(party: Party, leg: Leg, ruleset: Ruleset) -> int | None:
    is_unmarked = leg.out_of_sight if leg.is_off_the_ground else not leg.road
    if leg.known_way or not is_unmarked:
        return None
    return ruleset.terrain(leg.terrain).lost_in_six or None


def check(party: Party, leg: Leg, difficulty: int, purpose: Purpose, ruleset: Ruleset) -> Check:
    return in_six(difficulty, purpose, Method.RISK)


def roles(party: Party, leg: Leg, ruleset: Ruleset) -> dict[int, Role]:
    return {}


def require_a_navigator(party: Party, met: Leg, planned: Leg, ruleset: Ruleset) -> None:
    """None is needed."""


def with_a_navigator(party: Party, leg: Leg, ruleset: Ruleset) -> Leg:
    return leg


def track_check(party: Party, leg: Leg, quarry_face: int, ruleset: Ruleset) -> Check | None:
    return None
