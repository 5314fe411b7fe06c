"""Which packed gear must change hands for everyone to keep up a given speed."""

from bisect import bisect_left
from collections.abc import Iterator

from rules.core.value import Value
from rules.party.burdens import Burden, burden_of, burdens
from rules.party.hauling import haul_on
from rules.party.load import load_under
from rules.state.character import Character
from rules.state.gear import Gear, Stowage, Use
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import FULL_MOVEMENT, Ruleset
from rules.systems.games import system_of

# Every plan of a slowed party looks for a better way, so a hoard is not searched to the end.
_LINES_TRIED = 40
_KEPT = (Use.PACK, Use.MAPPING)


class Move(Value, frozen=True):
    """A `taker` of None is the stores."""

    line: Gear
    quantity: int
    taker: int | None


class Repacking:
    """Works with each member's burden, which has their share of the stores in it."""

    def __init__(self, party: Party, leg: Leg, ruleset: Ruleset) -> None:
        self._party, self._ruleset = party, ruleset
        haul, own = haul_on(party, leg, ruleset), burdens(party, ruleset)
        self._people = [party.character(number) for number in haul.sharers]
        holds = {hold.number: hold for hold in haul.holds if hold.animal}
        seats = {number: number for number in holds} | dict(leg.ride.seats if leg.ride else ())
        # The animal whose back each one's gear is on: its own, or that of their mount.
        self._backs = {number: holds[seat] for number, seat in seats.items() if seat in holds}
        self._haul, self._own = haul, own

    def shares_to_aim_for(self) -> list[float]:
        """Of a person's full speed, from the least gain to the most."""
        rules = self._ruleset
        by_armor = (
            rules.unarmored_movement,
            rules.light_armor_movement,
            rules.heavy_armor_movement,
        )
        movements = {*(movement for _, movement in rules.load_steps), *by_armor, FULL_MOVEMENT}
        aims = {hold.movement for hold in self._backs.values()}
        aims |= {min(FULL_MOVEMENT, each) for each in movements}
        return sorted(each / FULL_MOVEMENT for each in aims if each > self._haul.movement)

    def moves_for(self, share: float) -> list[Move] | None:
        """Those that leave all on foot that share of their speed, if any do, and spare animals."""
        space = sum(hold.room_at(share) for hold in self._haul.holds)
        room, shared = max(0, space - self._haul.whole.pounds), self._haul.share_if_taken(space)
        borne = {each.number: self._own[each.number].plus(shared) for each in self._people}
        borne |= {number: self._own[number] for number in self._backs}
        moves = []
        for giver in map(self._party.character, borne):
            for line in self._movable(giver):
                for taker in self._takers(giver, borne):
                    if not line.quantity or self._keeps(share, giver, borne[giver.number]):
                        break
                    most = self._most_taken(line, taker, borne, room, share)
                    count = min(most, self._least_given(line, giver, borne[giver.number], share))
                    if count:
                        moves.append(Move(line, count, taker.number if taker else None))
                        borne[giver.number] = self._without(borne[giver.number], line, count)
                        if taker:
                            borne[taker.number] = borne[taker.number].plus(self._of(line, count))
                        else:
                            room -= self._of(line, count).pounds
                        line = _rest(line, count)
        is_enough = (self._keeps(share, each, borne[each.number]) for each in self._people)
        return moves if all(is_enough) else None

    def _movable(self, giver: Character) -> list[Gear]:
        """Treasure first and arms last. Plain things go before those that a rule may want."""
        arms = system_of(self._ruleset).catalog.arms
        lines = [
            line
            for line in self._party.held_by(giver.number)
            if line.stowage is Stowage.PACKED and not (line.private or line.conveyance)
            if line.use not in _KEPT and self._of(line, line.quantity) != Burden()
        ]
        lines.sort(key=lambda e: (bool(e.tags) or e.use is not Use.NONE, -e.total_weight))
        lines.sort(key=lambda e: (not e.treasure, e.name.casefold() in arms))
        return lines[:_LINES_TRIED]

    def _takers(self, giver: Character, borne: dict[int, Burden]) -> Iterator[Character | None]:
        yield None
        others = (each for each in self._people if each is not giver)
        yield from sorted(others, key=lambda e: (borne[e.number].slots, borne[e.number].pounds))

    def _most_taken(
        self,
        line: Gear,
        taker: Character | None,
        borne: dict[int, Burden],
        room: float,
        share: float,
    ) -> int:
        def is_too_many(count: int) -> bool:
            more = self._of(line, count)
            if taker is None:
                return not room or more.pounds > room
            return not self._keeps(share, taker, borne[taker.number].plus(more))

        if is_too_many(1):
            return 0
        return bisect_left(range(1, line.quantity + 1), True, key=is_too_many)

    def _least_given(self, line: Gear, giver: Character, burden: Burden, share: float) -> int:
        """More than there are, if even all of them are not enough."""

        def is_enough(count: int) -> bool:
            return self._keeps(share, giver, self._without(burden, line, count))

        return bisect_left(range(line.quantity + 1), True, key=is_enough)

    def _keeps(self, share: float, member: Character, burden: Burden) -> bool:
        if (back := self._backs.get(member.number)) is None:
            return load_under(burden, member, self._ruleset).share >= share
        shed = self._own[member.number].pounds - burden.pounds
        return round(back.burden - shed, 2) <= back.most_at(share)

    def _of(self, line: Gear, count: int) -> Burden:
        """So many of the line, as they are handed over."""
        if count < line.quantity:
            line = line.but(quantity=count, eaten=0, water=min(line.water, count * line.capacity))
        return burden_of([line] if count else [], 0, self._ruleset)

    def _without(self, burden: Burden, line: Gear, count: int) -> Burden:
        rest = _rest(line, count)
        return burden.minus(self._of(line, line.quantity)).plus(self._of(rest, rest.quantity))


def _rest(line: Gear, count: int) -> Gear:
    water = max(0, line.water - count * line.capacity)
    return line.but(quantity=line.quantity - count, water=water)
