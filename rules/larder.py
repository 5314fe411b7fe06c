"""Where food and water come from, and where they go back to."""

from rules.gear import Gear
from rules.party import Party

NEVER = float("inf")


def food_at_hand(party: Party) -> int:
    return sum(line.food_left for line in party.gear_at_hand if line.food)


def water_at_hand(party: Party) -> int:
    """What is in containers, which leaves out what was found today."""
    return sum(line.water for line in party.gear_at_hand)


def room_for_water(party: Party) -> int:
    return sum(line.room for line in party.gear_at_hand if line.capacity)


def pour(party: Party, pints: int) -> tuple[Party, int]:
    """Put water into the containers at hand. Returns the party and the pints left over."""
    filled = []
    for line in party.gear_at_hand:
        if line.capacity and (poured := min(pints, line.room)):
            filled.append(line.but(water=line.water + poured))
            pints -= poured
    return party.with_gear(*filled), pints


class Larder:
    """A running count of one supply while it is being served.

    It draws on what spoils first, then the stores, then the eater's own pack, then what
    others carry and have not marked private, all within the eater's reach. An eater of None is
    the GM, who reaches everything.
    """

    def __init__(self, party: Party, amounts: dict[Gear, int]) -> None:
        self._living = {each.number for each in party.active}
        self._party = party
        self._lines = list(amounts)
        self._left = {line.number: amount for line, amount in amounts.items()}
        self._sources: dict[int | None, list[int]] = {}

    @classmethod
    def of_food(cls, party: Party) -> "Larder":
        return cls(party, {line: line.food_left for line in party.gear_at_hand if line.food})

    @classmethod
    def of_water(cls, party: Party) -> "Larder":
        return cls(party, {line: line.water for line in party.gear_at_hand if line.water})

    def available(self, eater: int | None) -> int:
        return sum(self._left[number] for number in self._reach(eater))

    def draw(self, eater: int | None, amount: int) -> int:
        """Take up to `amount`, and return how much there was."""
        wanted = amount
        for number in self._reach(eater):
            taken = min(wanted, self._left[number])
            self._left[number] -= taken
            wanted -= taken
            if not wanted:
                break
        return amount - wanted

    def after_eating(self, party: Party) -> Party:
        return party.with_gear(*(line.with_food(self._left[line.number]) for line in self._lines))

    def after_drinking(self, party: Party) -> Party:
        return party.with_gear(*(line.but(water=self._left[line.number]) for line in self._lines))

    def _reach(self, eater: int | None) -> list[int]:
        if eater not in self._sources:
            lines = [line for line in self._lines if self._is_shared_with(line, eater)]
            lines.sort(
                key=lambda line: (
                    NEVER if line.keeps_until is None else line.keeps_until,
                    line.holder is not None,
                    line.holder != eater,
                )
            )
            self._sources[eater] = [line.number for line in lines]
        return self._sources[eater]

    def _is_shared_with(self, line: Gear, eater: int | None) -> bool:
        if eater is None:
            return True
        shared = not line.private or eater == line.holder or line.holder not in self._living
        return shared and self._party.where(line) == self._party.spot_of(eater)
