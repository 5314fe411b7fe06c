"""Changes to a campaign's list of custom rules."""

from rules.core import limits
from rules.core.errors import Refused
from rules.custom.soundness import require_sound
from rules.state.custom_rules import CustomRule
from rules.state.party import find
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of


def numbered(ruleset: Ruleset, number: int) -> CustomRule:
    return find(ruleset.custom_rules, number, "That rule has been deleted.")


def with_rule(ruleset: Ruleset, rule: CustomRule) -> Ruleset:
    """In place of the one with its number, or else last."""
    require_sound(rule)
    rule = system_of(ruleset).custom_rules.adapted(rule)
    by_number = {each.number: each for each in (*ruleset.custom_rules, rule)}
    if len(by_number) > limits.CUSTOM_RULES:
        raise Refused(
            f"A campaign can have at most {limits.CUSTOM_RULES} custom rules. Delete one first."
        )
    return ruleset.but(custom_rules=tuple(by_number.values()))


def without(ruleset: Ruleset, number: int) -> Ruleset:
    gone = numbered(ruleset, number)
    return ruleset.but(custom_rules=tuple(e for e in ruleset.custom_rules if e is not gone))


def switched(ruleset: Ruleset, number: int, is_on: bool, day: int) -> Ruleset:
    """A rule counts its days from when it was turned on."""
    rule = numbered(ruleset, number)
    since = day if is_on and not rule.is_on else rule.since
    return with_rule(ruleset, rule.but(is_on=is_on, since=since))


def shown(ruleset: Ruleset, number: int) -> Ruleset:
    return with_rule(ruleset, numbered(ruleset, number).but(secret=False))


def moved(ruleset: Ruleset, number: int, places: int) -> Ruleset:
    rule, rules = numbered(ruleset, number), list(ruleset.custom_rules)
    place = max(0, rules.index(rule) + places)
    rules.remove(rule)
    rules.insert(place, rule)
    return ruleset.but(custom_rules=tuple(rules))


def has_the_like(ruleset: Ruleset, rule: CustomRule) -> bool:
    """Whether some rule is the same but for its number, and when it was turned on or off."""
    return any(
        each.but(number=rule.number, since=rule.since, is_on=rule.is_on) == rule
        for each in ruleset.custom_rules
    )
