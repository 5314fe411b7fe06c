"""Days without food are counted. What they do is for the campaign's custom rules to say."""

from rules.core.dice import Dice
from rules.core.value import Who
from rules.state.character import Character
from rules.state.events.evening import Ate, Hungered
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset

# `Character.hunger` is in half days.
_A_DAY = 2


def after_meal(party: Party, ate: Ate, ruleset: Ruleset, dice: Dice) -> Outcome:
    hungered = []
    for serving in ate.food:
        eater = party.character(serving.who.number)
        hunger = 0 if serving.full else eater.hunger + _A_DAY
        if hunger != eater.hunger:
            party = party.with_characters(eater.but(hunger=hunger))
        if hunger:
            hungered.append(Hungered(eater.who, hunger, None))
    servings = zip(ate.food, ate.water, strict=True)
    nourished = tuple(food.who.number for food, water in servings if food.full and water.full)
    return Outcome(party.with_today(nourished=nourished), tuple(hungered))


def half_days_of_grace(character: Character, ruleset: Ruleset) -> None:
    return None


def at_risk_of_death(party: Party, ate: Ate, ruleset: Ruleset) -> tuple[Who, ...]:
    return ()
