"""A custom rule as a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.words.phrases import Phrase, any_of, bold, joined, phrase, series
from campaign.words.rule_conditions import occasion
from campaign.words.rule_results import MembersResult, result_terms, result_words
from campaign.words.rule_subjects import Asked
from rules.core.abilities import MORALE
from rules.core.units import signed
from rules.state.custom_rules import AnyResult, Chance, CustomRule, RuleCheck, Whom
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature

_THE_PARTY = "the party "


def rule_sentence(
    rule: CustomRule, party: Party, ruleset: Ruleset, *, for_players: bool = False
) -> Phrase:
    """Such as "Each hour of travel in freezing weather, everyone without warm clothing makes a
    DC 10 Constitution save or gains a level of exhaustion." A long rule takes several.

    Players are told no hidden DC, table's name or note for the GM.
    """
    first, *rest = _Wording(rule, Asked(rule, party), ruleset, for_players).clauses()
    clauses = (phrase(occasion(rule, ruleset), ", ", first), *rest)
    return joined(each.as_a_sentence() for each in clauses)


def roll_words(roll: RuleCheck | Chance, ruleset: Ruleset, *, for_players: bool = False) -> str:
    """Such as "DC 10 Constitution save", "save against death at −2" or "2-in-6 chance"."""
    if isinstance(roll, Chance):
        return (
            f"{roll.most}% chance" if roll.sides == 100 else f"{roll.most}-in-{roll.sides} chance"
        )
    if not system_of(ruleset).has(Feature.DCS):
        return roll.kind.words + (f" at {signed(roll.bonus)}" if roll.bonus else "")
    return roll.kind.label if for_players and roll.hides_dc else f"DC {roll.dc} {roll.kind.label}"


def hindrance(ruleset: Ruleset) -> str:
    """What a tag or armor that hinders a check gives."""
    penalty = system_of(ruleset).checks.EDGE_BONUS
    return signed(-penalty) if penalty else "disadvantage"


@dataclass(frozen=True)
class _Wording:
    rule: CustomRule
    who: Asked
    ruleset: Ruleset
    for_players: bool

    def clauses(self) -> Iterator[Phrase]:
        roll = self.rule.roll
        if isinstance(roll, RuleCheck):
            yield from self._check(roll)
        elif roll:
            yield from self._chance(roll)
        else:
            yield self._certainty()

    def _check(self, check: RuleCheck) -> Iterator[Phrase]:
        failure, success = self.rule.on_failure, self.rule.on_success
        edge = f" with {check.edge.name.lower()}" if check.edge else ""
        group = " as a group" if check.group else ""
        if self.rule.whom is Whom.PARTY and not check.group:
            group = ", rolled by whoever is best at it"
        makes = phrase(self.who.subject(), " makes ", self._roll(check), edge, group)
        if self._are_their_own(failure) and not success and not check.group:
            yield phrase(makes, " or ", self._results(failure))
        else:
            yield makes
            yield from self._after(check, failure, "on a failure, ", "if anyone fails, ")
            yield from self._after(check, success, "on a success, ", "if anyone succeeds, ")
        if check.rise:
            by = "" if self.for_players and check.hides_dc else f" by {check.rise}"
            yield phrase(f"the DC rises{by} with each hour of travel after the day’s first")
        armor = ["medium or heavy armor"] if check.armor_hinders else []
        if hindrances := any_of([*check.hindering_tags, *armor]):
            yield phrase("having ", hindrances, f" gives {hindrance(self.ruleset)}")
        if check.kind == MORALE:
            yield phrase("those who have no morale are not asked")

    def _after(
        self, check: RuleCheck, results: tuple[AnyResult, ...], for_each: str, for_any: str
    ) -> Iterator[Phrase]:
        """What befalls the party does so once, however many have rolled."""
        whom = self.rule.whom
        is_one_member = whom is Whom.NAMED and len(self.rule.named) == 1
        is_one_roll = check.group or is_one_member or whom in (Whom.PARTY, Whom.ONE_AT_RANDOM)
        if results:
            own, _ = _parted(results)
            yield phrase(for_each if own or is_one_roll else for_any, self._outcome(results))

    def _chance(self, chance: Chance) -> Iterator[Phrase]:
        failure, odds = self.rule.on_failure, self._roll(chance)
        if not self.rule.results:
            yield phrase(self.who.subject(), " rolls for ", odds)
        elif self._are_their_own(failure):
            yield phrase(self.who.subject(), " has ", odds, " to ", self._results(failure, True))
        elif self.rule.whom is Whom.PARTY and not self.who.is_qualified:
            yield phrase("there is ", odds, " that ", self._outcome(failure))
        else:
            yield phrase(self.who.subject(), " runs ", odds, " that ", self._outcome(failure))
        if self.rule.on_success:
            yield phrase("otherwise, ", self._outcome(self.rule.on_success))

    def _certainty(self) -> Phrase:
        rule = self.rule
        own, shared = _parted(rule.on_failure)
        if own and rule.whom is not Whom.PARTY:
            theirs = phrase(self.who.subject(), " ", self._results(own))
            return joined((theirs, self._results(shared)), ", and ")
        if rule.unless.uses_up and not rule.on_failure:
            return phrase(self.who.described(), self.who.using_up())
        if rule.unless.uses_up:
            return phrase(self.who.subject(), " ", self._outcome(rule.on_failure))
        if rule.whom in (Whom.EVERYONE, Whom.PARTY) and not self.who.is_qualified:
            return self._outcome(rule.on_failure)
        if rule.whom is Whom.PARTY:
            return phrase(self.who.provisos(), ", ", self._outcome(rule.on_failure))
        if rule.whom is Whom.ONE_AT_RANDOM:
            return phrase(self.who.subject(), " is picked, and ", self._outcome(rule.on_failure))
        there = phrase("if ", bold(self.who.names()[1]), self.who.restrictions(), " is there, ")
        return phrase(there, self._outcome(rule.on_failure))

    def _roll(self, roll: RuleCheck | Chance) -> Phrase:
        words = roll_words(roll, self.ruleset, for_players=self.for_players)
        takes_an = words.startswith((*"AEIOU8", "11-", "11%", "18-", "18%"))
        return phrase("an " if takes_an else "a ", bold(words))

    @property
    def _falls_on_all(self) -> bool:
        rule = self.rule
        is_sure = not (rule.roll or self.who.is_qualified)
        return rule.whom is Whom.PARTY or (rule.whom is Whom.EVERYONE and is_sure)

    def _are_their_own(self, results: tuple[AnyResult, ...]) -> bool:
        """Whether the results can follow the rule's subject, with none of their own."""
        own, shared = _parted(results)
        return bool(own) and not shared and self.rule.whom is not Whom.PARTY

    def _outcome(self, results: tuple[AnyResult, ...]) -> Phrase:
        own, shared = _parted(results)
        as_one = self.rule.whom is Whom.PARTY
        theirs = self._results(own, plural=not as_one)
        theirs = theirs and phrase("everyone " if as_one else "they ", theirs)
        return joined((theirs, self._results(shared)), ", and ") or phrase("nothing happens")

    def _results(self, results: tuple[AnyResult, ...], plural: bool = False) -> Phrase:
        phrases, last = [], ""
        for result in results:
            words = result_words(
                result,
                plural=plural,
                for_players=self.for_players,
                each="member" if self._falls_on_all else "of them",
                stops=self.rule.when.can_stop_the_day,
            )
            words, last = (
                words.removeprefix(_THE_PARTY if last.startswith(_THE_PARTY) else ""),
                words,
            )
            terms = result_terms(result)
            phrases.append(phrase(bold(words), terms and f" ({terms})"))
        return series(phrases)


def _parted(results: tuple[AnyResult, ...]) -> tuple[tuple[AnyResult, ...], tuple[AnyResult, ...]]:
    """Those that befall a member, and those that befall the party."""
    own = tuple(each for each in results if isinstance(each, MembersResult))
    return own, tuple(each for each in results if each not in own)
