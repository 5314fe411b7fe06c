"""Levels of exhaustion from thirst or hunger, which the 2014 and 2024 rests cannot lift."""

from rules.party.exhaustion import without_locks
from rules.state.character import Character
from rules.state.events.gear import Supply
from rules.state.ruleset import Edition, Ruleset


def has_locks(ruleset: Ruleset) -> bool:
    return ruleset.recovery is not Edition.EXPEDITION


def locked_levels(character: Character, ruleset: Ruleset) -> dict[tuple[Supply, ...], int]:
    """By what they wait for a full day of."""
    if not has_locks(ruleset):
        return {}
    apart = ruleset.recovery is Edition.OF_2024
    hunger, thirst = (character.locked_by_hunger, character.locked_by_thirst) if apart else (0, 0)
    levels = {
        (Supply.FOOD,): hunger,
        (Supply.WATER,): thirst,
        (Supply.FOOD, Supply.WATER): character.locked - hunger - thirst,
    }
    return {wants: count for wants, count in levels.items() if count}


def unlocked(character: Character, ruleset: Ruleset, *, fed: bool, watered: bool) -> Character:
    """After a day on which they had their full need of food, of water, of both or of neither."""
    if fed and watered:
        return without_locks(character)
    if ruleset.recovery is not Edition.OF_2024:
        return character
    if fed:
        left = character.locked - character.locked_by_hunger
        return character.but(locked=left, locked_by_hunger=0)
    if watered:
        left = character.locked - character.locked_by_thirst
        return character.but(locked=left, locked_by_thirst=0)
    return character
