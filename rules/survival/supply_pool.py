"""Where food and water come from, and where they go back to.

Given a spot, each of these keeps to what is within reach of it. Without one it reaches
everywhere, as the GM does.
"""

from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.places import Spot
from rules.state.reach import gear_at

NEVER = float("inf")


def _lines(party: Party, spot: Spot | None) -> list[Gear]:
    return party.gear_at_hand if spot is None else gear_at(party, [spot])


def food_at_hand(party: Party) -> int:
    return sum(line.food_left for line in party.gear_at_hand if line.food)


def water_at_hand(party: Party) -> int:
    """What is in containers, which leaves out what was found today."""
    return sum(line.water for line in party.gear_at_hand)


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
        self._urgencies = [(e.keeps_until or NEVER, e.holder is not None) for e in lines]
        self._sources: dict[int | None, list[int]] = {}
        self._is_common = not any(line.private for line in lines)

    @classmethod
    def of_food(cls, party: Party, spot: Spot | None = None) -> "SupplyPool":
        lines = [line for line in _lines(party, spot) if line.food and line.quantity]
        return cls(party, lines, [line.food_left for line in lines])

    @classmethod
    def of_water(cls, party: Party, spot: Spot | None = None) -> "SupplyPool":
        lines = [line for line in _lines(party, spot) if line.water]
        return cls(party, lines, [line.water for line in lines])

    def available(self, eater: int | None) -> int:
        return (
            sum(self._left) if self._is_common else sum(self._left[n] for n in self._order(eater))
        )

    def draw(self, eater: int | None, amount: int) -> int:
        """Take up to `amount`, and return how much there was."""
        if not amount:
            return 0
        wanted, left = amount, self._left
        for place in self._order(eater):
            taken = min(wanted, left[place])
            left[place] -= taken
            wanted -= taken
            if not wanted:
                break
        return amount - wanted

    def after_eating(self, party: Party) -> Party:
        return party.with_gear(*(line.with_food(left) for line, left in self._drawn_on()))

    def after_drinking(self, party: Party) -> Party:
        return party.with_gear(*(line.but(water=left) for line, left in self._drawn_on()))

    def _drawn_on(self) -> list[tuple[Gear, int]]:
        counts = zip(self._lines, self._before, self._left, strict=True)
        return [(line, left) for line, before, left in counts if left != before]

    def _order(self, eater: int | None) -> list[int]:
        """The places of the lines that an eater draws on, in order."""
        if eater not in self._sources:
            lines, order = self._lines, list(range(len(self._lines)))
            if eater is not None and not self._is_common:
                order = [n for n in order if self._is_shared_with(lines[n], eater)]
            self._sources[eater] = sorted(
                order, key=lambda n: (self._urgencies[n], lines[n].holder != eater)
            )
        return self._sources[eater]

    def _is_shared_with(self, line: Gear, eater: int) -> bool:
        keeper = line.holder if line.private else None
        return keeper is None or keeper == eater or not self._party.character(keeper).is_active
