"""How much a character eats and drinks, and how long they can go without."""

from rules.core.abilities import Ability
from rules.state.character import Character, Size
from rules.state.ruleset import Edition, Ruleset
from rules.state.weather import Weather

# In eighths of a pound and in pints alike: a Medium creature needs a pound and a gallon.
DAILY_NEED = {
    Size.TINY: 2,
    Size.SMALL: 8,
    Size.MEDIUM: 8,
    Size.LARGE: 32,
    Size.HUGE: 128,
    Size.GARGANTUAN: 512,
}


def grazes(character: Character) -> bool:
    """An animal that does not even drink, such as a construct, needs nothing anywhere."""
    return character.food_need == 0 and character.is_animal and character.water_need != 0


def food_need(character: Character, *, grazing: bool = True) -> int:
    if character.food_need is None or (not grazing and grazes(character)):
        return DAILY_NEED[character.size]
    return character.food_need


def doubles_thirst(weather: Weather, ruleset: Ruleset) -> bool:
    heat_matters = ruleset.heat_doubles_water and ruleset.thirst is not Edition.OF_2024
    return ruleset.always_doubles_water or (weather.hot and heat_matters)


def water_need(character: Character, *, doubled: bool) -> int:
    need = DAILY_NEED[character.size] if character.water_need is None else character.water_need
    return 2 * need if doubled else need


def safe_half_days(character: Character, ruleset: Ruleset) -> int:
    """Half days without food that do no harm, the unit of `Character.hunger`."""
    hardiness = 0 if ruleset.hunger is Edition.OF_2024 else character.modifier(Ability.CONSTITUTION)
    return 2 * max(1, ruleset.grace_days + hardiness)
