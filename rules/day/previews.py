"""What a rule would do, shown while it is being written."""

from rules.core.value import Value, Who
from rules.custom.asking import spared_from
from rules.custom.conditions import meant, unmet
from rules.custom.occasion import Occasion
from rules.custom.sparing import Sparing
from rules.day.called import ask_now
from rules.day.outlook import as_planned
from rules.day.phases import Day, circumstances
from rules.day.risks import Risks, day_risks, risks_of_asking
from rules.state.custom_rules import Conditions, CustomRule, When
from rules.state.left_behind import underground
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.world.prepared import UNCHARTED, World


class Preview(Value, frozen=True):
    """`today` is for the rest of the day as planned or, if the GM calls the rule, for calling it.

    `whenever` is for its being asked once, on a day when it holds. `unmet` has the conditions of
    the day that do not hold now, by their fields' names.
    """

    today: Risks
    whenever: Risks
    unmet: tuple[str, ...]
    spared: tuple[tuple[Who, Sparing], ...]


def preview(
    party: Party, plan: Plan, rule: CustomRule, ruleset: Ruleset, world: World = UNCHARTED
) -> Preview:
    """As if it were on, in the place of the rule with its number or else last.

    Those who are underground are taken to stay there tonight.
    """
    rule = rule.but(is_on=True)
    rules = {each.number: each for each in (*ruleset.custom_rules, rule)}
    ruleset = ruleset.but(custom_rules=tuple(rules.values()))
    party = party.with_today(staying_apart=True) if underground(party) else party
    planned = as_planned(party, plan, ruleset, world.atlas)
    if rule.when is When.CALLED:
        today = call_risks(planned, rule, plan, ruleset)
    else:
        today = day_risks(party, plan, ruleset, world)
        today = today.but(each=tuple(each for each in today.each if each.rule == rule))
    members = meant(planned, rule, Occasion(rule.when, "", circumstances(planned, plan, ruleset)))
    how = spared_from(planned, members, rule).how
    return Preview(
        today=today,
        whenever=call_risks(planned, rule.but(only_if=Conditions()), plan, ruleset),
        unmet=tuple(unmet(planned, rule.only_if, plan.evening, ruleset)),
        spared=tuple((each.who, how[each.number]) for each in members if each.number in how),
    )


def call_risks(party: Party, rule: CustomRule, plan: Plan, ruleset: Ruleset) -> Risks:
    """Of asking the rule now."""
    return risks_of_asking(rule, lambda dice: ask_now(party, rule, Day(plan, ruleset, dice)).events)
