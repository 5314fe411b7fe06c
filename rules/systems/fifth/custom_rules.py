"""A custom rule in the terms of 5e."""

from rules.state.custom_rules import MOST_DC, CustomRule, RuleCheck
from rules.systems.fifth.checks import as_rolled

STARTING: tuple[str, ...] = ()


def adapted(rule: CustomRule) -> CustomRule:
    """A plus to the roll becomes as much off the DC."""
    if not isinstance(check := rule.roll, RuleCheck):
        return rule
    dc = max(1, min(check.dc - check.bonus, MOST_DC)) if check.bonus else check.dc
    return rule.but(roll=check.but(kind=as_rolled(check.kind), dc=dc, bonus=0))
