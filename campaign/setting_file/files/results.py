"""What comes of a custom rule. A result's first key says which it is: "damage: 2d6"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import gcd
from typing import Any

from campaign.parsing import amounts
from campaign.party.forms.bonuses import BonusField
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.shapes import (
    NAME,
    YES_OR_NO,
    Amount,
    OneOf,
    Record,
    Several,
    Shape,
    Typed,
    count,
    folded,
    one_of,
    require_keys,
    suggestion,
    without,
)
from campaign.web.fields import AmountField, DiceField, TextField
from campaign.web.tags import TagsField
from campaign.words.rule_results import dice_words
from rules.core import limits
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.custom import soundness
from rules.party.exhaustion import Exhaustion
from rules.state import custom_rules as stored
from rules.state.custom_rules import AnyResult, Basis, Change, ChangeStores, StartEffect, Stuff
from rules.state.effects import Effect, EffectScope

EDGE = OneOf({Edge.NONE: "neither", Edge.ADVANTAGE: "advantage", Edge.DISADVANTAGE: "disadvantage"})
DAYS = Amount(
    AmountField(amounts.count_of("d,day", "7"), least=1, most=soundness.MOST_DAYS), "{} days"
)
_PAY_WAGES, _START_EFFECT = "pay wages", "start effect"
_CHANGES = {f"{change} {stuff}": (change, stuff) for change, stuff in product(Change, Stuff)}
_BASES = {
    "for each member": Basis.EACH_MEMBER,
    "for each unit of": Basis.EACH_UNIT,
    "at the cost of one": Basis.AT_THE_COST_OF_ONE,
}
_MEASURES = {
    Stuff.FOOD: (amounts.FOOD, "{} lb"),
    Stuff.WATER: (amounts.WATER, "{} gallons"),
    Stuff.GEAR: (amounts.count_of("unit"), "{}"),
    Stuff.COINS: (amounts.MONEY, "{}"),
}
_TIMES = re.compile(r"\(?([^()×x*]+)\)? ?[×x*](.+)")
_DICE_OF = re.compile(r"([0-9]*d[0-9]+(?: ?[-+−] ?[0-9]+)?) ?([a-z.]*)")


@dataclass(frozen=True)
class _Dice:
    """Dice or a number, with or without a word for what they count."""

    noun: str = ""

    def read(self, node: Node) -> Any:
        with node.blamed():
            return DiceField().clean(folded(node.text).removesuffix("s").removesuffix(self.noun))

    def write(self, dice: DiceSum) -> str:
        plural = "s" * bool(self.noun and (dice.count or dice.bonus != 1))
        return f"{dice_words(dice)} {self.noun}{plural}".strip()


_LEVELS = count(1, Exhaustion.KILLS)
_NOTE = Typed(TextField(max_length=limits.NOTE_LENGTH, required=False))
_BONUS = Typed(BonusField())
_EFFECT = Record(
    Effect(""),
    {
        _START_EFFECT: ("name", NAME),
        "gives": ("edge", EDGE),
        "applies to": ("scope", one_of(EffectScope)),
        "blocks recovery": ("blocks_recovery", YES_OR_NO),
    },
)
_ONSET = Record(
    StartEffect(Effect("")), {"after": ("after", _Dice("day")), "lasts": ("days", DAYS)}
)


class Result:
    def __init__(self, table_names: Sequence[str]) -> None:
        lacking = "Neither the file nor this campaign has a table named"
        tables = OneOf({name: name for name in table_names}, lacking=lacking)
        records = (
            _led_by(
                stored.Exhaust(), "exhaustion", _LEVELS, {"most a day": ("most_a_day", _LEVELS)}
            ),
            _led_by(stored.Hurt(DiceSum()), "damage", _Dice()),
            _led_by(stored.Heal(DiceSum()), "healing", _Dice()),
            _led_by(stored.EndEffects(()), "end effects", Several(NAME, limits.EFFECTS)),
            _led_by(stored.LoseHours(DiceSum()), "lose hours", _Dice()),
            _led_by(stored.RollOnTable(""), "roll on table", tables),
            _led_by(stored.StopTheDay(), "stop the day", _NOTE),
        )
        self._records = {next(iter(each.keys)): each for each in records}

    def read(self, node: Node) -> AnyResult:
        if isinstance(node.content, str):
            node = Node(node.line, node.key, {folded(node.text): Node(node.line, node.text, "")})
        lead = next(iter(node.entries), "")
        if lead == _PAY_WAGES:
            if require_keys(node, [lead])[lead].content:
                raise node.fault("Write “pay wages” with nothing after it.")
            return stored.PayWages()
        if lead == _START_EFFECT:
            return _read_effect(node)
        if lead in _CHANGES:
            return _read_stores(node, lead)
        if lead not in self._records:
            hint = suggestion(lead, [*self._records, *_CHANGES, _PAY_WAGES, _START_EFFECT])
            raise node.fault(f"A result starts with what it does, as in “damage: 2d6”.{hint}")
        result: AnyResult = self._records[lead].read(node)
        return result

    def write(self, result: AnyResult) -> Any:
        match result:
            case stored.PayWages():
                return _PAY_WAGES
            case StartEffect():
                return _write_effect(result)
            case ChangeStores():
                return _write_stores(result)
        lead, record = next(e for e in self._records.items() if type(e[1].usual) is type(result))
        name, shape = record.keys[lead]
        return {lead: shape.write(getattr(result, name))} | record.write(result)


def _led_by(
    usual: AnyResult, lead: str, shape: Shape, more: dict[str, Any] | None = None
) -> Record:
    return Record(usual, {lead: (usual.__struct_fields__[0], shape), **(more or {})})


def _read_effect(node: Node) -> StartEffect:
    entries = require_keys(node, [*_EFFECT.keys, *_ONSET.keys, "bonus"])
    dice, bonus = _BONUS.read(entries["bonus"]) if "bonus" in entries else (None, 0)
    effect = _EFFECT.read(without(node, *_ONSET.keys, "bonus")).but(dice=dice, bonus=bonus)
    onset: StartEffect = _ONSET.read(without(node, *_EFFECT.keys, "bonus"))
    return onset.but(effect=effect)


def _write_effect(result: StartEffect) -> dict[str, Any]:
    effect = result.effect
    bonus = f"{effect.dice.count:+}d{effect.dice.sides}" if effect.dice else ""
    bonus += f"{effect.bonus:+}" if effect.bonus else ""
    return _EFFECT.write(effect) | ({"bonus": bonus} if bonus else {}) | _ONSET.write(result)


def _read_stores(node: Node, lead: str) -> ChangeStores:
    change, stuff = _CHANGES[lead]
    named = ["of"] if stuff is Stuff.GEAR else []
    entries = require_keys(node, [lead, *named, *_BASES], named)
    result = ChangeStores(change, stuff, *_read_amount(entries[lead], stuff))
    bases = [key for key in entries if key in _BASES]
    if len(bases) > 1:
        raise entries[bases[1]].fault(f"A result cannot have both this and “{bases[0]}”.")
    for key in bases:
        if _BASES[key] is not Basis.EACH_MEMBER:
            result = result.but(basis=_BASES[key], tag=_read_tag(entries[key]))
        elif YES_OR_NO.read(entries[key]):
            result = result.but(basis=Basis.EACH_MEMBER)
    return result.but(thing=NAME.read(entries["of"])) if named else result


def _write_stores(result: ChangeStores) -> dict[str, Any]:
    written = {f"{result.change} {result.stuff}": _write_amount(result)}
    if result.stuff is Stuff.GEAR:
        written["of"] = result.thing
    for key, basis in _BASES.items():
        if basis is result.basis:
            written[key] = "yes" if basis is Basis.EACH_MEMBER else result.tag
    return written


def _read_tag(node: Node) -> str:
    tag, *others = Typed(TagsField(required=True)).read(node)
    if others:
        raise node.fault("Give one tag.")
    return str(tag)


def _amount(stuff: Stuff, least: int = 0, most: int = soundness.MOST_UNIT) -> Amount:
    measure, pattern = _MEASURES[stuff]
    return Amount(AmountField(measure, least=least, most=most), pattern)


def _read_amount(node: Node, stuff: Stuff) -> tuple[DiceSum, int]:
    """The dice, and the worth of a point: from "2d6 lb", "1d4 × 5 gp" or "½ gallon"."""
    text = folded(node.text)
    if match := _TIMES.fullmatch(text):
        dice, unit = match.groups()
    elif match := _DICE_OF.fullmatch(text):
        dice, unit = match[1], f"1 {match[2]}"
    else:
        usual = _usual_unit(stuff)
        total = _amount(stuff, most=soundness.MOST_FLAT * usual).read(node)
        return _fixed(total, usual)
    dice_node, unit_node = (Node(node.line, node.key, each) for each in (dice, unit))
    return _Dice().read(dice_node), _amount(stuff, least=1).read(unit_node)


def _write_amount(result: ChangeStores) -> str:
    dice, amount = result.dice, _amount(result.stuff)
    total, unit = dice.bonus * result.unit, amount.write(result.unit)
    if not dice.count and _fixed(total, _usual_unit(result.stuff))[0].bonus <= soundness.MOST_FLAT:
        return amount.write(total)
    one, *noun = unit.split()
    if dice.count and one == "1" and len(noun) < 2:
        return " ".join([dice_words(dice), *noun]).replace("gallon", "gallons")
    times = f"({dice_words(dice)})" if dice.count and dice.bonus else dice_words(dice)
    return f"{times} × {unit}"


def _usual_unit(stuff: Stuff) -> int:
    return int(_MEASURES[stuff][0].units[""])


def _fixed(total: int, usual_unit: int) -> tuple[DiceSum, int]:
    unit = gcd(total, usual_unit)
    return DiceSum(bonus=total // unit), unit
