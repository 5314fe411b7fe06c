"""Asking the campaign's rules at one moment. Each is asked once, and none sets off another."""

from collections.abc import Iterable, Sequence

from rules.core.dice import Dice, DiceScope, Purpose
from rules.custom.conditions import touched
from rules.custom.fallout import Fallout
from rules.custom.occasion import Occasion
from rules.custom.results import befall
from rules.custom.rolling import roll_for
from rules.custom.sparing import Spared, spare, spare_as_one
from rules.state.character import Character
from rules.state.custom_rules import AnyResult, CustomRule, Exhaust, Hurt, StartEffect, When, Whom
from rules.state.events import Event
from rules.state.events.custom import DateCame, MemberPicked, RuleAsked
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def rules_at(when: When, day: int, ruleset: Ruleset) -> list[CustomRule]:
    """Those that are on and due, in the campaign's order."""
    return [
        rule
        for rule in ruleset.custom_rules
        if rule.is_on and rule.when.moment is when and rule.next_day(day) == day
    ]


def ask_all(
    party: Party, rules: Sequence[CustomRule], occasion: Occasion, ruleset: Ruleset, dice: Dice
) -> Outcome:
    outcome = Outcome(party)
    for rule in rules:
        outcome = outcome.then(ask, rule, occasion, ruleset, dice)
    return outcome


def ask(
    party: Party, rule: CustomRule, occasion: Occasion, ruleset: Ruleset, dice: Dice
) -> Outcome:
    """It never refuses: what a limit or an empty store does not allow is left undone."""
    outcome = Outcome(party, (DateCame(rule.named_as),) if rule.when is When.DATE else ())
    members = touched(party, rule, occasion, ruleset)
    if not members:
        return outcome
    place = f"{occasion.place} rule {rule.number}"
    scope = DiceScope(dice, party.day, place)
    if rule.whom is Whom.ONE_AT_RANDOM and len(members) > 1:
        face = scope.one(Purpose.PICK, len(members))
        members = [members[face.value - 1]]
        outcome = outcome.noting(MemberPicked(rule.named_as, members[0].who, face))
    if done := _have_had_the_most(party, rule):
        members = [each for each in members if each.number not in done]
    spared = spared_from(party, members, rule)
    outcome = outcome.followed_by(spared.outcome)
    day = occasion.first_day(party.day)
    exposed = [e for e in members if e.number not in spared.how and not _is_immune(e, rule, day)]
    if not exposed:
        return outcome
    asked = roll_for(outcome.party, rule, exposed, occasion.when, ruleset, scope)
    outcome = outcome.noting(asked)
    passed = tuple(who for who in asked.who if who not in asked.failed)
    fates = (("failure", asked.failed, rule.on_failure), ("success", passed, rule.on_success))
    for fate, whom, results in fates:
        if not whom:
            continue
        numbers = tuple(who.number for who in whom)
        outcome = outcome.but(party=_with_hurts_counted(outcome.party, rule, numbers, results))
        for nth, result in enumerate(results):
            fallout = Fallout(rule, numbers, occasion, ruleset, dice, f"{place} {fate} {nth}")
            outcome = outcome.then(befall, result, fallout)
    return outcome


def times_asked(events: Iterable[Event]) -> int:
    """Once for each member that a rule touched, which is a measure of the work."""
    return sum(len(each.who) for each in events if isinstance(each, RuleAsked))


def spared_from(party: Party, members: Sequence[Character], rule: CustomRule) -> Spared:
    return (spare_as_one if rule.whom is Whom.PARTY else spare)(party, members, rule.unless)


def _have_had_the_most(party: Party, rule: CustomRule) -> set[int]:
    today, numbers = party.today, set[int]()
    for result in rule.results:
        if isinstance(result, Exhaust | Hurt) and result.most_a_day:
            counts = today.hurts_from_rules if isinstance(result, Hurt) else today.levels_from_rules
            had = counts.get(rule.number, {})
            numbers.update(number for number in had if had[number] >= result.most_a_day)
    return numbers


def _with_hurts_counted(
    party: Party, rule: CustomRule, numbers: Sequence[int], results: Sequence[AnyResult]
) -> Party:
    """Only where there is a most for a day."""
    if not any(isinstance(each, Hurt) and each.most_a_day for each in results):
        return party
    counts = party.today.hurts_from_rules
    had = counts.get(rule.number, {})
    now = had | {number: had.get(number, 0) + 1 for number in numbers}
    return party.with_today(hurts_from_rules=counts | {rule.number: now})


def _is_immune(member: Character, rule: CustomRule, day: int) -> bool:
    """Nobody rolls against catching what they have."""
    return bool(rule.results) and all(
        isinstance(each, StartEffect) and member.has_effect_on(day, each.effect.name)
        for each in rule.results
    )
