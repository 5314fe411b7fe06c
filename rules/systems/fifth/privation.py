"""The thirst and hunger that follow a poor meal."""

from collections.abc import Sequence

from rules.core.abilities import CONSTITUTION_SAVE
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.rolls import roll_checks
from rules.core.value import Value, Who
from rules.party.health import exhaust
from rules.state.character import Character
from rules.state.events.evening import Ate, Hungered, Serving, Thirsted
from rules.state.events.party import Died, ExhaustionCause
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Edition, Ruleset
from rules.survival.needs import safe_half_days
from rules.systems.fifth.checks import check_for
from rules.systems.fifth.locks import unlocked


class Thirst(Value, frozen=True):
    """Levels of exhaustion: those that are `certain`, and those that a save would spare."""

    certain: int = 0
    unless_saved: int = 0


def after_meal(party: Party, ate: Ate, ruleset: Ruleset, dice: Dice) -> Outcome:
    outcome = _thirst(party, ate.water, ruleset, DiceScope(dice, party.day, "meal"))
    hungry = {each.number for each in party.characters if each.hunger}
    for serving in ate.food:
        if not serving.full or serving.who.number in hungry:
            outcome = outcome.then(_hunger, serving, ruleset)
    servings = {f.who.number: (f, w) for f, w in zip(ate.food, ate.water, strict=True)}
    nourished = tuple(n for n, (f, w) in servings.items() if _can_recover(f, w, ruleset))
    party = outcome.party
    for each in party.characters:
        if each.locked and each.number in servings:
            food, water = servings[each.number]
            party = party.with_characters(
                unlocked(each, ruleset, fed=food.full, watered=water.full)
            )
    return outcome.but(party=party.with_today(nourished=nourished))


def half_days_of_grace(character: Character, ruleset: Ruleset) -> int:
    return safe_half_days(character, ruleset)


def at_risk_of_death(party: Party, ate: Ate, ruleset: Ruleset) -> tuple[Who, ...]:
    """Those whom this meal would kill, if they failed any save against thirst."""
    worst = Outcome(party)
    for food, water in zip(ate.food, ate.water, strict=True):
        thirst = _thirst_of(party.character(water.who.number), water, ruleset)
        levels = thirst.certain + thirst.unless_saved
        worst = worst.then(exhaust, water.who.number, levels, ExhaustionCause.THIRST, ruleset)
        worst = worst.then(_hunger, food, ruleset)
    return tuple(event.who for event in worst.events if isinstance(event, Died))


def _thirst_of(drinker: Character, water: Serving, ruleset: Ruleset) -> Thirst:
    if water.full:
        return Thirst()
    if ruleset.thirst is Edition.OF_2014:
        levels = 2 if drinker.exhaustion else 1
        return Thirst(unless_saved=levels) if water.at_least_half else Thirst(certain=levels)
    if water.at_least_half:
        return Thirst()
    if ruleset.thirst is Edition.OF_2024:
        return Thirst(certain=1)
    return Thirst(certain=0 if water.got else 1, unless_saved=1)


def _thirst(party: Party, water: Sequence[Serving], ruleset: Ruleset, scope: DiceScope) -> Outcome:
    short = [(party.character(each.who.number), each) for each in water if not each.full]
    outcome = Outcome(party)
    if not short:
        return outcome
    thirsts = {each.number: _thirst_of(each, serving, ruleset) for each, serving in short}
    saves = [
        check_for(party, each, Purpose.THIRST, CONSTITUTION_SAVE, ruleset.thirst_dc, ruleset)
        for each, _ in short
        if thirsts[each.number].unless_saved
    ]
    rolls = {roll.who.number: roll for roll in roll_checks(saves, scope)}
    for number, thirst in thirsts.items():
        levels = thirst.certain
        if roll := rolls.get(number):
            outcome = outcome.noting(Thirsted(roll))
            levels += 0 if roll.passed else thirst.unless_saved
        outcome = outcome.then(exhaust, number, levels, ExhaustionCause.THIRST, ruleset)
    return outcome


def _hunger(party: Party, serving: Serving, ruleset: Ruleset) -> Outcome:
    eater = party.character(serving.who.number)
    if serving.full or (serving.at_least_half and ruleset.hunger is Edition.OF_2024):
        return Outcome(party.with_characters(eater.but(hunger=0)) if eater.hunger else party)
    eater = eater.but(hunger=eater.hunger + (1 if serving.at_least_half else 2))
    grace = safe_half_days(eater, ruleset)
    hungered = Hungered(eater.who, eater.hunger, grace)
    outcome = Outcome(party.with_characters(eater), () if eater.dead else (hungered,))
    if eater.hunger > grace:
        return outcome.then(exhaust, eater.number, 1, ExhaustionCause.HUNGER, ruleset)
    return outcome


def _can_recover(food: Serving, water: Serving, ruleset: Ruleset) -> bool:
    if ruleset.recovery is Edition.EXPEDITION:
        return food.full and water.at_least_half
    had_some = all(each.got or each.full for each in (food, water))
    return had_some or ruleset.recovery is Edition.OF_2024
