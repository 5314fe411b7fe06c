"""What someone carries, measured in each of the ways that load can be counted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil

from rules.core.units import divided_up
from rules.core.value import Value
from rules.party.coinage import coins_in
from rules.state.gear import Armor, Gear, Stowage
from rules.state.party import Party
from rules.state.ruleset import LoadRule, Ruleset

_ARMORS = list(Armor)


class Burden(Value, frozen=True):
    """`pounds` and `slots` include those of the `coins`. `armor` is the heaviest that is worn.

    `treasures` counts lines of treasure, and whatever else is as awkward, such as a litter.
    """

    pounds: float = 0
    slots: float = 0
    coins: float = 0
    treasures: float = 0
    armor: Armor = Armor.NONE

    def plus(self, other: "Burden") -> "Burden":
        return Burden(
            self.pounds + other.pounds,
            self.slots + other.slots,
            self.coins + other.coins,
            self.treasures + other.treasures,
            self.armor,
        )

    def part(self, share: float) -> "Burden":
        amounts = (self.pounds, self.slots, self.coins, self.treasures)
        pounds, slots, coins, treasures = (share * each for each in amounts)
        return Burden(pounds, slots, coins, treasures)

    def minus(self, other: "Burden") -> "Burden":
        return self.plus(other.part(-1))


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
        return Burden(pounds, 0, coins, sum(line.treasure for line in lines), armor)
    return Burden(pounds, 0, coins)


def bundled(lines: Sequence[Gear], ruleset: Ruleset) -> Gear:
    """One line in place of some mere things of one holder, with the number of the first."""
    burden = burden_of(lines, 0, ruleset)
    return Gear(
        lines[0].number,
        "Baggage",
        lines[0].holder,
        weight=burden.pounds,
        per_slot=burden.slots and 1 / burden.slots,
        treasure=bool(burden.treasures),
    )


def slots_of(line: Gear, ruleset: Ruleset) -> int:
    if line.per_slot is None:
        return slots_for(line.total_weight, ruleset)
    return ceil(round(line.quantity / line.per_slot, 2)) if line.per_slot else 0


def slots_for(pounds: float, ruleset: Ruleset) -> int:
    return ceil(round(pounds / ruleset.pounds_a_slot, 4))


def purse_slots(coins: int, ruleset: Ruleset) -> int:
    return divided_up(max(0, coins - ruleset.pocket_coins), ruleset.coins_a_slot)
