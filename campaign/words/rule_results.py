"""What comes of a custom rule, in words."""

from campaign.words.party import effect_terms
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.units import COINS, GALLON, POUND, coins, counted, gallons, listed
from rules.state.custom_rules import (
    AnyResult,
    Basis,
    Change,
    ChangeStores,
    EndEffects,
    Exhaust,
    Heal,
    Hurt,
    LoseHours,
    PayWages,
    RollOnTable,
    StartEffect,
    StopTheDay,
    Stuff,
)

MembersResult = Exhaust | Hurt | Heal | StartEffect | EndEffects
PartysResult = LoseHours | ChangeStores | PayWages | RollOnTable | StopTheDay

_UNIT_NAMES = {
    Stuff.FOOD: {POUND: "pounds"},
    Stuff.WATER: {GALLON: "gallons", 2: "quarts", 1: "pints"},
    Stuff.GEAR: {1: "units"},
    # Platinum is not worth the same in every game.
    Stuff.COINS: {worth: coin for coin, worth in COINS.items() if coin != "pp"},
}


def result_words(
    result: AnyResult,
    *,
    plural: bool = False,
    for_players: bool = False,
    each: str = "member",
    stops: bool = True,
) -> str:
    """What befalls a member has no subject: "gains a level of exhaustion", or in the plural
    "gain a level of exhaustion". What befalls the party has its own: "the party loses 2 hours".

    Stores by the head are for `each` of these. Unless it `stops`, a stop is a note.
    """
    if isinstance(result, MembersResult):
        verb, rest = _befalling_a_member(result)
        ending = "" if plural else "es" if verb.endswith("ch") else "s"
        return f"{verb}{ending} {rest}"
    return _befalling_the_party(result, for_players, each, stops)


def result_terms(result: AnyResult) -> str:
    """The small print, if it has any: "at most 3 a day"."""
    if isinstance(result, Exhaust) and result.most_a_day:
        return f"at most {result.most_a_day} a day"
    if isinstance(result, Hurt):
        each = "rolled for each" if result.for_each and result.dice.count else ""
        times = "once" if result.most_a_day == 1 else f"{result.most_a_day} times"
        return ", ".join(
            filter(None, (each, f"at most {times} a day" if result.most_a_day else ""))
        )
    return effect_terms(result.effect) if isinstance(result, StartEffect) else ""


def dice_words(dice: DiceSum) -> str:
    if not dice.count:
        return str(dice.bonus)
    return f"{dice.count}d{dice.sides}" + (f"{dice.bonus:+}" if dice.bonus else "")


def amount_words(stuff: Stuff, amount: int) -> str:
    """`amount` is in eighths of a pound, pints, things or copper."""
    if stuff is Stuff.FOOD:
        return "half a pound" if 2 * amount == POUND else counted(amount / POUND, "pound")
    if stuff is Stuff.WATER:
        return "half a gallon" if 2 * amount == GALLON else gallons(amount)
    return coins(amount) if stuff is Stuff.COINS else counted(amount, "unit")


def _so_many(dice: DiceSum, noun: str) -> str:
    return f"{dice_words(dice)} {noun}s" if dice.count else counted(dice.bonus, noun)


def _befalling_a_member(result: MembersResult) -> tuple[str, str]:
    match result:
        case Exhaust(levels):
            return "gain", f"{'a level' if levels == 1 else f'{levels} levels'} of exhaustion"
        case Hurt(dice):
            return "take", f"{dice_words(dice)} damage"
        case Heal(dice):
            return "regain", _so_many(dice, "hit point")
        case StartEffect(effect, after, days):
            lasting = f" for {counted(days, 'day')}" if days else ""
            delay = f" after {_so_many(after, 'day')}" if after.count or after.bonus else ""
            return "gain" if _is_a_boon(result) else "catch", f"{effect.name}{lasting}{delay}"
        case EndEffects(names):
            return "shake", f"off {listed(names, 'or')}"


def _is_a_boon(result: StartEffect) -> bool:
    effect = result.effect
    adds_dice = effect.dice is not None and effect.dice.count > 0
    return effect.edge is Edge.ADVANTAGE or effect.bonus > 0 or adds_dice


def _befalling_the_party(result: PartysResult, for_players: bool, each: str, stops: bool) -> str:
    match result:
        case LoseHours(dice):
            return f"the party loses {_so_many(dice, 'hour')}"
        case ChangeStores():
            return _stores(result) + _basis(result, each)
        case PayWages():
            return "the party pays the wages that have built up"
        case RollOnTable(name):
            return "the GM rolls on " + ("a table" if for_players else f"the table “{name}”")
        case StopTheDay(note):
            told = f" with the note “{note}”" if note and not for_players else ""
            return ("the day stops" if stops else "the GM is alerted") + told


def _stores(result: ChangeStores) -> str:
    what = {Stuff.GEAR: f" of {result.thing}", Stuff.COINS: ""}
    stores = _amount(result) + what.get(result.stuff, f" of {result.stuff.words}")
    if result.change is not Change.SPOIL:
        return f"the party {result.change.words}s {stores}"
    one = {Stuff.FOOD: POUND, Stuff.WATER: GALLON}.get(result.stuff, 1)
    is_single = not result.dice.count and result.dice.bonus * result.unit <= one
    return f"{stores} {'spoils' if is_single else 'spoil'}"


def _amount(result: ChangeStores) -> str:
    dice, unit, stuff = result.dice, result.unit, result.stuff
    if not dice.count:
        return amount_words(stuff, dice.bonus * unit)
    if name := _UNIT_NAMES[stuff].get(unit):
        return f"{dice_words(dice)} {name}"
    times = f"({dice_words(dice)})" if dice.bonus else dice_words(dice)
    return f"{times} × {amount_words(stuff, unit)}"


def _basis(result: ChangeStores, each: str) -> str:
    return {
        Basis.PARTY: "",
        Basis.EACH_MEMBER: f" for each {each}",
        Basis.EACH_UNIT: f" for each {result.tag}",
        Basis.AT_THE_COST_OF_ONE: f" at the cost of a unit of {result.tag}",
    }[result.basis]
