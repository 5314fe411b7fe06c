"""The meal, and the thirst and hunger that follow a poor one."""

from collections.abc import Sequence

from rules.abilities import CONSTITUTION_SAVE
from rules.checks import Check, roll_checks
from rules.dice import Cup, Dice, Purpose
from rules.events.evening import Ate, Hungered, Serving, Thirsted
from rules.events.party import Died, Toll
from rules.health import exhaust
from rules.needs import grace
from rules.outcome import Outcome
from rules.party import Party
from rules.plan import Evening
from rules.ruleset import Ruleset
from rules.serving import serve
from rules.value import Who


def meal(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    outcome, ate = serve(party, evening, ruleset)
    outcome = outcome.then(_thirst, ate.water, ruleset, Cup(dice, party.day, "meal"))
    for serving in ate.food:
        outcome = outcome.then(_hunger, serving, ruleset)
    nourished = tuple(
        food.who.number
        for food, water in zip(ate.food, ate.water, strict=True)
        if food.full and water.at_least_half
    )
    return outcome.but(party=outcome.party.with_today(nourished=nourished))


def imperiled(party: Party, ate: Ate, ruleset: Ruleset) -> tuple[Who, ...]:
    """Those whom this meal would kill, if they failed any save against thirst."""
    worst = Outcome(party)
    for food, water in zip(ate.food, ate.water, strict=True):
        if not water.at_least_half:
            worst = worst.then(_parch, water, saved=False)
        worst = worst.then(_hunger, food, ruleset)
    return tuple(event.who for event in worst.events if isinstance(event, Died))


def thirst_save(party: Party, serving: Serving, ruleset: Ruleset) -> Check:
    drinker = party.character(serving.who.number)
    return drinker.check(Purpose.THIRST, CONSTITUTION_SAVE, ruleset.thirst_dc)


def _thirst(party: Party, water: Sequence[Serving], ruleset: Ruleset, cup: Cup) -> Outcome:
    parched = [serving for serving in water if not serving.at_least_half]
    outcome = Outcome(party)
    if not parched:
        return outcome
    rolls = roll_checks([thirst_save(party, serving, ruleset) for serving in parched], cup)
    for serving, roll in zip(parched, rolls, strict=True):
        outcome = outcome.noting(Thirsted(roll)).then(_parch, serving, saved=roll.passed)
    return outcome


def _parch(party: Party, serving: Serving, *, saved: bool) -> Outcome:
    return exhaust(party, serving.who.number, (not saved) + (not serving.got), Toll.THIRST)


def _hunger(party: Party, serving: Serving, ruleset: Ruleset) -> Outcome:
    eater = party.character(serving.who.number)
    if serving.full:
        return Outcome(party.with_characters(eater.but(hunger=0)) if eater.hunger else party)
    eater = eater.but(hunger=eater.hunger + (1 if serving.at_least_half else 2))
    hungered = Hungered(eater.who, eater.hunger, grace(eater, ruleset))
    starving = hungered.hunger > hungered.grace
    outcome = Outcome(party.with_characters(eater), (hungered,))
    return outcome.then(exhaust, eater.number, 1, Toll.HUNGER) if starving else outcome
