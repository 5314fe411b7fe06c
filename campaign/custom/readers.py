"""A campaign's custom rules as they are listed, and one as it is being written."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from django.db.models import QuerySet

from campaign.custom.words.names import named
from campaign.custom.words.odds import odds_of
from campaign.models import Entry
from campaign.web.game import Game
from campaign.words.custom_rules import rule_sentence
from campaign.words.phrases import Phrase
from rules.core.errors import Refused
from rules.custom.book import has_the_like
from rules.custom.doubts import Doubt, doubts_about
from rules.custom.holdings import Holdings
from rules.custom.ready_made import READY_MADE, ReadyMade, has_copy, on_offer
from rules.day.called import CalledCheck, as_a_rule
from rules.day.previews import preview
from rules.state.custom_rules import CustomRule
from rules.world.prepared import World

_CHECKS_LOOKED_AT, _CHECKS_OFFERED = 20, 3


@dataclass(frozen=True)
class Listed:
    rule: CustomRule
    sentence: Phrase
    doubts: list[Doubt]
    next_day: int | None = None
    odds: Sequence[Phrase] = ()


def holdings_of(game: Game) -> Holdings:
    world = World(game.atlas, tuple(game.tables))
    return Holdings(game.party, game.ruleset, world, caves=bool(game.caves))


def read_rules(game: Game) -> list[Listed]:
    has = holdings_of(game)
    return [
        Listed(
            rule,
            rule_sentence(rule, game.party, game.ruleset),
            doubts_about(rule, has),
            next_day=rule.next_day(game.party.day) if rule.every > 1 else None,
        )
        for rule in game.ruleset.custom_rules
    ]


def read_draft(game: Game, rule: CustomRule, has: Holdings) -> Listed:
    """As if it were on. A plan that cannot be carried out has no odds."""
    party, odds = game.party, list[Phrase]()
    if not (rule.number and rule.is_on):
        rule = rule.but(since=party.day)
    if party.active:
        with suppress(Refused):
            foreseen = preview(party, game.plan, rule, game.ruleset, has.world)
            odds += odds_of(rule, foreseen, party.day, game.plan.kind)
    sentence = rule_sentence(rule, party, game.ruleset)
    return Listed(rule, sentence, doubts_about(rule, has), odds=odds)


def read_in_force(game: Game) -> list[tuple[CustomRule, Phrase]]:
    """Those that are on, and that the viewer may know of."""
    for_players = game.seat is not None
    return [
        (rule, rule_sentence(rule, game.party, game.ruleset, for_players=for_players))
        for rule in game.ruleset.custom_rules
        if rule.is_on and not (for_players and rule.secret)
    ]


def read_ready_made(game: Game) -> list[tuple[ReadyMade, list[Phrase], list[str]]]:
    """Those that the campaign has no copy of, each with its sentences and what comes with it."""
    return [
        (
            ready,
            [rule_sentence(rule, game.party, game.ruleset) for rule in ready.rules],
            [READY_MADE[key].name for key in ready.brings],
        )
        for ready in on_offer(game.ruleset).values()
        if not has_copy(game.ruleset, ready.key)
    ]


def read_called_checks(game: Game) -> list[tuple[int, str, Phrase]]:
    """The latest that are not rules yet, each with its entry's number and its name."""
    entries = _called(game).reverse().values_list("number", "inputs__call")[:_CHECKS_LOOKED_AT]
    numbers: dict[CustomRule, int] = {}
    for number, call in entries:
        numbers.setdefault(rule_from(game, msgspec.convert(call, CalledCheck)), number)
    return [
        (number, rule.name, rule_sentence(rule, game.party, game.ruleset))
        for rule, number in numbers.items()
        if not has_the_like(game.ruleset, rule)
    ][:_CHECKS_OFFERED]


def called_at(game: Game, number: int) -> CalledCheck:
    call = _called(game).filter(number=number).values_list("inputs__call", flat=True).first()
    if call is None:
        raise Refused("That check is no longer in the journal.")
    return msgspec.convert(call, CalledCheck)


def rule_from(game: Game, call: CalledCheck) -> CustomRule:
    return named(game.system.custom_rules.adapted(as_a_rule(call, game.party)), game.ruleset)


def _called(game: Game) -> QuerySet[Entry]:
    return game.campaign.entries.standing().filter(is_step=True, inputs__step="check")
