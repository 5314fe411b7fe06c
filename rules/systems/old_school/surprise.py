"""Nobody's alertness or stealth counts."""

from collections.abc import Sequence

from rules.core.checks import Check
from rules.state.character import Character
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset


def leg_sentry(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    return None


def camp_sentry(
    party: Party, awake: Sequence[Character], ruleset: Ruleset, *, night: bool
) -> Check | None:
    return None


def stealth_checks(party: Party, leg: Leg, ruleset: Ruleset) -> list[Check]:
    return []
