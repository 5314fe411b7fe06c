"""The odds of a campaign's own rules, on Today."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaign.today.words import risks as words
from campaign.web.game import Game
from campaign.words.custom import changes_in_all
from campaign.words.custom_rules import rule_sentence
from campaign.words.phrases import Phrase, phrase
from rules.custom.ready_made import READY_MADE
from rules.day.previews import call_risks
from rules.day.risks import Risk, Risks
from rules.party.tagged import tagged
from rules.state.custom_rules import (
    AnyResult,
    ChangeStores,
    CustomRule,
    PayWages,
    Stuff,
    When,
    Whom,
)
from rules.state.events import Event
from rules.state.events.custom import StoresChanged


@dataclass(frozen=True)
class RuleOdds:
    """`rule` is the first of those that share the line, and `sentences` has them all."""

    rule: CustomRule
    name: str
    odds: Phrase
    is_bad: bool
    sentences: list[Phrase]
    reckonings: list[str]
    gives_water: bool


def read_odds(game: Game, risks: Risks, sure: Sequence[Event]) -> list[RuleOdds]:
    """`sure` has what rules are sure to give or take, which is told by its amount."""
    return list(_lines(game, risks, [each for each in sure if isinstance(each, StoresChanged)]))


def callable_rules(game: Game) -> list[CustomRule]:
    return [e for e in game.ruleset.custom_rules if e.is_on and e.when is When.CALLED]


def read_calls(game: Game) -> Iterator[tuple[CustomRule, Phrase, RuleOdds | None]]:
    """Each rule that the GM can call, with its sentence and the odds of calling it now."""
    for rule in callable_rules(game):
        risks = call_risks(game.planned, rule, game.plan, game.ruleset)
        odds = next(_lines(game, risks, []), None)
        yield rule, rule_sentence(rule, game.party, game.ruleset), odds


def _lines(game: Game, risks: Risks, sure: Sequence[StoresChanged]) -> Iterator[RuleOdds]:
    lines: dict[object, list[Risk]] = defaultdict(list)
    for risk in risks.each:
        if words.chance_of(risk) and (risk.rule.roll or _results(game, risk.rule)):
            lines[_line_of(risk.rule)].append(risk)
    for shared in lines.values():
        rules = list(dict.fromkeys(each.rule for each in shared))
        rule, results = rules[0], [each for e in rules for each in _results(game, e)]
        amounts = [each for each in sure if each.by == rule.named_as]
        is_sure = bool(amounts) and len(amounts) == len(results)
        odds = words.odds(shared, results, len(game.party.active), exact=risks.exact)
        yield RuleOdds(
            rule=rule,
            name=READY_MADE[rule.origin].name if rules[1:] else rule.name,
            odds=phrase(changes_in_all(amounts)) if is_sure else odds,
            is_bad=words.is_harmful(rule),
            sentences=[rule_sentence(each, game.party, game.ruleset) for each in rules],
            reckonings=list(words.reckonings(shared)),
            gives_water=not is_sure and any(map(_gives_water, results)),
        )


def _line_of(rule: CustomRule) -> object:
    """A ready-made rule with a copy for each sky has one line."""
    is_for_a_sky = rule.only_if.skies and rule.whom is Whom.PARTY and not rule.roll
    return (rule.origin, rule.secret) if is_for_a_sky and rule.origin in READY_MADE else rule.number


def _results(game: Game, rule: CustomRule) -> list[AnyResult]:
    """Those that would do something. Wages are under Coming up, with their sum."""

    def counts(result: AnyResult) -> bool:
        if not isinstance(result, ChangeStores):
            return not isinstance(result, PayWages) or rule.when is When.CALLED
        if result.stuff in (Stuff.FOOD, Stuff.WATER) and not game.ruleset.tracks_supplies:
            return False
        return not result.tag or bool(tagged(game.party.gear_at_hand, (result.tag,)))

    return list(filter(counts, words.at_stake(rule)))


def _gives_water(result: AnyResult) -> bool:
    return isinstance(result, ChangeStores) and result.gives_water
