"""Hit points, exhaustion, effects, death and return."""

from rules.core import limits
from rules.core.abilities import CheckKind
from rules.core.checks import Cause, Reason
from rules.core.errors import BadValue, Refused
from rules.core.value import Adjustment
from rules.party.exhaustion import Exhaustion, clamped, max_hp_of, without_locks
from rules.state.character import Character
from rules.state.effects import Effect
from rules.state.events.party import (
    Died,
    EffectBegan,
    EffectEnded,
    ExhaustionCause,
    ExhaustionChanged,
    HitDiceChanged,
    HitPointsChanged,
    Raised,
)
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Edition, Ruleset


def adjust_hit_points(
    party: Party, number: int, adjustment: Adjustment, ruleset: Ruleset
) -> Outcome:
    """Damage stops at 0 and healing at the maximum; a figure above the maximum is a slip."""
    before = _living(party, number)
    most = max_hp_of(before, ruleset)
    if not adjustment.relative and adjustment.amount > most:
        raise Refused(f"{before.name} has at most {most} hit points.")
    after = clamped(before.but(hp=adjustment.applied_to(min(before.hp, most))), ruleset)
    if after == before:
        return Outcome(party)
    changed = HitPointsChanged(after.who, before.hp, after.hp)
    outcome = Outcome(party.with_characters(after), (changed,))
    return outcome.noting(Died(after.who)) if after.dead else outcome


def adjust_hit_dice(party: Party, number: int, adjustment: Adjustment) -> Outcome:
    before = _living(party, number)
    left = adjustment.applied_to(before.hit_dice)
    if not 0 <= left <= before.level:
        raise Refused(
            f"{before.name} has {before.hit_dice} left, and can have 0 to {before.level}."
        )
    changed = HitDiceChanged(before.who, before.hit_dice, left)
    return Outcome(party.with_characters(before.but(hit_dice=left)), (changed,))


def adjust_exhaustion(
    party: Party,
    number: int,
    adjustment: Adjustment,
    ruleset: Ruleset,
    cause: ExhaustionCause = ExhaustionCause.GM,
) -> Outcome:
    before = _living(party, number)
    if not adjustment.relative and adjustment.amount > Exhaustion.KILLS:
        raise Refused(f"Exhaustion runs from 0 to {Exhaustion.KILLS}.")
    level = min(max(adjustment.applied_to(before.exhaustion), 0), Exhaustion.KILLS)
    if level == before.exhaustion:
        return Outcome(party)
    gained = level - before.exhaustion
    after = clamped(_locking(before, gained, cause, ruleset).but(exhaustion=level), ruleset)
    changed = ExhaustionChanged(after.who, before.exhaustion, level, cause)
    outcome = Outcome(party.with_characters(after), (changed,))
    return outcome.noting(Died(after.who)) if after.dead else outcome


def exhaust(
    party: Party, number: int, levels: int, cause: ExhaustionCause, ruleset: Ruleset
) -> Outcome:
    """Add levels to anyone who is still alive to suffer them."""
    if party.character(number).dead:
        return Outcome(party)
    return adjust_exhaustion(party, number, Adjustment(levels), ruleset, cause)


def kill(party: Party, number: int) -> Outcome:
    character = _living(party, number).but(dead=True, hp=0)
    return Outcome(party.with_characters(character), (Died(character.who),))


def raise_dead(party: Party, number: int, hp: int, exhaustion: int, ruleset: Ruleset) -> Outcome:
    corpse = party.character(number)
    if not corpse.dead:
        raise Refused(f"{corpse.name} is alive.")
    if exhaustion >= Exhaustion.KILLS:
        raise BadValue("exhaustion", f"Exhaustion {Exhaustion.KILLS} would kill them again.")
    raised = clamped(
        without_locks(corpse).but(dead=False, hp=hp, exhaustion=exhaustion, hunger=0), ruleset
    )
    return Outcome(party.with_characters(raised), (Raised(raised.who, raised.hp, exhaustion),))


def effect_reasons(character: Character, kind: CheckKind) -> list[Reason]:
    return [
        Reason(Cause.NAMED, each.edge, each.bonus, each.name, each.dice)
        for each in character.effects
        if each.scope.covers(kind) and (each.edge or each.bonus or each.dice)
    ]


def add_effect(party: Party, numbers: tuple[int, ...], effect: Effect) -> Outcome:
    """An effect replaces one of the same name."""
    affected = []
    for character in map(party.character, numbers):
        effects = (*_without(character, effect.name), effect)
        if len(effects) > limits.EFFECTS:
            raise Refused(f"{character.name} has {limits.EFFECTS} effects, the most there can be.")
        affected.append(character.but(effects=effects))
    began = tuple(EffectBegan(character.who, effect) for character in affected)
    return Outcome(party.with_characters(*affected), began)


def end_effect(party: Party, number: int, name: str) -> Outcome:
    character = party.character(number)
    effects = _without(character, name)
    if effects == character.effects:
        raise Refused(f"{character.name} is no longer under that effect.")
    freed = character.but(effects=effects)
    return Outcome(party.with_characters(freed), (EffectEnded(character.who, name),))


def expire_effects(party: Party, day: int) -> Outcome:
    """End every effect that does not outlast `day`."""
    outcome = Outcome(party)
    for character in party.characters:
        for effect in character.effects:
            if effect.minutes or (effect.last_day is not None and effect.last_day <= day):
                outcome = outcome.then(end_effect, character.number, effect.name)
    return outcome


def _locking(
    character: Character, levels: int, cause: ExhaustionCause, ruleset: Ruleset
) -> Character:
    """Only the 2024 rule tells the two causes apart."""
    if cause not in (ExhaustionCause.THIRST, ExhaustionCause.HUNGER):
        return character
    character = character.but(locked=character.locked + levels)
    if ruleset.recovery is not Edition.OF_2024:
        return character
    if cause is ExhaustionCause.THIRST:
        return character.but(locked_by_thirst=character.locked_by_thirst + levels)
    return character.but(locked_by_hunger=character.locked_by_hunger + levels)


def _without(character: Character, name: str) -> tuple[Effect, ...]:
    return tuple(each for each in character.effects if each.name.casefold() != name.casefold())


def _living(party: Party, number: int) -> Character:
    character = party.character(number)
    if character.dead:
        raise Refused(f"{character.name} is dead. Raise them first, on their sheet.")
    return character
