"""Evening the loads: handing packed gear over, so that the party goes as fast as it can.

Purses stay with their owners, as does whatever is worn, held or private.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.core.errors import Refused
from rules.core.value import Value
from rules.party.burdens import Burden, burden_of, burdens
from rules.party.hauling import haul_on
from rules.party.inventory import hand_over
from rules.party.load import load_under
from rules.state.character import Character
from rules.state.events.gear import HandedOver, LoadsEvened
from rules.state.gear import Gear, Stowage, Use
from rules.state.left_behind import underground
from rules.state.outcome import Outcome
from rules.state.party import Party, owner
from rules.state.plan import Leg
from rules.state.ruleset import FULL_MOVEMENT, Ruleset
from rules.systems.games import system_of

# Every plan of a slowed party looks for a better way, so a hoard is not searched to the end.
_LINES_TRIED = 40
_KEPT = (Use.PACK, Use.MAPPING)


class _Move(Value, frozen=True):
    """A `taker` of None is the stores."""

    line: Gear
    quantity: int
    taker: int | None


def even_loads(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    """For that stage of a leg, with its riders."""
    if outcome := evened(party, leg, ruleset):
        return outcome
    raise Refused("Handing gear over would not make the party any faster.")


def evened(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome | None:
    """None if it would gain nothing. No more is moved than the gain calls for."""
    if not ruleset.load_slows or leg.is_off_the_ground or underground(party):
        return None
    feet_in_hour = system_of(ruleset).movement.feet_in_hour
    best, fastest = None, feet_in_hour(party, leg, ruleset, 1)
    repacking = _Repacking(party, leg, ruleset)
    for share in repacking.shares_to_aim_for():
        if (moves := repacking.moves_for(share)) is None:
            break
        outcome = _made(party, moves)
        if (feet := feet_in_hour(outcome.party, leg, ruleset, 1)) > fastest:
            best, fastest = outcome, feet
    return best


class _Repacking:
    """Works with each member's burden, which has their share of the stores in it."""

    def __init__(self, party: Party, leg: Leg, ruleset: Ruleset) -> None:
        self._party, self._ruleset = party, ruleset
        haul, own = haul_on(party, leg, ruleset), burdens(party, ruleset)
        self._people = [party.character(number) for number in haul.sharers]
        self._animals = [hold.animal for hold in haul.holds if hold.animal]
        self._haul, self._own = haul, own

    def shares_to_aim_for(self) -> list[float]:
        """Of the full speed, from the least gain to the most."""
        rules = self._ruleset
        by_armor = (
            rules.unarmored_movement,
            rules.light_armor_movement,
            rules.heavy_armor_movement,
        )
        movements = {*(movement for _, movement in rules.load_steps), *by_armor, FULL_MOVEMENT}
        members = (*self._people, *self._animals)
        now = min((self._haul.loads[each.number].share for each in members), default=1)
        return sorted(e for e in {min(1, each / FULL_MOVEMENT) for each in movements} if e > now)

    def moves_for(self, share: float) -> list[_Move] | None:
        """Those that leave everyone that share of their speed, if any do."""
        space = sum(hold.room_at(share) for hold in self._haul.holds)
        room, shared = max(0, space - self._haul.whole.pounds), self._haul.share_if_taken(space)
        borne = {each.number: self._own[each.number].plus(shared) for each in self._people}
        borne |= {each.number: self._own[each.number] for each in self._animals}
        moves = []
        for giver in (*self._people, *self._animals):
            for line in self._movable(giver):
                for taker in self._takers(giver, borne):
                    if not line.quantity or self._keeps(share, giver, borne[giver.number]):
                        break
                    most = self._most_taken(line, taker, borne, room, share)
                    count = min(most, self._least_given(line, giver, borne[giver.number], share))
                    if count:
                        moves.append(_Move(line, count, taker.number if taker else None))
                        borne[giver.number] = self._without(borne[giver.number], line, count)
                        if taker:
                            borne[taker.number] = borne[taker.number].plus(self._of(line, count))
                        else:
                            room -= self._of(line, count).pounds
                        line = _rest(line, count)
            if not self._keeps(share, giver, borne[giver.number]):
                return None
        return moves

    def _movable(self, giver: Character) -> list[Gear]:
        """Plain things go before those that a rule may want of their holder, the heaviest first."""
        lines = [
            line
            for line in self._party.held_by(giver.number)
            if line.stowage is Stowage.PACKED and not (line.private or line.conveyance)
            if line.use not in _KEPT and self._of(line, line.quantity) != Burden()
        ]
        lines.sort(
            key=lambda e: (not e.treasure, bool(e.tags) or e.use is not Use.NONE, -e.total_weight)
        )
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
        return load_under(burden, member, self._ruleset).share >= share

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


def _made(party: Party, moves: Sequence[_Move]) -> Outcome:
    """With one event for each giver and taker."""
    goods: dict[tuple[int | None, int | None], list[tuple[str, int]]] = defaultdict(list)
    for each in moves:
        party = hand_over(party, each.line.number, each.quantity, each.taker).party
        goods[each.line.holder, each.taker].append((each.line.name, each.quantity))
    handed = (
        HandedOver(owner(party, giver), owner(party, taker), tuple(things))
        for (giver, taker), things in goods.items()
    )
    return Outcome(party, (LoadsEvened(), *handed))
