"""A result that changes the party's stores: "spoil food: 2d6 lb"."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from math import gcd
from typing import Any

from campaign.parsing import amounts
from campaign.parsing.dice import dice_and_worth
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.shapes import (
    NAME,
    YES_OR_NO,
    Amount,
    Typed,
    folded,
    require_keys,
)
from campaign.web.fields import AmountField, DiceField
from campaign.web.tags import TagsField
from campaign.words.rule_results import dice_words
from rules.core.dice import DiceSum
from rules.custom import soundness
from rules.state.custom_rules import Basis, Change, ChangeStores, Stuff

CHANGES = {f"{change} {stuff}": (change, stuff) for change, stuff in product(Change, Stuff)}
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


@dataclass(frozen=True)
class Dice:
    """Dice or a number, with or without a word for what they count."""

    noun: str = ""

    def read(self, node: Node) -> Any:
        with node.blamed():
            return DiceField().clean(folded(node.text).removesuffix("s").removesuffix(self.noun))

    def write(self, dice: DiceSum) -> str:
        plural = "s" * bool(self.noun and (dice.count or dice.bonus != 1))
        return f"{dice_words(dice)} {self.noun}{plural}".strip()


def read_stores(node: Node, lead: str, coins: Mapping[str, int]) -> ChangeStores:
    change, stuff = CHANGES[lead]
    named = ["of"] if stuff is Stuff.GEAR else []
    entries = require_keys(node, [lead, *named, *_BASES], named)
    measure = amounts.money(coins) if stuff is Stuff.COINS else _MEASURES[stuff][0]
    result = ChangeStores(change, stuff, *_read_amount(entries[lead], measure))
    bases = [key for key in entries if key in _BASES]
    if len(bases) > 1:
        raise entries[bases[1]].fault(f"A result cannot have both this and “{bases[0]}”.")
    for key in bases:
        if _BASES[key] is not Basis.EACH_MEMBER:
            result = result.but(basis=_BASES[key], tag=_read_tag(entries[key]))
        elif YES_OR_NO.read(entries[key]):
            result = result.but(basis=Basis.EACH_MEMBER)
    return result.but(thing=NAME.read(entries["of"])) if named else result


def write_stores(result: ChangeStores) -> dict[str, Any]:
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


def _read_amount(node: Node, measure: amounts.Measure) -> tuple[DiceSum, int]:
    """The dice, and the worth of a point: from "2d6 lb", "1d4 × 5 gp" or "½ gallon"."""
    if not (parts := dice_and_worth(folded(node.text))):
        usual = int(measure.units[""])
        total = Amount(AmountField(measure, most=soundness.MOST_FLAT * usual)).read(node)
        return _fixed(total, usual)
    dice_node, unit_node = (Node(node.line, node.key, each) for each in parts)
    worth = Amount(AmountField(measure, least=1, most=soundness.MOST_UNIT))
    return Dice().read(dice_node), worth.read(unit_node)


def _write_amount(result: ChangeStores) -> str:
    measure, pattern = _MEASURES[result.stuff]
    dice, amount = result.dice, Amount(AmountField(measure, most=soundness.MOST_UNIT), pattern)
    total, unit = dice.bonus * result.unit, amount.write(result.unit)
    if not dice.count and _fixed(total, int(measure.units[""]))[0].bonus <= soundness.MOST_FLAT:
        return amount.write(total)
    one, *noun = unit.split()
    if dice.count and one == "1" and len(noun) < 2:
        return " ".join([dice_words(dice), *noun]).replace("gallon", "gallons")
    times = f"({dice_words(dice)})" if dice.count and dice.bonus else dice_words(dice)
    return f"{times} × {unit}"


def _fixed(total: int, usual_unit: int) -> tuple[DiceSum, int]:
    unit = gcd(total, usual_unit)
    return DiceSum(bonus=total // unit), unit
