"""Getting ready for a passage, by changing the real gear."""

from collections.abc import Collection

from rules.caving.clock import pass_time_without_dice
from rules.caving.orders import Orders
from rules.core.errors import BadValue, Refused
from rules.party.inventory import stow
from rules.state.gear import HANDS, Armor, Gear, Stowage
from rules.state.outcome import Outcome
from rules.state.party import Party

MINUTES_TO_DOFF = {Armor.LIGHT: 1, Armor.MEDIUM: 1, Armor.HEAVY: 5}
MINUTES_TO_DON = {Armor.LIGHT: 1, Armor.MEDIUM: 5, Armor.HEAVY: 10}


def armor_of(party: Party, number: int) -> Gear | None:
    """What is worn, or else what could be."""
    suits = (line for line in party.held_by(number) if line.armor is not Armor.NONE)
    return min(suits, key=lambda line: line.stowage is not Stowage.WORN, default=None)


def wear_armor(party: Party, number: int, cave: int, orders: Orders, *, on: bool) -> Outcome:
    wearer, suit = party.character(number), armor_of(party, number)
    if suit is None or (suit.stowage is Stowage.WORN) == on:
        raise Refused(f"{wearer.name} has no armor to {'put on' if on else 'take off'}.")
    if wearer.crawl:
        raise Refused(f"{wearer.name} has no room to change armor inside a passage.")
    minutes = (MINUTES_TO_DON if on else MINUTES_TO_DOFF)[suit.armor]
    changed = stow(party, suit.number, Stowage.WORN if on else Stowage.PACKED)
    return changed.then(pass_time_without_dice, cave, minutes, orders)


def hold(party: Party, number: int, lines: Collection[int]) -> Outcome:
    """Have exactly these lines in hand, and put anything else that is held away."""
    gear = party.held_by(number)
    if sum(line.hands for line in gear if line.number in lines) > HANDS:
        raise BadValue("held", "That takes more than two hands.")
    outcome = Outcome(party)
    for line in gear:
        if line.number in lines:
            outcome = outcome.then(stow, line.number, Stowage.HELD)
        elif line.stowage is Stowage.HELD:
            outcome = outcome.then(stow, line.number, Stowage.PACKED)
    return outcome
