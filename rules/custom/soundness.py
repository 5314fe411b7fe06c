"""The bounds of a custom rule's figures and lists, wherever the rule comes from."""

from collections.abc import Sequence

from rules.core import limits
from rules.core.abilities import CheckKind
from rules.core.dice import BONUS_SIDES, DiceSum
from rules.core.errors import BadValue
from rules.core.tags import Tags, as_tags
from rules.party.exhaustion import Exhaustion
from rules.state.custom_rules import (
    MOST_BONUS,
    MOST_DC,
    AnyResult,
    Basis,
    Chance,
    ChangeStores,
    Conditions,
    CustomRule,
    EndEffects,
    Exhaust,
    Heal,
    Hurt,
    LoseHours,
    RollOnTable,
    RuleCheck,
    StartEffect,
    StopTheDay,
    Stuff,
)

MOST_DAYS = limits.DAYS_SKIPPED
LAST_DAY = 10 * limits.FIRST_DAY
MOST_RISE = 10
MOST_TIMES_A_DAY = 24
MOST_DICE = 100
MOST_SIDES = 100
MOST_FLAT = 9999
MOST_UNIT = 100_000


def require_sound(rule: CustomRule) -> None:
    """Raises `BadValue`, whose field is the part of the rule that is at fault."""
    _text("name", "A rule’s name", rule.name)
    _text("origin", "A rule’s origin", rule.origin, needed=False)
    _within("every", "The days between a rule’s times", rule.every, 1, MOST_DAYS)
    _within("since", "The day on which a rule was turned on", rule.since, 0, LAST_DAY)
    _within("date", "A rule’s day", rule.date, 1, LAST_DAY)
    _at_most("named", "members", rule.named, limits.CHARACTERS)
    _conditions(rule.only_if)
    for tags in (rule.unless.has, rule.unless.covered_by, rule.unless.uses_up):
        _tags("unless", tags)
    if rule.roll:
        _roll(rule.roll)
    elif rule.on_success:
        raise BadValue("on_success", "A rule with no roll has no results for a success.")
    for field, results in (("on_failure", rule.on_failure), ("on_success", rule.on_success)):
        _at_most(field, "results for a failure or a success", results, limits.RULE_RESULTS)
        for result in results:
            _result(field, result)


def _conditions(only_if: Conditions) -> None:
    for what, names, most in (
        ("terrains", only_if.terrains, limits.TERRAINS),
        ("regions", only_if.regions, limits.REGIONS),
        ("seasons", only_if.seasons, limits.SEASONS),
        ("effects", only_if.effects, limits.EFFECTS),
    ):
        _names("only_if", what, names, most)
    choices = (
        only_if.days,
        only_if.conveyances,
        only_if.skies,
        only_if.temperatures,
        only_if.winds,
    )
    if any(len(set(each)) < len(each) for each in choices):
        raise BadValue("only_if", "A condition lists each of its alternatives once.")
    _tags("only_if", only_if.tags)
    hunger = only_if.days_without_food
    _within("only_if", "The days without food", hunger, 0, limits.DAYS_WITHOUT_FOOD)


def _roll(roll: RuleCheck | Chance) -> None:
    if isinstance(roll, Chance):
        _within("roll", "The sides of a chance’s die", roll.sides, 2, MOST_SIDES)
        _within("roll", f"A chance in {roll.sides}", roll.most, 1, roll.sides)
        return
    skill, against = roll.kind.skill, roll.kind.against
    if against and roll.kind != CheckKind.versus(against):
        raise BadValue("roll", "There is no such check or save.")
    if skill and (roll.kind.save or skill.ability is not roll.kind.ability):
        raise BadValue("roll", f"{skill.label} is a check of {skill.ability.label}.")
    _within("roll", "A DC", roll.dc, 1, MOST_DC)
    _within("roll", "A DC’s rise in an hour", roll.rise, 0, MOST_RISE)
    _within("roll", "A roll’s modifier", roll.bonus, -MOST_BONUS, MOST_BONUS)
    _tags("roll", roll.hindering_tags)


