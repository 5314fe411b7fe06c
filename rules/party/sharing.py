"""Sharing the stores out: what no animal or vehicle takes falls evenly on those who walk."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.value import Value
from rules.party.burdens import Burden
from rules.party.load import HEAVY_TIMES, Load, hauled, load_under
from rules.state.character import Character
from rules.state.ruleset import FULL_MOVEMENT, Ruleset

Walker = tuple[Character, Burden]


class Hold(Value, frozen=True):
    """A line of vehicles, or an `animal`. `burden` is its riders and its own gear, in pounds.

    A vehicle that is short of animals has no `team`, and can carry nothing. `movement` is with a
    light load, on the scale of people's, and serves to choose what is loaded first.
    """

    number: int
    name: str
    capacity: float
    burden: float = 0
    stores: float = 0
    riders: tuple[str, ...] = ()
    team: tuple[Character, ...] = ()
    animals_needed: int = 0
    animal: Character | None = None
    movement: float = FULL_MOVEMENT

    @property
    def load(self) -> Load:
        return Load(self.burden + self.stores, self.capacity)

    def most_at(self, share: float) -> float:
        """What it can bear, while it keeps up with people who have that share of their speed."""
        is_heavy = self.movement / 2 >= share * FULL_MOVEMENT
        return self.capacity * (HEAVY_TIMES if is_heavy else 1)

    def room_at(self, share: float) -> float:
        return max(0, self.most_at(share) - self.burden)


class Haul(Value, frozen=True):
    """`stores` is against all the room that there is. `on_people` is what no hold has room for.

    `loads` has each member's and vehicle's, by number. Where load slows, that is with all that they
    bear, and the `sharers` have between them what is left of the `whole` of the stores.
    """

    holds: list[Hold]
    stores: Load
    on_people: float
    loads: dict[int, Load]
    sharers: tuple[int, ...] = ()
    whole: Burden = Burden()

    @property
    def movement(self) -> float:
        """That of the slowest bearer, by load alone."""
        people = [FULL_MOVEMENT * self.loads[number].share for number in self.sharers]
        return min(people + self.movements_of_holds, default=FULL_MOVEMENT)

    @property
    def movements_of_holds(self) -> list[float]:
        return [hold.movement * self.loads[hold.number].share for hold in self.holds]

    @property
    def shared(self) -> Burden:
        return self.share_if_taken(sum(hold.stores for hold in self.holds))

    def share_if_taken(self, pounds: float) -> Burden:
        """What each of the sharers has, if the holds take that much."""
        whole = self.whole
        # What fills slots and weighs nothing fits in any hold.
        if not self.sharers or (self.holds and not whole.pounds):
            return Burden()
        left = max(0, 1 - pounds / whole.pounds) if whole.pounds else 1
        return whole.part(round(left, 9) / len(self.sharers))


def stow_away(
    stores: Burden, holds: Sequence[Hold], walkers: Sequence[Walker], own: Mapping[int, Load]
) -> Haul:
    """Each hold takes what it can at full speed. The rest is in nobody's load."""
    room = sum(e.room for e in (*(own[w.number] for w, _ in walkers), *(h.load for h in holds)))
    filled = list(_filled(holds, stores.pounds))
    return Haul(filled, Load(stores.pounds, room), _left(stores, filled), dict(own))


def share_out(light: Haul, stores: Burden, sharers: Sequence[Walker], ruleset: Ruleset) -> Haul:
    """The rest. Animals are loaded down to half speed only if the party is then faster, or if
    those on foot are slower still.
    """
    holds = light.holds
    at_full_speed = _borne(light, stores, sharers, ruleset)
    options = [at_full_speed]
    movements = {each.movement for each in holds} if light.on_people else set()
    for movement in sorted(movements, reverse=True):
        heavy = list(_filled(holds, light.on_people, heavy_from=movement))
        laden = light.but(holds=heavy, on_people=_left(stores, heavy))
        options.append(_borne(laden, stores, sharers, ruleset))
    if not (sharers or any(hold.riders for hold in holds)):
        return options[-1]
    fastest = max(each.movement for each in options)
    options = [each for each in options if each.movement == fastest]
    keeping_up = [each for each in options if min(each.movements_of_holds, default=0) > fastest]
    best = keeping_up[-1] if keeping_up else options[0]
    most = light.stores.capacity + sum((HEAVY_TIMES - 1) * hold.capacity for hold in holds)
    return best if best is at_full_speed else best.but(stores=Load(stores.pounds, most))


def _filled(
    holds: Sequence[Hold], pounds: float, heavy_from: float | None = None
) -> Iterator[Hold]:
    """Those that have the movement `heavy_from`, or more, take all that they can at half speed."""
    for hold in holds:
        is_heavy = heavy_from is not None and hold.movement >= heavy_from
        room = hold.capacity * (HEAVY_TIMES if is_heavy else 1) - hold.burden - hold.stores
        share = max(0, min(pounds, room))
        pounds -= share
        yield hold.but(stores=hold.stores + share)


def _left(stores: Burden, holds: Sequence[Hold]) -> float:
    return max(0, round(stores.pounds - sum(hold.stores for hold in holds), 6))


def _borne(haul: Haul, stores: Burden, sharers: Sequence[Walker], ruleset: Ruleset) -> Haul:
    """With everyone riding, what is left over is piled on whatever they ride."""
    holds, loads = haul.holds, dict(haul.loads)
    if haul.on_people and not sharers and (ridden := sum(bool(each.riders) for each in holds)):
        extra = haul.on_people / ridden
        holds = [each.but(stores=each.stores + extra) if each.riders else each for each in holds]
        haul = haul.but(holds=holds, on_people=0)
    for hold in holds:
        load = hauled(hold.burden + hold.stores, hold.capacity, ruleset)
        if hold.animal:
            load = load.but(encumbrance=loads[hold.number].encumbrance)
        loads[hold.number] = load
    haul = haul.but(sharers=tuple(each.number for each, _ in sharers), whole=stores)
    shared = haul.shared
    for each, burden in sharers if shared != Burden() else ():
        load = load_under(burden.plus(shared), each, ruleset)
        loads[each.number] = load.but(encumbrance=loads[each.number].encumbrance)
    return haul.but(loads=loads)
