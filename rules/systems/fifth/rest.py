"""Short and long rests."""

from collections.abc import Mapping, Sequence

from rules.core.abilities import Ability
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.errors import Refused
from rules.core.units import HOUR, ROUNDS_A_MINUTE, counted
from rules.party.exhaustion import clamped, max_hp_of, without_locks
from rules.party.health import exhaust, expire_effects
from rules.state.character import Character, Trait
from rules.state.choices import DayKind
from rules.state.clock import let_burn, minutes_free, spend_time
from rules.state.events.camp import Healing, ShortRested
from rules.state.events.evening import (
    Recovery,
    RecoveryBlocked,
    Rested,
    RestMissed,
    RestObstacle,
    Tranced,
    Woke,
)
from rules.state.events.party import ExhaustionCause, ExhaustionChanged
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Evening
from rules.state.ruleset import HOURS_A_DAY, REST_HOURS, Edition, Ruleset
from rules.state.today import Today
from rules.systems.fifth.locks import has_locks, locked_levels

BREAKING_ROUNDS = HOUR * ROUNDS_A_MINUTE
TRANCE_HOURS = 4


def can_spend_hit_dice(character: Character, ruleset: Ruleset) -> bool:
    return character.hp > 0 or ruleset.recovery is not Edition.OF_2024


def least_healed(ruleset: Ruleset) -> int:
    """By one hit die, whatever the Constitution."""
    return 1 if ruleset.recovery is Edition.OF_2024 else 0


def short_rest(party: Party, hit_dice: Mapping[int, int], ruleset: Ruleset, dice: Dice) -> Outcome:
    """An hour of everyone's camp time. `hit_dice` is how many each character spends."""
    spenders = [each for each in party.active if hit_dice.get(each.number)]
    for each in spenders:
        if not can_spend_hit_dice(each, ruleset):
            raise Refused(f"{each.name} needs at least 1 hit point to gain from a short rest.")
        if hit_dice[each.number] > each.hit_dice:
            raise Refused(f"{each.name} has {counted(each.hit_dice, 'hit die', 'hit dice')} left.")
    nth = party.today.short_rests + 1
    scope = DiceScope(dice, party.day, f"short rest {nth}")
    handfuls = [
        scope.take(Purpose.HIT_DIE, each.hit_die, who=each.number, count=hit_dice[each.number])
        for each in spenders
    ]
    healings = []
    for each, faces in zip(spenders, scope.throw(handfuls), strict=True):
        modifier = each.modifier(Ability.CONSTITUTION)
        gain = sum(max(least_healed(ruleset), face.value + modifier) for face in faces)
        rested = clamped(each.but(hp=each.hp + gain, hit_dice=each.hit_dice - len(faces)), ruleset)
        healings.append(Healing(each.who, faces, modifier, rested.hp - each.hp))
        party = party.with_characters(rested)
    party = spend_time(party, {each.number: HOUR for each in party.active})
    outcome = Outcome(party.with_today(short_rests=nth), (ShortRested(tuple(healings)),))
    return outcome.then(let_burn, HOUR)


def rest_obstacle(
    party: Party, character: Character, evening: Evening, ruleset: Ruleset
) -> RestObstacle | None:
    """What keeps a character from tonight's long rest, if anything."""
    if ruleset.rests_need_a_haven and not (evening.haven or party.today.kind is DayKind.TOWN):
        return RestObstacle.NO_HAVEN
    spare = HOURS_A_DAY - party.today.tiring_hours
    spare -= TRANCE_HOURS if Trait.TRANCE in character.traits else REST_HOURS
    if spare < 0:
        return RestObstacle.TRAVEL
    if not spare and evening.strain_rounds and ruleset.recovery is Edition.OF_2024:
        return RestObstacle.FIGHT
    strain = evening.strain_rounds
    if evening.overtime_strains:
        strain += max(0, -minutes_free(party, character.number)) * ROUNDS_A_MINUTE
    return RestObstacle.STRAIN if strain >= BREAKING_ROUNDS else None


def is_a_day_of_rest(today: Today) -> bool:
    return False


def is_a_day_off_due(party: Party, ruleset: Ruleset) -> bool:
    return False


