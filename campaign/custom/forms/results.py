"""The line for one result of a rule."""

from dataclasses import replace
from typing import Any

import msgspec
from django import forms
from django.http import QueryDict

from campaign.custom.forms import fields
from campaign.custom.forms.fields import StoredDiceField, one_of
from campaign.custom.forms.line import Extra, Line
from campaign.custom.forms.offers import Offers
from campaign.custom.forms.stores import StoresField
from campaign.party.forms.bonuses import BonusField
from campaign.web.fields import AmountField, TextField
from campaign.web.suggesting import SuggestingInput
from campaign.words.checks import edge_and_bonus
from rules.core import limits
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.tags import as_tags
from rules.custom.soundness import MOST_TIMES_A_DAY
from rules.party.exhaustion import Exhaustion
from rules.state import custom_rules as kinds
from rules.state.custom_rules import AnyResult, Basis, Change, Stuff
from rules.state.effects import Effect, EffectScope
from rules.systems.system import Feature

# Each choice's words in the list, and what follows them.
_RESULTS = {
    "exhaust": ("gains exhaustion", "by {levels}"),
    "hurt": ("takes damage", "of {dice}"),
    "heal": ("is healed", "by {dice} hit points"),
    "start_effect": ("catches an effect", "named {effect}"),
    "end_effects": ("shakes off an effect", "named {names}"),
    "lose_hours": ("the party is delayed", "by {hours} hours"),
    "gain": ("the party gains", "{amount} {stuff}"),
    "lose": ("the party loses", "{amount} {stuff}"),
    "spoil": ("the party finds spoiled", "{amount} {stuff}"),
    "pay_wages": ("the party pays the wages", "that have built up"),
    "roll_on_table": ("the GM rolls on a table", "named {table}"),
    "stop_the_day": ("the day stops", "with the note {note}"),
}
_EXTRAS = {
    "exhaust": [Extra("most_a_day", "A most for a day", "at most {most_a_day} a day")],
    "hurt": [
        Extra("for_each", "Rolled for each member", "rolled for each"),
        Extra("most_times", "A most for a day", "at most {most_times} times a day"),
    ],
    "start_effect": [
        Extra("modifies", "It changes rolls", "with {edge} and {bonus} on {scope}"),
        Extra("blocks_recovery", "It blocks recovery", "which blocks recovery from exhaustion"),
        Extra("after", "It begins later", "after {after} days"),
        Extra("days", "It ends by itself", "for {days} days"),
    ],
}
# By an extra's name: what its words speak of, and those for a game that lacks it.
_OTHER_WORDS = {
    "modifies": (Feature.ADVANTAGE, "with {bonus} on {scope}"),
    "blocks_recovery": (Feature.EXHAUSTION, "which keeps rest from healing them"),
}
_STUFFS = {
    Stuff.FOOD: "pounds of food",
    Stuff.WATER: "gallons of water",
    Stuff.GEAR: "units of the gear",
    Stuff.COINS: "in coins",
}
_BASES = {
    Basis.PARTY: "in all",
    Basis.EACH_MEMBER: "for each member",
    Basis.EACH_UNIT: "for each unit of",
    Basis.AT_THE_COST_OF_ONE: "at the cost of a unit of",
}


