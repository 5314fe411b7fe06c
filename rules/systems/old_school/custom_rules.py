"""A custom rule in old-school terms, and those that stand in for rules of privation."""

from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.units import divided_up
from rules.state.custom_rules import (
    MOST_BONUS,
    AnyResult,
    CustomRule,
    Exhaust,
    Hurt,
    RuleCheck,
    StartEffect,
    Whom,
)
from rules.systems.old_school.checks import EDGE_BONUS, as_rolled

STARTING: tuple[str, ...] = ("thirst", "hunger")
_DIE_FOR_A_LEVEL = 4


def adapted(rule: CustomRule) -> CustomRule:
    """Nobody holds a role, so what fell on its holder falls on one member at random."""
    return rule.but(
        whom=Whom.ONE_AT_RANDOM if rule.whom is Whom.ROLE else rule.whom,
        roll=_check(rule.roll) if isinstance(rule.roll, RuleCheck) else rule.roll,
        on_failure=tuple(map(_result, rule.on_failure)),
        on_success=tuple(map(_result, rule.on_success)),
    )


def _check(check: RuleCheck) -> RuleCheck:
    return RuleCheck(
        as_rolled(check.kind),
        group=check.group,
        hindering_tags=check.hindering_tags,
        armor_hinders=check.armor_hinders,
        bonus=_with_edge(check.bonus, check.edge),
    )


def _result(result: AnyResult) -> AnyResult:
    match result:
        case Exhaust(levels, most_levels):
            times = most_levels and divided_up(most_levels, levels)
            return Hurt(DiceSum(levels, _DIE_FOR_A_LEVEL), for_each=True, most_a_day=times)
        case StartEffect(effect):
            bonus = _with_edge(effect.bonus, effect.edge)
            return result.but(effect=effect.but(edge=Edge.NONE, bonus=bonus))
    return result


def _with_edge(bonus: int, edge: Edge) -> int:
    return max(-MOST_BONUS, min(bonus + EDGE_BONUS * edge, MOST_BONUS))
