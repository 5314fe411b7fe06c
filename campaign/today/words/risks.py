"""The odds of a campaign's own rules, in a line for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from campaign.words import checks
from campaign.words.checks import percent
from campaign.words.lines import doing, names
from campaign.words.phrases import Phrase, bold, joined, phrase
from campaign.words.rule_results import MembersResult, result_words
from rules.core.dice import DiceSum
from rules.core.units import listed
from rules.core.value import Who
from rules.day.risks import Risk
from rules.state import custom_rules as kinds
from rules.state.custom_rules import AnyResult, Change, CustomRule, RuleCheck, Whom

_MOST_GROUPS = 3
_FEWEST_FOR_EVERYONE = 3


def chance_of(risk: Risk) -> Fraction:
    """That the rule comes to something: a failure, unless only a success does anything."""
    return risk.passes if risk.rule.is_hoped_for else risk.fails


def at_stake(rule: CustomRule) -> tuple[AnyResult, ...]:
    return rule.on_success if rule.is_hoped_for else rule.on_failure


def is_harmful(rule: CustomRule) -> bool:
    is_a_failure = isinstance(rule.roll, RuleCheck) and not rule.is_hoped_for
    return is_a_failure or any(map(_is_a_loss, at_stake(rule)))


def odds(
    risks: Sequence[Risk], results: Sequence[AnyResult], members: int, *, exact: bool
) -> Phrase:
    """Such as "to catch Fever: Ash and Bryn 50%, Cora 45%", or "33% that food spoils"."""
    own = [_briefly(each) for each in results if isinstance(each, MembersResult)]
    if risks[0].who is None:
        chance = min(Fraction(1), sum(map(chance_of, risks), Fraction(0)))
        what = _befalls_all(risks[0].rule, own, results)
        return (
            phrase(what)
            if chance == 1
            else phrase(_figure(percent(chance), exact), f" that {what}")
        )
    shared = listed(_befalls_the_party(risks[0].rule, each) for each in results)
    if all(chance_of(each) == 1 for each in risks):
        people = tuple(each.who for each in risks if each.who)
        deeds = (listed(result_words(e, plural=plural) for e in own) for plural in (False, True))
        return phrase(doing(people, *deeds) if own else shared)
    aim = listed(result_words(each, plural=True) for each in own)
    aim = aim or ("fail" if isinstance(risks[0].rule.roll, RuleCheck) else "set it off")
    if not own and results:
        aim += f", so that {shared}"
    return phrase(f"chance to {aim}, ", _by_member(risks, members, exact))


def reckonings(risks: Sequence[Risk]) -> Iterator[str]:
    """Each member's first check, and what all of theirs come to."""
    for risk in risks:
        if risk.check:
            fate = "succeed" if risk.rule.is_hoped_for else "fail"
            rolls = f" at least once in up to {risk.times} rolls" if risk.times > 1 else ""
            unsure = f", with {percent(risk.asked)} that it is rolled" if risk.asked < 1 else ""
            total = f"Chance to {fate}{rolls}: {percent(chance_of(risk))}{unsure}."
            is_of_many = risk.who is None and risk.rule.whom is not Whom.PARTY
            yield total if is_of_many else f"{checks.foreseen(risk.check)} {total}"


def _is_a_loss(result: AnyResult) -> bool:
    if isinstance(result, kinds.ChangeStores):
        return result.change is not Change.GAIN
    return isinstance(result, kinds.Exhaust | kinds.Hurt | kinds.LoseHours)


def _briefly(result: AnyResult) -> AnyResult:
    is_an_effect = isinstance(result, kinds.StartEffect)
    return result.but(after=DiceSum(), days=None) if is_an_effect else result


def _befalls_all(rule: CustomRule, own: Sequence[AnyResult], results: Sequence[AnyResult]) -> str:
    who = "someone" if rule.whom is Whom.ONE_AT_RANDOM else "everyone"
    theirs = [f"{who} {listed(map(result_words, own))}"] if own else []
    shared = (_befalls_the_party(rule, e) for e in results if not isinstance(e, MembersResult))
    fallback = "the check fails" if isinstance(rule.roll, RuleCheck) else "it comes up"
    return listed(dict.fromkeys([*theirs, *shared])) or fallback


def _befalls_the_party(rule: CustomRule, result: AnyResult) -> str:
    if isinstance(result, kinds.ChangeStores):
        what = result.thing or result.stuff.words
        if result.change is Change.SPOIL:
            return f"some {what} spoils"
        return f"the party {result.change.words}s {what}"
    if isinstance(result, kinds.StopTheDay):
        return result_words(kinds.StopTheDay(), stops=rule.when.can_stop_the_day)
    return result_words(result)


def _by_member(risks: Sequence[Risk], members: int, exact: bool) -> Phrase:
    """The worst first."""
    groups: dict[str, list[Who]] = defaultdict(list)
    for risk in sorted(risks, key=chance_of, reverse=True):
        groups[percent(chance_of(risk))] += [risk.who] if risk.who else []
    (most, worst), *lesser = groups.items()
    if len(worst) == members >= _FEWEST_FOR_EVERYONE:
        return phrase(_figure(most, exact), " each")
    if len(groups) > _MOST_GROUPS:
        others = f"{lesser[-1][0]} to {lesser[0][0]} for {len(risks) - len(worst)} others"
        return phrase(_figure(most, exact), f" for {names(worst)}, {others}")
    shares = (phrase(bold(chance), f" for {names(who)}") for chance, who in lesser)
    return joined((phrase(_figure(most, exact), f" for {names(worst)}"), *shares), ", ")


def _figure(chance: str, exact: bool) -> Phrase:
    """One that is "over 99%" is vague enough."""
    return phrase("about " if chance[0].isdigit() and not exact else "", bold(chance))
