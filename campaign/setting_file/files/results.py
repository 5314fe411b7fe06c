"""What comes of a custom rule. A result's first key says which it is: "damage: 2d6"."""

from collections.abc import Mapping, Sequence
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
from campaign.setting_file.files.stores import CHANGES, Dice, read_stores, write_stores
from campaign.web.fields import AmountField, TextField
from rules.core import limits
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.custom import soundness
from rules.party.exhaustion import Exhaustion
from rules.state import custom_rules as stored
from rules.state.custom_rules import AnyResult, ChangeStores, StartEffect
from rules.state.effects import Effect, EffectScope

EDGE = OneOf({Edge.NONE: "neither", Edge.ADVANTAGE: "advantage", Edge.DISADVANTAGE: "disadvantage"})
DAYS = Amount(
    AmountField(amounts.count_of("d,day", "7"), least=1, most=soundness.MOST_DAYS), "{} days"
)
_PAY_WAGES, _START_EFFECT = "pay wages", "start effect"
_LEVELS = count(1, Exhaustion.KILLS)
_NOTE = Typed(TextField(max_length=limits.NOTE_LENGTH, required=False))
_BONUS = Typed(BonusField())
_OF_DAMAGE = {
    "rolled for each": ("for_each", YES_OR_NO),
    "most times a day": ("most_a_day", count(1, soundness.MOST_TIMES_A_DAY)),
}
_EFFECT = Record(
    Effect(""),
    {
        _START_EFFECT: ("name", NAME),
        "gives": ("edge", EDGE),
        "applies to": ("scope", one_of(EffectScope)),
        "blocks recovery": ("blocks_recovery", YES_OR_NO),
    },
)
_ONSET = Record(StartEffect(Effect("")), {"after": ("after", Dice("day")), "lasts": ("days", DAYS)})


class Result:
    def __init__(self, table_names: Sequence[str], coins: Mapping[str, int]) -> None:
        self._coins = coins
        lacking = "Neither the file nor this campaign has a table named"
        tables = OneOf({name: name for name in table_names}, lacking=lacking)
        records = (
            _led_by(
                stored.Exhaust(), "exhaustion", _LEVELS, {"most a day": ("most_a_day", _LEVELS)}
            ),
            _led_by(stored.Hurt(DiceSum()), "damage", Dice(), _OF_DAMAGE),
            _led_by(stored.Heal(DiceSum()), "healing", Dice()),
            _led_by(stored.EndEffects(()), "end effects", Several(NAME, limits.EFFECTS)),
            _led_by(stored.LoseHours(DiceSum()), "lose hours", Dice()),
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
        if lead in CHANGES:
            return read_stores(node, lead, self._coins)
        if lead not in self._records:
            hint = suggestion(lead, [*self._records, *CHANGES, _PAY_WAGES, _START_EFFECT])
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
                return write_stores(result)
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
