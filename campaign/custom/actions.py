"""Writing, switching and ordering custom rules. None of it is in the journal."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from campaign.models import Campaign
from rules.core.errors import Refused
from rules.custom import book, ready_made
from rules.state.custom_rules import CustomRule
from rules.state.ruleset import Ruleset

Inputs = ParamSpec("Inputs")


class ChangedMeanwhile(Refused):
    def __init__(self, rule: CustomRule) -> None:
        super().__init__("Meanwhile this rule became:")
        self.rule = rule


def change(
    campaign: Campaign,
    revise: Callable[Concatenate[Ruleset, Inputs], Ruleset],
    /,
    *args: Inputs.args,
    **kwargs: Inputs.kwargs,
) -> None:
    """Rules that `revise` adds get numbers that the campaign has never given out.

    Dice are keyed by a rule's number, so a new rule must not take that of a deleted one.
    """
    had = {rule.number for rule in campaign.ruleset.custom_rules}
    campaign.next_number = max(campaign.next_number, max(had, default=0) + 1)
    revised = revise(campaign.ruleset, *args, **kwargs)
    rules = (
        rule if rule.number in had else rule.but(number=campaign.take_number())
        for rule in revised.custom_rules
    )
    campaign.ruleset = revised.but(custom_rules=tuple(rules))


def save_rule(campaign: Campaign, drawn: CustomRule, written: CustomRule, day: int) -> None:
    """Only what differs from the rule as it was `drawn`. One that is gone is added anew."""
    now = next((e for e in campaign.ruleset.custom_rules if e.number == drawn.number), None)
    if now is None:
        return change(campaign, book.with_rule, written.but(number=0, since=day))
    mine, theirs = written.differences_from(drawn), now.differences_from(drawn)
    if any(mine[part] != theirs[part] for part in mine.keys() & theirs.keys()):
        raise ChangedMeanwhile(now)
    return change(campaign, book.with_rule, now.but(**{e: getattr(written, e) for e in mine}))


def keep_check(campaign: Campaign, rule: CustomRule, day: int) -> None:
    if book.has_the_like(campaign.ruleset, rule):
        raise Refused("That check is a rule already.")
    change(campaign, book.with_rule, rule.but(since=day))


def turn_on_ready_made(campaign: Campaign, key: str, day: int) -> None:
    change(campaign, ready_made.turn_on, key, day)
