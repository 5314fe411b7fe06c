"""What someone carries, measured in each of the ways that load can be counted."""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil

from rules.core.units import divided_up
from rules.core.value import Value
from rules.party.coinage import coins_in
from rules.state.gear import Armor, Gear, Stowage
from rules.state.party import Party
from rules.state.ruleset import LoadRule, Ruleset

_ARMORS = list(Armor)


class Burden(Value, frozen=True):
    """`pounds` and `slots` include those of the `coins`. `armor` is the heaviest that is worn."""

    pounds: float = 0
    slots: float = 0
    coins: float = 0
    has_treasure: bool = False
    armor: Armor = Armor.NONE

    def plus(self, other: "Burden") -> "Burden":
        return Burden(
            self.pounds + other.pounds,
            self.slots + other.slots,
            self.coins + other.coins,
            self.has_treasure or other.has_treasure,
            self.armor,
        )

    def part(self, share: float) -> "Burden":
        has_treasure = self.has_treasure and share > 0
        return Burden(self.pounds * share, self.slots * share, self.coins * share, has_treasure)


def burdens(party: Party, ruleset: Ruleset) -> dict[int | None, Burden]:
    """Each member's own, by number, and under None that of the stores."""
    held: dict[int | None, list[Gear]] = defaultdict(list)
    for line in party.gear:
        if line.quantity and not (line.lies or line.conveyance or line.cache):
            held[line.holder].append(line)
    purses = {None: coins_in(party)} | {each.number: coins_in(each) for each in party.characters}
    return {number: burden_of(held[number], coins, ruleset) for number, coins in purses.items()}


def burden_of(lines: Iterable[Gear], coins: int, ruleset: Ruleset) -> Burden:
    """Only what the campaign's way of counting asks about is measured."""
    lines, coins = list(lines), coins if ruleset.purses_weigh else 0
    pounds = sum(line.total_weight for line in lines) + coins / ruleset.coins_a_pound
    if ruleset.load_rule is LoadRule.SLOTS:
        slots = sum(slots_of(line, ruleset) for line in lines) + purse_slots(coins, ruleset)
        return Burden(pounds, slots, coins)
    if ruleset.load_rule is LoadRule.ARMOR:
        worn = (line.armor for line in lines if line.stowage is Stowage.WORN)
        armor = max(worn, key=_ARMORS.index, default=Armor.NONE)
        return Burden(pounds, 0, coins, any(line.treasure for line in lines), armor)
    return Burden(pounds, 0, coins)


def slots_of(line: Gear, ruleset: Ruleset) -> int:
    if line.per_slot is None:
        return slots_for(line.total_weight, ruleset)
    return ceil(round(line.quantity / line.per_slot, 2)) if line.per_slot else 0


def slots_for(pounds: float, ruleset: Ruleset) -> int:
    return ceil(round(pounds / ruleset.pounds_a_slot, 4))


def purse_slots(coins: int, ruleset: Ruleset) -> int:
    return divided_up(max(0, coins - ruleset.pocket_coins), ruleset.coins_a_slot)
