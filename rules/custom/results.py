"""What follows a rule's roll. A result that is not of a member happens once, however many fail."""

from functools import singledispatch

from rules.core import limits
from rules.core.value import Adjustment, Who
from rules.custom.fallout import Fallout
from rules.custom.stores import change_stores
from rules.custom.wages import pay_wages
from rules.party import health
from rules.state import custom_rules as kinds
from rules.state.character import Character
from rules.state.effects import ComingEffect
from rules.state.events.base import Caused
from rules.state.events.custom import DayStopped, EffectCaught, HoursLost
from rules.state.events.party import ExhaustionCause
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import HOURS_A_DAY
from rules.state.today import Halt
from rules.world.table_rolls import roll_by_name


def befall(party: Party, result: kinds.AnyResult, fallout: Fallout) -> Outcome:
    outcome, by = _apply(result, party, fallout), fallout.rule.named_as
    events = (each.but(by=by) if isinstance(each, Caused) else each for each in outcome.events)
    return Outcome(outcome.party, tuple(events))


@singledispatch
def _apply(result: kinds.Result, party: Party, fallout: Fallout) -> Outcome:
    raise NotImplementedError


_apply.register(kinds.ChangeStores, change_stores)


@_apply.register
def _exhaust(result: kinds.Exhaust, party: Party, fallout: Fallout) -> Outcome:
    outcome, counts, rule = Outcome(party), party.today.levels_from_rules, fallout.rule.number
    had = dict(counts.get(rule, {}))
    for number in fallout.numbers:
        levels = result.levels
        if result.most_a_day is not None:
            levels = max(0, min(levels, result.most_a_day - had.get(number, 0)))
        had[number] = had.get(number, 0) + levels
        outcome = outcome.then(
            health.exhaust, number, levels, ExhaustionCause.RULE, fallout.ruleset
        )
    return outcome.but(party=outcome.party.with_today(levels_from_rules=counts | {rule: had}))


@_apply.register
def _hurt(result: kinds.Hurt, party: Party, fallout: Fallout) -> Outcome:
    outcome, members = Outcome(party), fallout.living(party)
    if not result.for_each:
        return _wound(party, members, None, result, fallout)
    for each in members:
        outcome = outcome.then(_wound, [each], each.who, result, fallout)
    return outcome


def _wound(
    party: Party, members: list[Character], who: Who | None, result: kinds.Hurt, fallout: Fallout
) -> Outcome:
    points, outcome = fallout.roll(party, result.dice, who, is_damage=True)
    return outcome.then(_adjust_hit_points, members, Adjustment(-points), fallout)


@_apply.register
def _heal(result: kinds.Heal, party: Party, fallout: Fallout) -> Outcome:
    points, outcome = fallout.roll(party, result.dice)
    return outcome.then(_adjust_hit_points, fallout.living(party), Adjustment(points), fallout)


def _adjust_hit_points(
    party: Party, members: list[Character], change: Adjustment, fallout: Fallout
) -> Outcome:
    outcome = Outcome(party)
    for each in members:
        outcome = outcome.then(health.adjust_hit_points, each.number, change, fallout.ruleset)
    return outcome


@_apply.register
def _start_effect(result: kinds.StartEffect, party: Party, fallout: Fallout) -> Outcome:
    outcome, name = Outcome(party), result.effect.name
    day = fallout.occasion.first_day(party.day)
    for each in fallout.living(party):
        is_full = len(each.effects) + len(each.coming) >= limits.EFFECTS
        if not (is_full or each.has_effect_on(day, name) or each.will_have_effect(name)):
            outcome = outcome.then(_catch, each, result, fallout)
    return outcome


def _catch(party: Party, member: Character, result: kinds.StartEffect, fallout: Fallout) -> Outcome:
    wait, outcome = fallout.roll(party, result.after, member.who)
    first_day = party.day + wait if wait else fallout.occasion.first_day(party.day)
    effect = result.effect.but(last_day=result.days and first_day + result.days - 1)
    if not wait:
        return outcome.then(health.add_effect, (member.number,), effect)
    rule = fallout.rule.named_as
    member = member.but(coming=(*member.coming, ComingEffect(effect, first_day, rule.secret)))
    caught = EffectCaught(rule, member.who, effect.name, first_day)
    return Outcome(party.with_characters(member), (*outcome.events, caught))


@_apply.register
def _end_effects(result: kinds.EndEffects, party: Party, fallout: Fallout) -> Outcome:
    outcome, names = Outcome(party), {name.casefold() for name in result.names}
    for member in fallout.living(party):
        for effect in member.effects:
            if effect.name.casefold() in names:
                outcome = outcome.then(health.end_effect, member.number, effect.name)
    return outcome


@_apply.register
def _lose_hours(result: kinds.LoseHours, party: Party, fallout: Fallout) -> Outcome:
    hours, outcome = fallout.roll(party, result.dice)
    hours = min(hours, HOURS_A_DAY - party.today.delay)
    if not hours:
        return outcome
    delayed = party.with_today(delay=party.today.delay + hours)
    return outcome.but(party=delayed).noting(HoursLost(hours))


@_apply.register
def _pay_wages(result: kinds.PayWages, party: Party, fallout: Fallout) -> Outcome:
    return pay_wages(party, fallout.living(party))


@_apply.register
def _roll_on_table(result: kinds.RollOnTable, party: Party, fallout: Fallout) -> Outcome:
    tables = fallout.occasion.circumstances.tables
    rolls = roll_by_name(result.name, tables, party.day, fallout.place, fallout.dice)
    return Outcome(party, tuple(each.but(by=fallout.rule.named_as) for each in rolls))


@_apply.register
def _stop_the_day(result: kinds.StopTheDay, party: Party, fallout: Fallout) -> Outcome:
    when, turn = fallout.occasion.when, fallout.occasion.turn
    stopped = DayStopped(fallout.rule.named_as, result.note, when, party.today.hours, turn)
    return Outcome(party.with_today(halt=Halt()) if when.can_stop_the_day else party, (stopped,))
