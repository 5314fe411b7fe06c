"""What custom rules are sure to give or take before the meal, so that the outlook can count it."""

from rules.custom.asking import ask_all, rules_at
from rules.day.branching import KindDice
from rules.day.phases import Day
from rules.state.custom_rules import ChangeStores, CustomRule, LoseHours, When
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset


def counted_on(party: Party, plan: Plan, ruleset: Ruleset, when: When) -> Outcome:
    """`party` is as the plan has it then, with no weather if that is yet to be rolled."""
    if not ruleset.custom_rules or party.today.is_past(when):
        return Outcome(party)
    sure = [
        rule.but(on_failure=amounts)
        for rule in rules_at(when, party.day, ruleset)
        if (amounts := _fixed_amounts(rule))
        and (party.today.weather or not rule.only_if.are_of_the_weather)
    ]
    day = Day(plan, ruleset, KindDice())
    return ask_all(party, sure, day.occasion(party, when, when.words), ruleset, day.dice)


def _fixed_amounts(rule: CustomRule) -> tuple[ChangeStores | LoseHours, ...]:
    """Only the hours that are lost at dawn come out of the leg."""
    results = () if rule.roll else rule.on_failure
    amounts = (e for e in results if isinstance(e, ChangeStores | LoseHours) and not e.dice.count)
    return tuple(e for e in amounts if isinstance(e, ChangeStores) or rule.when.moment is When.DAWN)
