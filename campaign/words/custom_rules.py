"""A custom rule as a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.words.phrases import Phrase, any_of, bold, joined, phrase, series
from campaign.words.rule_conditions import occasion
from campaign.words.rule_results import MembersResult, result_terms, result_words
from rules.core.units import counted, listed
from rules.state.choices import Role
from rules.state.custom_rules import AnyResult, Chance, CustomRule, RuleCheck, Whom
from rules.state.party import Party
from rules.state.ruleset import Ruleset

__all__ = ["result_words", "roll_words", "rule_sentence"]

# As all who are asked, and as any one of them.
_GROUPS = {
    Whom.EVERYONE: ("everyone", "anyone"),
    Whom.PEOPLE: ("each person", "any person"),
    Whom.ANIMALS: ("each animal", "any animal"),
    Whom.HIRELINGS: ("each hireling", "any hireling"),
    Whom.ONE_AT_RANDOM: ("one member at random", "anyone"),
    Whom.PARTY: ("the party", "anyone"),
}


def rule_sentence(
    rule: CustomRule, party: Party, ruleset: Ruleset, *, for_players: bool = False
) -> Phrase:
    """Such as "Each hour of travel in freezing weather, everyone without warm clothing makes a
    DC 10 Constitution save or gains a level of exhaustion." A long rule takes several.

    Players are told no hidden DC, table's name or note for the GM.
    """
    first, *rest = _Wording(rule, party, for_players).clauses()
    clauses = (phrase(occasion(rule, ruleset), ", ", first), *rest)
    return joined(each.as_a_sentence() for each in clauses)


def roll_words(roll: RuleCheck | Chance, *, for_players: bool = False) -> str:
    """Such as "DC 10 Constitution save" or "2-in-6 chance"."""
    if isinstance(roll, Chance):
        return (
            f"{roll.most}% chance" if roll.sides == 100 else f"{roll.most}-in-{roll.sides} chance"
        )
    return roll.kind.label if for_players and roll.hides_dc else f"DC {roll.dc} {roll.kind.label}"


@dataclass(frozen=True)
class _Wording:
    rule: CustomRule
    party: Party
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
        makes = phrase(self._subject(), " makes ", self._roll(check), edge, group)
        if self._are_their_own(failure) and not success and not check.group:
            yield phrase(makes, " or ", self._results(failure))
        else:
            yield makes
            if failure:
                yield phrase("on a failure, ", self._outcome(failure))
            if success:
                yield phrase("on a success, ", self._outcome(success))
        if check.rise:
            by = "" if self.for_players and check.hides_dc else f" by {check.rise}"
            yield phrase(f"the DC rises{by} with each hour of travel after the day’s first")
        armor = ["medium or heavy armor"] if check.armor_hinders else []
        if hindrances := any_of([*check.hindering_tags, *armor]):
            yield phrase("having ", hindrances, " gives disadvantage")

    def _chance(self, chance: Chance) -> Iterator[Phrase]:
        failure, odds = self.rule.on_failure, self._roll(chance)
        if self._are_their_own(failure):
            yield phrase(self._subject(), " has ", odds, " to ", self._results(failure, True))
        elif self.rule.whom is Whom.PARTY and not self._is_qualified:
            yield phrase("there is ", odds, " that ", self._outcome(failure))
        else:
            yield phrase(self._subject(), " runs ", odds, " that ", self._outcome(failure))
        if self.rule.on_success:
            yield phrase("otherwise, ", self._outcome(self.rule.on_success))

    def _certainty(self) -> Phrase:
        rule = self.rule
        own, shared = _parted(rule.on_failure)
        if own and rule.whom is not Whom.PARTY:
            theirs = phrase(self._subject(), " ", self._results(own))
            return joined((theirs, self._results(shared)), ", and ")
        if rule.unless.uses_up and not rule.on_failure:
            return phrase(self._who(), self._using_up())
        if rule.unless.uses_up:
            return phrase(self._subject(), " ", self._outcome(rule.on_failure))
        if rule.whom in (Whom.EVERYONE, Whom.PARTY) and not self._is_qualified:
            return self._outcome(rule.on_failure)
        there = phrase("if ", bold(self._names()[1]), self._restrictions(), " is there, ")
        return phrase(there, self._outcome(rule.on_failure))

    def _roll(self, roll: RuleCheck | Chance) -> Phrase:
        words = roll_words(roll, for_players=self.for_players)
        takes_an = words.startswith((*"AEIOU8", "11-", "11%", "18-", "18%"))
        return phrase("an " if takes_an else "a ", bold(words))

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
        phrases = []
        for result in results:
            words = result_words(result, plural=plural, for_players=self.for_players)
            terms = result_terms(result)
            phrases.append(phrase(bold(words), terms and f" ({terms})"))
        return series(phrases)

    def _subject(self) -> Phrase:
        using_up = self._using_up()
        return phrase(self._who(), using_up and phrase(using_up, ", or else"))

    def _using_up(self) -> Phrase:
        supplies = any_of(self.rule.unless.uses_up)
        return supplies and phrase(" uses up a unit of ", supplies)

    def _who(self) -> Phrase:
        every, anyone = self._names()
        restrictions = self._restrictions()
        if not restrictions or self.rule.whom not in (Whom.NAMED, Whom.PARTY):
            return phrase(bold(every), restrictions)
        if self.rule.whom is Whom.NAMED:
            return phrase(bold(every), ", if ", series(self._states(), "and"), ",")
        return phrase(bold(every), f", if {anyone}", restrictions, " is there,")

    def _names(self) -> tuple[str, str]:
        rule = self.rule
        if rule.whom is Whom.ROLE:
            article = "the" if rule.role in (Role.NAVIGATOR, Role.CARTOGRAPHER) else "each"
            return f"{article} {rule.role.words}", f"a {rule.role.words}"
        if rule.whom is not Whom.NAMED:
            return _GROUPS[rule.whom]
        names = [each.name for each in self.party.characters if each.number in rule.named]
        names = names or ["a member who is gone"]
        return f"{'each of ' if len(names) > 1 else ''}{listed(names)}", listed(names, "or")

    @property
    def _is_qualified(self) -> bool:
        return bool(self._restrictions() or self.rule.unless.uses_up)

    def _restrictions(self) -> Phrase:
        """Such as " without warm clothing who has Fever"."""
        lacking = any_of(self.rule.unless.has)
        states = series(list(self._conditions("has", "is")))
        return phrase(lacking and phrase(" without ", lacking), states and phrase(" who ", states))

    def _states(self) -> list[Phrase]:
        """Such as "they lack warm clothing" and "they have Fever"."""
        lacking = any_of(self.rule.unless.has)
        states = [lacking and phrase("lack ", lacking), *self._conditions("have", "are")]
        return [phrase("they ", each) for each in states if each]

    def _conditions(self, has: str, is_: str) -> Iterator[Phrase]:
        only_if = self.rule.only_if
        if only_if.drank_found_water:
            yield bold("drank water that was found or drawn today")
        if only_if.days_without_food:
            yield bold(f"went {counted(only_if.days_without_food, 'day')} without food")
        if only_if.went_without_water:
            yield bold("went without water")
        if only_if.effects:
            yield phrase(f"{has} ", any_of(only_if.effects))
        if self.rule.unless.covered_by:
            yield phrase(f"{is_} not covered by ", any_of(self.rule.unless.covered_by))


def _parted(results: tuple[AnyResult, ...]) -> tuple[tuple[AnyResult, ...], tuple[AnyResult, ...]]:
    """Those that befall a member, and those that befall the party."""
    own = tuple(each for each in results if isinstance(each, MembersResult))
    return own, tuple(each for each in results if each not in own)
