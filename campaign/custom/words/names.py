"""The name of a rule that was given none."""

from django.utils.text import capfirst

from campaign.words.custom_rules import roll_words
from campaign.words.rule_conditions import MOMENTS, circumstances
from rules.core import limits
from rules.core.units import listed
from rules.state import custom_rules as kinds
from rules.state.custom_rules import AnyResult, Change, CustomRule, RuleCheck, When
from rules.state.ruleset import Ruleset

_NOUNS = {
    kinds.Exhaust: "exhaustion",
    kinds.Hurt: "damage",
    kinds.Heal: "healing",
    kinds.LoseHours: "a delay",
    kinds.PayWages: "wages",
    kinds.RollOnTable: "a roll on a table",
    kinds.StopTheDay: "a stop",
}
_CHANGES = {Change.GAIN: "more", Change.LOSE: "lost", Change.SPOIL: "spoiled"}


def named(rule: CustomRule, ruleset: Ruleset) -> CustomRule:
    return rule.but(name=rule.name or name_for(rule, ruleset))


def name_for(rule: CustomRule, ruleset: Ruleset) -> str:
    """Such as "Fever in swamp". Players may read it, so it has no note or hidden DC."""
    is_a_bare_roll = isinstance(rule.roll, RuleCheck) or not rule.results
    if rule.when is When.CALLED and rule.roll and is_a_bare_roll:
        return capfirst(roll_words(rule.roll, ruleset, for_players=True))
    what = _noun(rule.results[0]) if rule.results else listed(rule.unless.uses_up) or "a rule"
    when = f"on day {rule.date:,}" if rule.when is When.DATE else MOMENTS[rule.when]
    where = next((each.text for each in circumstances(rule.only_if, ruleset)), when)
    name = f"{what} {where}" if len(what + where) < limits.NAME_LENGTH else what
    return capfirst(name)[: limits.NAME_LENGTH].strip()


def _noun(result: AnyResult) -> str:
    match result:
        case kinds.StartEffect(effect):
            return effect.name
        case kinds.EndEffects(names):
            return f"an end to {listed(names, 'or')}"
        case kinds.ChangeStores(change, stuff):
            return f"{_CHANGES[change]} {result.thing or stuff.words}"
    return _NOUNS[type(result)]
