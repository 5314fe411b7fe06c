"""A rule's roll: the checks that it calls for, and who fails."""

from collections.abc import Iterator, Sequence

from rules.core.checks import Cause, Check, Edge, Reason
from rules.core.dice import DiceScope, Purpose
from rules.core.rolls import group_passes, roll_checks
from rules.party.tagged import tags_of
from rules.state.character import Character
from rules.state.custom_rules import Chance, CustomRule, RuleCheck, When, Whom
from rules.state.events.custom import ChanceRoll, RuleAsked
from rules.state.gear import Armor, Stowage
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of

_HINDERING_ARMOR = (Armor.MEDIUM, Armor.HEAVY)


def roll_for(
    party: Party,
    rule: CustomRule,
    members: Sequence[Character],
    when: When,
    ruleset: Ruleset,
    scope: DiceScope,
) -> RuleAsked:
    """A party that makes one check as one has it made by whoever is likeliest to pass."""
    everyone, roll = tuple(each.who for each in members), rule.roll
    as_one = rule.whom is Whom.PARTY or (isinstance(roll, RuleCheck) and roll.group)
    asked = RuleAsked(rule.named_as, when, party.today.hours, everyone, everyone, as_one)
    if roll is None:
        return asked
    if isinstance(roll, Chance):
        return _with_chances(asked, roll, scope)
    checks = [_check(party, each, rule, roll, ruleset) for each in members]
    if as_one and not roll.group:
        checks = [max(checks, key=lambda check: check.chance)]
    rolls = roll_checks(checks, scope)
    if as_one:
        return asked.but(rolls=rolls, failed=() if group_passes(rolls) else everyone)
    return asked.but(rolls=rolls, failed=tuple(each.who for each in rolls if not each.passed))


def _with_chances(asked: RuleAsked, chance: Chance, scope: DiceScope) -> RuleAsked:
    rollers = (None,) if asked.as_one else asked.who
    dice = [scope.take(Purpose.CHANCE, chance.sides, who=e.number if e else 0) for e in rollers]
    thrown = zip(rollers, scope.throw(dice), strict=True)
    chances = tuple(ChanceRoll(who, face, chance.most) for who, (face,) in thrown)
    fates = chances * len(asked.who) if asked.as_one else chances
    failed = tuple(who for who, fate in zip(asked.who, fates, strict=True) if fate.came_up)
    return asked.but(chances=chances, failed=failed)


def _check(
    party: Party, member: Character, rule: CustomRule, roll: RuleCheck, ruleset: Ruleset
) -> Check:
    purpose = Purpose.SECRET_RULE if rule.secret else Purpose.RULE
    dc = roll.dc + roll.rise * max(0, party.today.hours - 1)
    checks = system_of(ruleset).checks
    reasons = _reasons(party, member, roll, checks.noise_reasons(party, member, roll.kind))
    check = checks.check_for(
        party, member, purpose, roll.kind, dc, ruleset, reasons, party.today.wilds
    )
    return check.but(hides_dc=roll.hides_dc, occasion=rule.name)


def _reasons(
    party: Party, member: Character, roll: RuleCheck, noise: list[Reason]
) -> Iterator[Reason]:
    if roll.edge or roll.bonus:
        yield Reason(Cause.NAMED, roll.edge, roll.bonus, name="the rule")
    yield from noise
    if roll.hindering_tags:
        has = tags_of(party, member)
        hindering = (tag for tag in roll.hindering_tags if tag in has)
        yield from (Reason(Cause.NAMED, Edge.DISADVANTAGE, name=tag) for tag in hindering)
    if roll.armor_hinders:
        for line in party.held_by(member.number):
            if line.stowage is Stowage.WORN and line.armor in _HINDERING_ARMOR:
                yield Reason(Cause.NAMED, Edge.DISADVANTAGE, name=line.name)
