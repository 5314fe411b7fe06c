"""Where food and water come from, and where they go back to.

Given a spot, each of these keeps to what is within reach of it. Without one it reaches
everywhere, as the GM does.
"""

from collections.abc import Iterable

from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.places import Spot
from rules.state.reach import gear_at

NEVER = float("inf")
_Tier = tuple[list[int], dict[int | None, list[int]]]


def _lines(party: Party, spot: Spot | None) -> list[Gear]:
    return party.gear_at_hand if spot is None else gear_at(party, [spot])


def food_in(lines: Iterable[Gear]) -> int:
    return sum(line.food_left for line in lines if line.food)


def water_in(lines: Iterable[Gear]) -> int:
    return sum(line.water for line in lines)


def food_at_hand(party: Party) -> int:
    return food_in(party.gear_at_hand)


def water_at_hand(party: Party) -> int:
    """What is in containers, which leaves out what was found today."""
    return water_in(party.gear_at_hand)


def room_for_water(party: Party, spot: Spot | None = None) -> int:
    return sum(line.room for line in _lines(party, spot) if line.capacity)


def pour(party: Party, pints: int, spot: Spot | None = None) -> tuple[Party, int]:
    """Put water into the containers at hand. Returns the party and the pints left over."""
    if not pints:
        return party, 0
    filled = []
    for line in _lines(party, spot):
        if line.capacity and (poured := min(pints, line.room)):
            filled.append(line.but(water=line.water + poured))
            pints -= poured
    return party.with_gear(*filled), pints


class SupplyPool:
    """A running count of one supply while it is being served.

    It draws on what spoils first, then the stores, then the eater's own pack, then what
    others carry and have not marked private. An eater of None is the GM, who may take anything.
    """

    def __init__(self, party: Party, lines: list[Gear], amounts: list[int]) -> None:
        self._party, self._lines, self._left = party, lines, amounts
        self._before = list(amounts)
        self._is_common = not any(line.private for line in lines)
        # The places of the lines by how soon they are drawn on, and of each holder's among them.
        tiers: dict[tuple[float, bool], _Tier] = {}
        for place, line in enumerate(lines):
            urgency = line.keeps_until or NEVER, line.holder is not None
            everyones, own = tiers.get(urgency) or tiers.setdefault(urgency, ([], {}))
            everyones.append(place)
            own.setdefault(line.holder, []).append(place)
        self._tiers = [tiers[urgency] for urgency in sorted(tiers)]

    @classmethod
    def of_food(cls, party: Party, spot: Spot | None = None) -> "SupplyPool":
        lines = [line for line in _lines(party, spot) if line.food and line.quantity]
        return cls(party, lines, [line.food_left for line in lines])

    @classmethod
    def of_water(cls, party: Party, spot: Spot | None = None) -> "SupplyPool":
        lines = [line for line in _lines(party, spot) if line.water]
        return cls(party, lines, [line.water for line in lines])

    def available(self, eater: int | None) -> int:
        if self._is_common:
            return sum(self._left)
        return sum(left for n, left in enumerate(self._left) if self._is_shared_with(n, eater))

    def draw(self, eater: int | None, amount: int) -> int:
        """Take up to `amount`, and return how much there was."""
        wanted, left = amount, self._left
        for everyones, own in self._tiers:
            for place in own.get(eater, []) + everyones:
                if left[place] and (self._is_common or self._is_shared_with(place, eater)):
                    if wanted <= left[place]:
                        left[place] -= wanted
                        return amount
                    wanted, left[place] = wanted - left[place], 0
        return amount - wanted

    def after_eating(self, party: Party) -> Party:
        return party.with_gear(*(line.with_food(left) for line, left in self.drawn_on()))

    def after_drinking(self, party: Party) -> Party:
        return party.with_gear(*(line.but(water=left) for line, left in self.drawn_on()))

    def after_using(self, party: Party) -> Party:
        """Where what is counted is whole units."""
        return party.with_gear(*(e.but(quantity=left).clamped() for e, left in self.drawn_on()))

    def drawn_on(self) -> list[tuple[Gear, int]]:
        """Each line that has given something, and what it has left."""
        counts = zip(self._lines, self._before, self._left, strict=True)
        return [(line, left) for line, before, left in counts if left != before]

    def _is_shared_with(self, place: int, eater: int | None) -> bool:
        keeper = self._lines[place].holder if self._lines[place].private else None
        if keeper is None or eater in (None, keeper):
            return True
        return not self._party.character(keeper).is_active
