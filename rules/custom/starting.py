"""The custom rules that a game system starts with, and what a change of system does to all."""

from rules.custom.ready_made import READY_MADE, turn_on
from rules.state.custom_rules import CustomRule
from rules.state.ruleset import Preset, Ruleset
from rules.systems.games import SYSTEMS, system_of
from rules.systems.system import GameSystem


def with_starting_rules(ruleset: Ruleset, day: int = 1) -> Ruleset:
    for key in system_of(ruleset).custom_rules.STARTING:
        ruleset = turn_on(ruleset, key, day)
    return ruleset


def after_a_switch(ruleset: Ruleset, former: Preset) -> Ruleset:
    """The `former` preset's starting rules go, the present one's come, and the rest are adapted."""
    old, new = SYSTEMS[former], system_of(ruleset)
    if old is new:
        return ruleset
    # Those that go are still there to keep their numbers from being given again.
    rules = with_starting_rules(ruleset).custom_rules
    kept = (rule for rule in rules if rule.origin not in old.custom_rules.STARTING)
    adapted = (new.custom_rules.adapted(_as_first_written(rule, old)) for rule in kept)
    return ruleset.but(custom_rules=tuple(adapted))


def _as_first_written(rule: CustomRule, system: GameSystem) -> CustomRule:
    """A ready-made rule gets back what the system took from it, unless the GM has changed it."""
    if rule.origin not in READY_MADE:
        return rule
    for original in READY_MADE[rule.origin].rules:
        restored = rule.but(
            roll=original.roll, on_failure=original.on_failure, on_success=original.on_success
        )
        if system.custom_rules.adapted(restored) == rule:
            return restored
    return rule
