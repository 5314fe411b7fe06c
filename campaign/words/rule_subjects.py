"""Whom a custom rule asks, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.words.phrases import Phrase, any_of, bold, joined, phrase, series
from rules.core.tags import Tags
from rules.core.units import counted, listed
from rules.party.catalog import PURIFIES_WATER, RESISTS_COLD, RESISTS_HEAT
from rules.state.choices import Role
from rules.state.custom_rules import CustomRule, Whom
from rules.state.party import Party

# As all who are asked, and as any one of them.
_GROUPS = {
    Whom.EVERYONE: ("everyone", "anyone"),
    Whom.PEOPLE: ("each person", "any person"),
    Whom.ANIMALS: ("each animal", "any animal"),
    Whom.HIRELINGS: ("each hireling", "any hireling"),
    Whom.ONE_AT_RANDOM: ("one member at random", "anyone"),
    Whom.PARTY: ("the party", "anyone"),
}
_TAGS_THAT_ARE_VERBS = (PURIFIES_WATER, RESISTS_COLD, RESISTS_HEAT)


@dataclass(frozen=True)
class Asked:
    """The `subject` is always singular, so that any result's verb can follow it."""

    rule: CustomRule
    party: Party

    def subject(self) -> Phrase:
        using_up = self.using_up()
        return phrase(self.described(), using_up and phrase(using_up, ", or else"))

    def using_up(self) -> Phrase:
        supplies = _things(self.rule.unless.uses_up)
        return supplies and phrase(" uses up a unit of ", supplies)

    def described(self) -> Phrase:
        every, restrictions = self.names()[0], self.restrictions()
        if not restrictions or self.rule.whom not in (Whom.NAMED, Whom.PARTY):
            return phrase(bold(every), restrictions)
        if self.rule.whom is Whom.NAMED:
            return phrase(bold(every), ", if ", series(self._states(), "and"), ",")
        return phrase(bold(every), ", ", self.provisos(), ",")

    def provisos(self) -> Phrase:
        """What spares any one member spares the party as one."""
        unless, states = self.rule.unless, series(list(self._conditions("has")))
        having, covers = _things(unless.has), _things(unless.covered_by)
        spares = [having and phrase("has ", having), covers and phrase("is covered by ", covers)]
        sparing = joined(spares, " or ")
        provisos = (
            states and phrase("if anyone ", states),
            sparing and phrase("unless anyone ", sparing),
        )
        return joined(provisos, " and ")

    def names(self) -> tuple[str, str]:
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
    def is_qualified(self) -> bool:
        return bool(self.restrictions() or self.rule.unless.uses_up)

    def restrictions(self) -> Phrase:
        """Such as " without warm clothing who has Fever"."""
        lacking = _things(self.rule.unless.has)
        states = series([*self._conditions("has"), *self._exposure("is")])
        return phrase(lacking and phrase(" without ", lacking), states and phrase(" who ", states))

    def _states(self) -> list[Phrase]:
        """Such as "they lack warm clothing" and "they have Fever"."""
        lacking = _things(self.rule.unless.has)
        states = [
            lacking and phrase("lack ", lacking),
            *self._conditions("have"),
            *self._exposure("are"),
        ]
        return [phrase("they ", each) for each in states if each]

    def _conditions(self, has: str) -> Iterator[Phrase]:
        only_if = self.rule.only_if
        if only_if.drank_found_water:
            yield bold("drank water that was found or drawn today")
        if only_if.days_without_food:
            yield bold(f"went {counted(only_if.days_without_food, 'day')} without food")
        if only_if.went_without_water:
            yield bold("went without water")
        if only_if.effects:
            yield phrase(f"{has} ", any_of(only_if.effects))

    def _exposure(self, is_: str) -> Iterator[Phrase]:
        if self.rule.unless.covered_by:
            yield phrase(f"{is_} not covered by ", _things(self.rule.unless.covered_by))


def _things(tags: Tags) -> Phrase:
    """Such as "fuel or something that purifies water"."""
    things = [phrase("something that " if e in _TAGS_THAT_ARE_VERBS else "", bold(e)) for e in tags]
    return series(things, "or")
