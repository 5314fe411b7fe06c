"""Weights and loads in words: in pounds or coins, as the campaign has them."""

from rules.core.units import counted, figure
from rules.party.load import Load
from rules.state.gear import Armor
from rules.state.ruleset import Ruleset

_EXACT_BELOW = 10


def weight(pounds: float, ruleset: Ruleset) -> str:
    if not ruleset.weights_in_coins:
        return f"{_bare(pounds, ruleset)} lb"
    coins = pounds * ruleset.coins_a_pound
    return counted(coins if coins < _EXACT_BELOW else round(coins), "coin")


def carried(load: Load, ruleset: Ruleset) -> str:
    """Such as "35 of 150 lb" or "7 of 12 slots"."""
    if load.slots:
        return f"{figure(load.slots.filled)} of {counted(load.slots.capacity, 'slot')}"
    return f"{_bare(load.weight, ruleset)} of {weight(load.capacity, ruleset)}"


def burden_in_brief(load: Load, ruleset: Ruleset) -> str:
    """That part of a load by which it is counted."""
    if load.armor is None:
        return carried(load, ruleset) if load.slots else weight(load.weight, ruleset)
    armor = "no armor" if load.armor is Armor.NONE else f"{load.armor} armor"
    return f"{armor} and treasure" if load.has_treasure else armor


def _bare(pounds: float, ruleset: Ruleset) -> str:
    amount = pounds * ruleset.coins_a_pound if ruleset.weights_in_coins else pounds
    return figure(amount if amount < _EXACT_BELOW else round(amount))