def overnight(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    return long_rest(party, evening, ruleset)


def long_rest(party: Party, evening: Evening, ruleset: Ruleset) -> Outcome:
    outcome = Outcome(party)
    sleepers = [each for each in party.active if each.hp]
    hindered = {each.number: rest_obstacle(party, each, evening, ruleset) for each in sleepers}
    for cause in filter(None, dict.fromkeys(hindered.values())):
        missed = tuple(each.who for each in sleepers if hindered[each.number] is cause)
        outcome = outcome.noting(RestMissed(missed, cause))
    if resting := [each for each in sleepers if not hindered[each.number]]:
        if entranced := tuple(e.who for e in resting if _needs_trance(party, e, evening, ruleset)):
            outcome = outcome.noting(Tranced(entranced))
        outcome = outcome.then(_recover, resting, ruleset)
    for each in party.active:
        if not each.hp:
            woken = outcome.party.with_characters(each.but(hp=1))
            outcome = outcome.but(party=woken).noting(Woke(each.who))
    return outcome


def _needs_trance(party: Party, member: Character, evening: Evening, ruleset: Ruleset) -> bool:
    """Whether they would miss tonight's rest without it."""
    if Trait.TRANCE not in member.traits:
        return False
    return rest_obstacle(party, member.but(traits=()), evening, ruleset) is not None


def _recover(party: Party, resting: Sequence[Character], ruleset: Ruleset) -> Outcome:
    eased = Outcome(party)
    for each in resting:
        if each.exhaustion:
            eased = eased.then(_ease_exhaustion, each, ruleset)
    restored, recoveries = [], []
    for before in resting:
        each = eased.party.character(before.number) if before.exhaustion else before
        if each.hp == each.max_hp and each.hit_dice == each.level:
            continue
        regained = each.level if ruleset.recovery is Edition.OF_2024 else max(1, each.level // 2)
        hp = max_hp_of(each, ruleset)
        after = clamped(each.but(hp=hp, hit_dice=each.hit_dice + regained), ruleset)
        if after != each:
            restored.append(after)
            recoveries.append(
                Recovery(each.who, max(0, after.hp - each.hp), after.hit_dice - each.hit_dice)
            )
    rested = Rested(tuple(recoveries))
    return Outcome(eased.party.with_characters(*restored), (rested, *eased.events))


def _ease_exhaustion(party: Party, character: Character, ruleset: Ruleset) -> Outcome:
    for effect in character.effects:
        if effect.blocks_recovery:
            return Outcome(party, (RecoveryBlocked(character.who, effect.name),))
    if character.number not in (party.today.nourished or ()):
        return Outcome(party, (RecoveryBlocked(character.who),))
    if has_locks(ruleset) and character.locked == character.exhaustion:
        alone = tuple(each[0] for each in locked_levels(character, ruleset) if len(each) == 1)
        return Outcome(party, (RecoveryBlocked(character.who, locked=True, wants=alone),))
    return exhaust(party, character.number, -1, ExhaustionCause.REST, ruleset)


def for_days(party: Party, days: int, ruleset: Ruleset) -> Outcome:
    """Rest night after night, and report only where each character ends up."""
    fed = (without_locks(each).but(hunger=0, went_without_water=False) for each in party.active)
    after = party.with_characters(*fed)
    after = after.but(today=Today(nourished=tuple(each.number for each in party.active)))
    for day in range(party.day, party.day + days):
        after = long_rest(after, Evening(haven=True), ruleset).then(expire_effects, day).party
    pairs = list(zip(party.active, after.active, strict=True))
    recoveries = tuple(
        Recovery(old.who, new.hp - old.hp, new.hit_dice - old.hit_dice)
        for old, new in pairs
        if (old.hp, old.hit_dice) != (new.hp, new.hit_dice)
    )
    eased = [
        ExhaustionChanged(old.who, old.exhaustion, new.exhaustion, ExhaustionCause.REST)
        for old, new in pairs
        if old.exhaustion != new.exhaustion
    ]
    rested = party.with_characters(*(new.but(effects=old.effects) for old, new in pairs))
    return Outcome(rested, (Rested(recoveries), *eased))
