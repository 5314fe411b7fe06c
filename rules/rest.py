"""Short and long rests."""

from collections.abc import Mapping, Sequence

from rules.abilities import Ability
from rules.camp import minutes_free, spend_time
from rules.caving.clock import let_burn
from rules.character import Character
from rules.dice import Cup, Dice, Purpose
from rules.errors import Refused
from rules.events.camp import Healing, ShortRested
from rules.events.evening import Hindrance, Recovery, RecoveryBlocked, Rested, RestMissed, Woke
from rules.events.party import Toll
from rules.health import exhaust
from rules.outcome import Outcome
from rules.party import Party
from rules.plan import Evening
from rules.ruleset import WAKING_HOURS
from rules.units import HOUR, ROUNDS_A_MINUTE, counted

BREAKING_ROUNDS = HOUR * ROUNDS_A_MINUTE


def short_rest(party: Party, hit_dice: Mapping[int, int], dice: Dice) -> Outcome:
    """An hour of everyone's camp time. `hit_dice` is how many each character spends."""
    spenders = [each for each in party.active if hit_dice.get(each.number)]
    for each in spenders:
        if hit_dice[each.number] > each.hit_dice:
            raise Refused(f"{each.name} has {counted(each.hit_dice, 'hit die', 'hit dice')} left.")
    nth = party.today.short_rests + 1
    cup = Cup(dice, party.day, f"short rest {nth}")
    handfuls = [
        cup.take(Purpose.HIT_DIE, each.hit_die, who=each.number, count=hit_dice[each.number])
        for each in spenders
    ]
    healings = []
    for each, faces in zip(spenders, cup.throw(handfuls), strict=True):
        modifier = each.modifier(Ability.CONSTITUTION)
        gain = sum(max(0, face.value + modifier) for face in faces)
        rested = each.but(hp=each.hp + gain, hit_dice=each.hit_dice - len(faces)).settled()
        healings.append(Healing(each.who, faces, modifier, rested.hp - each.hp))
        party = party.with_characters(rested)
    party = spend_time(party, {each.number: HOUR for each in party.active})
    outcome = Outcome(party.with_today(short_rests=nth), (ShortRested(tuple(healings)),))
    return outcome.then(let_burn, HOUR)


def hindrance(party: Party, character: Character, evening: Evening) -> Hindrance | None:
    """What keeps a character from tonight's long rest, if anything."""
    if party.today.hours > WAKING_HOURS:
        return Hindrance.TRAVEL
    strain = evening.strain_rounds
    if evening.overtime_strains:
        strain += max(0, -minutes_free(party, character.number)) * ROUNDS_A_MINUTE
    return Hindrance.STRAIN if strain >= BREAKING_ROUNDS else None


def long_rest(party: Party, evening: Evening) -> Outcome:
    outcome = Outcome(party)
    sleepers = [each for each in party.active if each.hp]
    hindered = {each.number: hindrance(party, each, evening) for each in sleepers}
    for cause in Hindrance:
        if missed := tuple(each.who for each in sleepers if hindered[each.number] is cause):
            outcome = outcome.noting(RestMissed(missed, cause))
    if resting := [each for each in sleepers if not hindered[each.number]]:
        outcome = outcome.then(_recover, resting)
    for each in party.active:
        if not each.hp:
            woken = outcome.party.with_characters(each.but(hp=1))
            outcome = outcome.but(party=woken).noting(Woke(each.who))
    return outcome


def _recover(party: Party, resting: Sequence[Character]) -> Outcome:
    eased = Outcome(party)
    for each in resting:
        if each.exhaustion:
            eased = eased.then(_ease_exhaustion, each)
    restored, recoveries = [], []
    for before in resting:
        each = eased.party.character(before.number) if before.exhaustion else before
        if each.hp == each.max_hp and each.hit_dice == each.level:
            continue
        hit_dice = each.hit_dice + max(1, each.level // 2)
        after = each.but(hp=each.current_max_hp, hit_dice=hit_dice).settled()
        if after != each:
            restored.append(after)
            recoveries.append(
                Recovery(each.who, after.hp - each.hp, after.hit_dice - each.hit_dice)
            )
    rested = Rested(tuple(recoveries))
    return Outcome(eased.party.with_characters(*restored), (rested, *eased.events))


def _ease_exhaustion(party: Party, character: Character) -> Outcome:
    for effect in character.effects:
        if effect.blocks_recovery:
            return Outcome(party, (RecoveryBlocked(character.who, effect.name),))
    if character.number not in (party.today.nourished or ()):
        return Outcome(party, (RecoveryBlocked(character.who),))
    return exhaust(party, character.number, -1, Toll.REST)