class ResultLine(Line):
    topic = "Result"

    def __init__(
        self, offers: Offers, prefix: str, posted: QueryDict | None, result: AnyResult
    ) -> None:
        stored = _values_of(result)
        has = {e.name for e in _EXTRAS.get(stored["result"], ()) if stored.get(e.name)}
        super().__init__(offers, prefix, posted, stored, has)
        amount = self.every_field["amount"]
        if isinstance(amount, StoresField) and self.chosen("stuff") in _STUFFS:
            amount.stuff = Stuff(self.chosen("stuff"))

    def make_fields(self) -> dict[str, forms.Field]:
        offers = self.offers
        levels: dict[str, Any] = {"least": 1, "most": Exhaustion.KILLS}
        scopes = {each: each.words for each in EffectScope}
        results = {name: words for name, (words, _) in _RESULTS.items()}
        if not offers.game.system.has(Feature.EXHAUSTION):
            del results["exhaust"]
        return {
            "result": one_of("Result", results),
            "levels": AmountField(label="Levels of exhaustion", initial=1, **levels),
            "most_a_day": AmountField(label="Most levels in a day", initial=3, **levels),
            "most_times": AmountField(
                label="Most times in a day", initial=3, least=1, most=MOST_TIMES_A_DAY
            ),
            "dice": StoredDiceField(label="Hit points", initial="1d6"),
            "hours": StoredDiceField(label="Hours lost", initial="1d4"),
            "effect": _named("The effect’s name", offers.effects, "Fever, say"),
            "edge": fields.edges("The effect gives", *Edge),
            "bonus": BonusField(label="The effect’s bonus or penalty", placeholder="+0"),
            "scope": one_of("The effect is on", scopes, EffectScope),
            "after": StoredDiceField(label="Days until it begins", initial="1d4"),
            "days": fields.days("Days that it lasts", 3),
            "names": fields.NamesField(
                offers.effects, label="The effect that ends", placeholder="its name"
            ),
            "amount": StoresField(offers.game.system.coins, label="Amount", initial="1d6"),
            "stuff": one_of("Of what", _STUFFS, Stuff),
            "thing": _named("The gear’s name or tag", offers.gear, "its name"),
            "basis": one_of("How it is counted", _BASES, Basis),
            "tag": _named("The gear that is counted", offers.tags, "a tag, or gear"),
            "table": _named("The table’s name", offers.tables, "its name"),
            "note": TextField(
                label="A note for the GM",
                max_length=limits.NOTE_LENGTH,
                required=False,
                placeholder="for the GM",
            ),
        }

    def words(self) -> str:
        kind = self.chosen("result")
        words = "{result} " + (_RESULTS[kind][1] if kind in _RESULTS else "")
        if kind not in list(Change):
            return words
        thing = " {thing}" if self.chosen("stuff") == Stuff.GEAR else ""
        counts_gear = self.chosen("basis") in (Basis.EACH_UNIT, Basis.AT_THE_COST_OF_ONE)
        return words + thing + " {basis}" + (" {tag}" if counts_gear else "")

    def extras(self) -> list[Extra]:
        has = self.offers.game.system.has
        others = {
            name: words for name, (feature, words) in _OTHER_WORDS.items() if not has(feature)
        }
        extras = _EXTRAS.get(self.chosen("result"), [])
        return [replace(each, words=others.get(each.name, each.words)) for each in extras]

    def result(self) -> AnyResult:
        data = self.cleaned_data
        match data["result"]:
            case "exhaust":
                return kinds.Exhaust(**self.given("levels", "most_a_day"))
            case "hurt":
                return kinds.Hurt(
                    data["dice"], most_a_day=data.get("most_times"), **self.given("for_each")
                )
            case "heal":
                return kinds.Heal(data["dice"])
            case "start_effect":
                dice, bonus = data.get("bonus", (None, 0))
                terms = self.given("scope", "edge", "blocks_recovery")
                effect = Effect(data["effect"], bonus=bonus, dice=dice, **terms)
                return kinds.StartEffect(effect, **self.given("after", "days"))
            case "end_effects":
                return kinds.EndEffects(data["names"])
            case "lose_hours":
                return kinds.LoseHours(data["hours"])
            case "pay_wages":
                return kinds.PayWages()
            case "roll_on_table":
                return kinds.RollOnTable(data["table"])
            case "stop_the_day":
                return kinds.StopTheDay(data["note"])
        change, tag = Change(data["result"]), "".join(as_tags([data.get("tag", "")]))
        (amount, unit), thing = data["amount"], data.get("thing", "")
        return kinds.ChangeStores(change, data["stuff"], amount, unit, thing, data["basis"], tag)


def _named(label: str, known: list[str], placeholder: str) -> TextField:
    return TextField(label=label, widget=SuggestingInput(known), placeholder=placeholder)


def _values_of(result: AnyResult) -> dict[str, Any]:
    values = msgspec.structs.asdict(result) | {"result": result.__struct_config__.tag}
    match result:
        case kinds.Hurt(most_a_day=most):
            return values | {"most_times": most, "most_a_day": None}
        case kinds.LoseHours(dice):
            return values | {"hours": dice}
        case kinds.RollOnTable(name):
            return values | {"table": name}
        case kinds.ChangeStores(change, stuff, dice, unit):
            amount = StoresField.written(stuff, dice, unit)
            return values | {"result": change.value, "amount": amount}
        case kinds.StartEffect(effect, after):
            return values | {
                "effect": effect.name,
                "modifies": bool(effect.edge or effect.bonus or effect.dice),
                "edge": str(effect.edge),
                "bonus": edge_and_bonus(Edge.NONE, effect.bonus, effect.dice),
                "scope": effect.scope,
                "blocks_recovery": effect.blocks_recovery,
                "after": None if after == DiceSum() else after,
            }
    return values
