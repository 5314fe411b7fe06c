"""What custom rules carry from one day to the next."""

from rules.core import limits
from rules.core.errors import Refused
from rules.core.units import counted
from rules.custom import wages
from rules.party.health import add_effect
from rules.state.custom_rules import When
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def pass_days(party: Party, days: int, ruleset: Ruleset) -> Outcome:
    """Wages build up, and what was caught has begun by the morning after the last of them."""
    outcome = Outcome(wages.earn(party, days) if wages.are_paid(ruleset) else party)
    for member in party.characters:
        if member.coming:
            outcome = outcome.then(_begin_effects, member.number, party.day + days)
    return outcome


def _begin_effects(party: Party, number: int, day: int) -> Outcome:
    member = party.character(number)
    coming = () if member.dead else member.coming
    due = [each.effect for each in coming if each.day <= day]
    later = tuple(each for each in coming if each.day > day)
    outcome = Outcome(party.with_characters(member.but(coming=later)))
    for effect in due[: limits.EFFECTS - len(member.effects)]:
        if not member.has_effect_on(day, effect.name):
            outcome = outcome.then(add_effect, (number,), effect)
    return outcome


def require_no_date_within(party: Party, days: int, ruleset: Ruleset) -> None:
    """Days that are skipped ask no rules, so a date among them would pass unremarked."""
    first = party.day + (When.DAWN in party.today.asked)
    dated = (rule for rule in ruleset.custom_rules if rule.is_on and rule.when is When.DATE)
    within = [rule for rule in dated if first <= rule.date < party.day + days]
    if not within:
        return
    rule = min(within, key=lambda each: each.date)
    until = rule.date - party.day
    way_out = f"Skip {counted(until, 'day')} and play that one" if until else "Play today first"
    raise Refused(f"“{rule.name}” falls on day {rule.date:,}. {way_out}, or turn the rule off.")
