"""Dividing food, water and feed between two parts of a party, by what each needs in a day."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from rules.core.units import WATER_POUNDS_A_PINT, divided_up
from rules.core.value import Value
from rules.state.character import Character, Size
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.reach import gear_at
from rules.survival.grazing import feed_among
from rules.survival.needs import DAILY_NEED, food_need, water_need
from rules.survival.outfitting import STOCK_DAYS


class Appetite(Value, frozen=True):
    """For a mild day. `feed` is what its animals eat where they cannot graze.

    `packs` has what its members carry and have not marked private.
    """

    food: int
    water: int
    feed: int
    packs: list[Gear]

    @classmethod
    def of(cls, party: Party, members: Sequence[Character], vehicles: Iterable[Gear]) -> "Appetite":
        living = [each for each in members if not each.dead]
        crews = sum(line.crew.count for line in vehicles) * DAILY_NEED[Size.MEDIUM]
        return cls(
            crews + sum(map(food_need, living)),
            crews + sum(water_need(each, doubled=False) for each in living),
            sum(food_need(each, grazing=False) for each in living if each.is_animal),
            [line for each in members for line in party.held_by(each.number) if not line.private],
        )


def common_stores(party: Party) -> list[Gear]:
    """The stores, and any food, water and feed that the animals beside them carry for all."""
    animals = {each.number for each in party.active if each.is_animal}
    packed = [e for e in gear_at(party, [OUTSIDE]) if e.holder in animals and not e.lies]
    feed = feed_among(packed)
    supplies = (e for e in packed if e.food or e.capacity or e in feed)
    return party.held_by(None) + [e for e in supplies if e.quantity and not e.private]


def portion(lines: Sequence[Gear], part: Appetite, whole: Appetite) -> dict[int, int]:
    """By line, how many whole rations and full containers fall to that part, rounded down.

    They bring what it has in its packs up to its share of all that there is.
    """
    numbers = {line.number for line in lines}
    own, every = ([e for e in side.packs if e.number not in numbers] for side in (part, whole))
    quantities: dict[int, int] = {}
    for among, need, whole_need in (
        (_food, part.food, whole.food),
        (_water, part.water, whole.water),
        (_feed, part.feed, whole.feed),
    ):
        if need:
            share = Fraction(need, whole_need)
            due = share * _total(among(every)) - _total(among(own))
            quantities.update(_units(among(lines), share, due))
    return quantities


def packed(lines: Sequence[Gear], going: Appetite, pounds: float) -> Counter[int]:
    """By line, how many are taken by those who have room for only so many pounds.

    Supplies come first, a day at a time, until with their packs they have what Stock up would
    give them. Then come whole lines of anything else, the lightest first.
    """
    taken = Counter[int]()
    kinds = [
        (sorted(among(lines), key=lambda stock: stock.unit), _total(among(going.packs)), need)
        for among, need in ((_food, going.food), (_water, going.water), (_feed, going.feed))
    ]
    for day, (stocks, in_packs, need) in product(range(1, STOCK_DAYS + 1), kinds):
        due = day * need - in_packs
        for line, amount, unit in stocks:
            wanted = divided_up(max(0, min(due, amount)), unit) - taken[line.number]
            weight = line.weight + min(line.water, line.capacity) * WATER_POUNDS_A_PINT
            units = max(0, min(wanted, int(pounds // weight)) if weight else wanted)
            taken[line.number] += units
            pounds -= units * weight
            due -= min(amount, taken[line.number] * unit)
    for line in sorted(lines, key=lambda line: line.total_weight):
        if line.number not in taken and line.total_weight <= pounds:
            taken[line.number] = line.quantity
            pounds -= line.total_weight
    return taken


class _Stock(NamedTuple):
    """A line, what it holds, and what one unit of it does."""

    line: Gear
    amount: int
    unit: int


def _food(lines: Sequence[Gear]) -> list[_Stock]:
    return [_Stock(line, line.food_left, line.food) for line in lines if line.food]


def _water(lines: Sequence[Gear]) -> list[_Stock]:
    return [_Stock(e, e.water, e.capacity) for e in lines if e.capacity and not e.food]


def _feed(lines: Sequence[Gear]) -> list[_Stock]:
    return [_Stock(line, line.quantity, 1) for line in feed_among(list(lines))]


def _total(stocks: Iterable[_Stock]) -> int:
    return sum(each.amount for each in stocks)


def _units(stocks: Iterable[_Stock], share: Fraction, due: Fraction) -> Iterator[tuple[int, int]]:
    """What rounding keeps back of one line is made up from the next, so small units come last."""
    for line, amount, unit in sorted(stocks, key=lambda stock: -stock.unit):
        due += amount * share
        units = line.quantity if share == 1 else min(due // unit, amount // unit)
        if units > 0:
            due -= units * unit
            yield line.number, units
