"""Checks, saves and custom rules that the GM calls for."""

from collections.abc import Iterator, Sequence

import msgspec

from rules.core.abilities import PERCEPTION, CheckKind
from rules.core.checks import THE_PARTY, Cause, Check, Edge, Method, Reason
from rules.core.dice import Dice, DiceScope, DiceSum, Purpose
from rules.core.errors import BadValue, Refused
from rules.core.rolls import Roll, group_passes, roll_checks
from rules.core.value import Adjustment, Value
from rules.custom import book
from rules.custom.asking import ask
from rules.day.phases import Day
from rules.day.resolution import about_to_set_out, begin, situate
from rules.party.health import adjust_hit_points, exhaust
from rules.party.roles import holders
from rules.state.character import Character
from rules.state.choices import DayKind, Role
from rules.state.custom_rules import Chance, CustomRule, Exhaust, Hurt, RuleCheck, When, Whom
from rules.state.events.party import ExhaustionCause
from rules.state.events.travel import CheckCalled, DamageRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of


class CalledCheck(Value, frozen=True):
    """Damage and exhaustion fall on each who fails, or on everyone if a group check fails.

    With `in_six` it is a chance, of whatever `kind`. Damage then falls where that comes up, and
    a group has one die for all.
    """

    who: tuple[int, ...]
    kind: CheckKind = msgspec.field(name="trial")
    dc: int
    occasion: str = ""
    group: bool = False
    edge: Edge = Edge.NONE
    damage: DiceSum | None = None
    exhaustion: int = 0
    hides_dc: bool = False
    bonus: int = 0
    in_six: int = 0


def called_checks(party: Party, call: CalledCheck, plan: Plan, ruleset: Ruleset) -> list[Check]:
    rolling = [each for each in party.active if each.number in call.who]
    if not rolling:
        raise BadValue("who", "Choose someone who is alive and with the party.")
    if call.in_six:
        rollers = [THE_PARTY] if call.group else [each.who for each in rolling]
        ruling = tuple(_ruling(call))
        chance = Check(THE_PARTY, Purpose.CALLED, call.kind, 0, call.in_six, ruling)
        return [chance.but(who=who, method=Method.CHANCE) for who in rollers]
    if not (rolling := [each for each in rolling if each.can_be_asked_for(call.kind)]):
        raise BadValue("who", "None of these has morale. Enter it on a hireling’s sheet.")
    checks = []
    for each in rolling:
        reasons = _reasons(party, each, call, plan, ruleset)
        check = system_of(ruleset).checks.check_for(
            party, each, Purpose.CALLED, call.kind, call.dc, ruleset, reasons, party.today.wilds
        )
        checks.append(check.but(hides_dc=call.hides_dc))
    return checks


def call_check(
    party: Party, call: CalledCheck, plan: Plan, ruleset: Ruleset, dice: Dice
) -> Outcome:
    nth = party.today.called_checks + 1
    scope = DiceScope(dice, party.day, f"check {nth}")
    rolls = roll_checks(called_checks(party, call, plan, ruleset), scope)
    group_passed = group_passes(rolls) if call.group else None
    called = CheckCalled(call.occasion, rolls, group_passed)
    outcome = Outcome(party.with_today(called_checks=nth), (called,))
    failed = _struck(party, call, rolls)
    if failed and call.damage:
        outcome = outcome.then(_hurt, failed, call.damage, ruleset, scope)
    for number in failed:
        outcome = outcome.then(exhaust, number, call.exhaustion, ExhaustionCause.CHECK, ruleset)
    return outcome


def _struck(party: Party, call: CalledCheck, rolls: Sequence[Roll]) -> list[int]:
    """Those on whom its damage and exhaustion fall."""
    if call.in_six and call.group:
        return [e.number for e in party.active if e.number in call.who and rolls[0].passed]
    if call.in_six:
        return [each.who.number for each in rolls if each.passed]
    return [e.who.number for e in rolls if not (group_passes(rolls) if call.group else e.passed)]


def call_rule(party: Party, number: int, day: Day) -> Outcome:
    """A custom rule, asked now. Weather that has yet to be rolled is rolled first."""
    rule = book.numbered(day.ruleset, number)
    if not rule.is_on:
        raise Refused(f"“{rule.name}” is turned off.")
    if rule.only_if.are_of_the_weather or rule.only_if.tags:
        outcome = begin(party, day.plan, day.ruleset, day.dice, day.world)
    else:
        outcome = Outcome(situate(party, day.plan, day.ruleset, day.world.atlas))
    party = about_to_set_out(outcome.party, day.plan, day.ruleset, day.world.atlas)
    called = ask_now(party, rule, day)
    if not called.events:
        raise Refused(f"“{rule.name}” touches nobody just now.")
    return Outcome(called.party, outcome.events + called.events)


def ask_now(party: Party, rule: CustomRule, day: Day) -> Outcome:
    nth = party.today.called_checks + 1
    occasion = day.occasion(party, When.CALLED, f"check {nth}")
    return ask(party.with_today(called_checks=nth), rule, occasion, day.ruleset, day.dice)


def as_a_rule(call: CalledCheck, party: Party) -> CustomRule:
    """To be called again. A check of all the people is of whoever they are by then."""
    active, who = party.active, set(call.who)
    groups = {
        Whom.PEOPLE: {each.number for each in active if not each.is_animal},
        Whom.EVERYONE: {each.number for each in active},
        Whom.ANIMALS: {each.number for each in active if each.is_animal},
    }
    whom = next((each for each, numbers in groups.items() if numbers == who), Whom.NAMED)
    roll: RuleCheck | Chance = RuleCheck(
        call.kind, call.dc, 0, call.group, call.edge, hides_dc=call.hides_dc, bonus=call.bonus
    )
    if call.in_six:
        roll = Chance(call.in_six + call.bonus)
        whom = Whom.PARTY if call.group else whom
    damage = (Hurt(call.damage),) if call.damage else ()
    return CustomRule(
        0,
        call.occasion,
        When.CALLED,
        whom=whom,
        named=call.who if whom is Whom.NAMED else (),
        roll=roll,
        on_failure=damage + ((Exhaust(call.exhaustion),) if call.exhaustion else ()),
    )


def _hurt(
    party: Party, numbers: list[int], damage: DiceSum, ruleset: Ruleset, scope: DiceScope
) -> Outcome:
    (faces,) = scope.throw([scope.take(Purpose.DAMAGE, damage.sides, count=damage.count)])
    outcome = Outcome(party, (DamageRolled(damage, faces),) if faces else ())
    for number in numbers:
        outcome = outcome.then(adjust_hit_points, number, Adjustment(-damage.total(faces)), ruleset)
    return outcome


def _ruling(call: CalledCheck) -> Iterator[Reason]:
    if call.edge or call.bonus:
        yield Reason(Cause.NAMED, call.edge, call.bonus, name="the GM’s ruling")


def _reasons(
    party: Party, character: Character, call: CalledCheck, plan: Plan, ruleset: Ruleset
) -> Iterator[Reason]:
    yield from _ruling(call)
    yield from system_of(ruleset).checks.noise_reasons(party, character, call.kind)
    if call.kind == PERCEPTION and plan.kind is DayKind.TRAVEL:
        sentries = holders(party, plan.leg, Role.SENTRY)
        if character in sentries:
            others = (each for each in sentries if each is not character)
            yield from (Reason(Cause.HELP, Edge.ADVANTAGE, name=each.name) for each in others)
