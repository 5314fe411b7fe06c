"""Dividing food, water and feed between two parts of a party, by what each needs in a day."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from rules.core.value import Value
from rules.state.character import Character, Size
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.reach import gear_at
from rules.survival.grazing import feed_among
from rules.survival.needs import DAILY_NEED, food_need, water_need


class Appetite(Value, frozen=True):
    """For a mild day. `feed` is what its animals eat where they cannot graze."""

    food: int
    water: int
    feed: int

    @classmethod
    def of(cls, members: Iterable[Character], vehicles: Iterable[Gear]) -> "Appetite":
        living = [each for each in members if not each.dead]
        crews = sum(line.crew.count for line in vehicles) * DAILY_NEED[Size.MEDIUM]
        return cls(
            crews + sum(map(food_need, living)),
            crews + sum(water_need(each, hot=False) for each in living),
            sum(food_need(each, grazing=False) for each in living if each.is_animal),
        )


def common_stores(party: Party) -> list[Gear]:
    """The stores, and any food, water and feed that the animals beside them carry for all."""
    animals = {each.number for each in party.active if each.is_animal}
    packed = [e for e in gear_at(party, [OUTSIDE]) if e.holder in animals and not e.lies]
    feed = feed_among(packed)
    supplies = (e for e in packed if e.food or e.capacity or e in feed)
    return party.held_by(None) + [e for e in supplies if e.quantity and not e.private]


def portion(lines: Sequence[Gear], part: Appetite, whole: Appetite) -> dict[int, int]:
    """By line, how many whole rations and full containers fall to that part, rounded down."""
    food = [(line, line.food_left, line.food) for line in lines if line.food]
    water = [(e, e.water, e.capacity) for e in lines if e.capacity and not e.food]
    feed = [(line, line.quantity, 1) for line in feed_among(list(lines))]
    return {
        **dict(_units(food, part.food, whole.food)),
        **dict(_units(water, part.water, whole.water)),
        **dict(_units(feed, part.feed, whole.feed)),
    }


def _units(
    stocks: Sequence[tuple[Gear, int, int]], need: int, whole_need: int
) -> Iterator[tuple[int, int]]:
    """Each stock is a line, what it holds, and what one unit does.

    What rounding keeps back of one line is made up from the next, so the smallest units come last.
    """
    due = Fraction()
    for line, amount, unit in sorted(stocks, key=lambda stock: -stock[2]) if need else ():
        due += Fraction(amount * need, whole_need)
        units = line.quantity if need == whole_need else min(due // unit, amount // unit)
        due -= units * unit
        if units:
            yield line.number, units