def _result(field: str, result: AnyResult) -> None:
    match result:
        case Exhaust(levels, most_a_day):
            _within(field, "The levels of exhaustion", levels, 1, Exhaustion.KILLS)
            _most_a_day(field, "exhaustion", most_a_day, Exhaustion.KILLS)
        case Hurt(dice, _, most_a_day):
            _dice(field, dice)
            _most_a_day(field, "times", most_a_day, MOST_TIMES_A_DAY)
        case Heal(dice) | LoseHours(dice):
            _dice(field, dice)
        case StartEffect():
            _effect(field, result)
        case EndEffects(names):
            _names(field, "effects", names or ("",), limits.EFFECTS)
        case ChangeStores():
            _stores(field, result)
        case RollOnTable(name):
            _text(field, "A table’s name", name)
        case StopTheDay(note):
            _text(field, "A note", note, limits.NOTE_LENGTH, needed=False)


def _most_a_day(field: str, what: str, figure: int | None, most: int) -> None:
    if figure is not None:
        _within(field, f"The most {what} in a day", figure, 1, most)


def _effect(field: str, result: StartEffect) -> None:
    effect = result.effect
    _text(field, "An effect’s name", effect.name)
    _within(field, "An effect’s bonus", effect.bonus, -MOST_BONUS, MOST_BONUS)
    if effect.dice and not (effect.dice.count and effect.dice.sides in BONUS_SIDES):
        raise BadValue(field, f"An effect cannot add {effect.dice.count}d{effect.dice.sides}.")
    if effect.last_day is not None:
        raise BadValue(field, "A rule’s effect lasts a number of days, and has no last day.")
    _dice(field, result.after)
    if result.days is not None:
        _within(field, "The days that an effect lasts", result.days, 1, MOST_DAYS)


def _stores(field: str, result: ChangeStores) -> None:
    _dice(field, result.dice)
    _within(field, "The worth of a point of the dice", result.unit, 1, MOST_UNIT)
    _text(field, "The gear’s name or tag", result.thing, needed=result.stuff is Stuff.GEAR)
    if result.tag or result.basis in (Basis.EACH_UNIT, Basis.AT_THE_COST_OF_ONE):
        _tags(field, (result.tag,))


def _dice(field: str, dice: DiceSum) -> None:
    _within(field, "The number of dice", dice.count, 0, MOST_DICE)
    _within(field, "A die’s sides", dice.sides, 2, MOST_SIDES)
    _within(field, "An amount", dice.bonus, -MOST_FLAT if dice.count else 0, MOST_FLAT)


def _tags(field: str, tags: Tags) -> None:
    _at_most(field, "tags in a list", tags, limits.TAGS)
    for tag in tags:
        _text(field, "A tag", tag, limits.TAG_LENGTH)
    if tags != as_tags(tags):
        raise BadValue(field, "Tags are in lower case, and each is listed once.")


def _names(field: str, what: str, names: Sequence[str], most: int) -> None:
    _at_most(field, what, names, most)
    for name in names:
        _text(field, f"Each name among a rule’s {what}", name)


def _text(
    field: str, what: str, text: str, most: int = limits.NAME_LENGTH, *, needed: bool = True
) -> None:
    if needed and not text.strip():
        raise BadValue(field, f"{what} cannot be blank.")
    if len(text) > most:
        raise BadValue(field, f"{what} has at most {most} characters.")
    if "\0" in text or len(f"{text}.".splitlines()) > 1:
        raise BadValue(field, f"{what} is one line of text.")


def _within(field: str, what: str, figure: int, least: int, most: int) -> None:
    if not least <= figure <= most:
        raise BadValue(field, f"{what} must be from {least:,} to {most:,}.")


def _at_most(field: str, what: str, listed: Sequence[object], most: int) -> None:
    if len(listed) > most:
        raise BadValue(field, f"A rule has at most {most} {what}.")
