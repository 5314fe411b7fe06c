"""Who goes? Some stay to wait where the party is, and some who were not with it rejoin."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from rules.core.errors import BadValue, Refused
from rules.core.value import LabeledChoice, Value
from rules.party.caches import is_vehicle
from rules.party.hauling import haul
from rules.party.inventory import move, move_whole
from rules.party.waiting import Group, is_here, vehicles_at_hand, waiting_groups
from rules.state.character import Character, Presence
from rules.state.events.waiting import Band, Regrouped
from rules.state.gear import Cache
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.ruleset import Ruleset
from rules.survival.crews import crewed
from rules.survival.portions import Appetite, common_stores, packed, portion


class StoresLeft(LabeledChoice):
    SHARE = "share"
    NOTHING = "nothing"
    EVERYTHING = "everything"


class Regrouping(Value, frozen=True):
    """`staying` and `rejoining` have the numbers of members and of lines of vehicles.

    `quantities` says how many of a line of the stores stay, whatever `stores` would make it.
    Those who go into country that `is_well_watered` make no room for water.
    """

    staying: tuple[int, ...] = ()
    rejoining: tuple[int, ...] = ()
    stores: StoresLeft = StoresLeft.SHARE
    quantities: dict[int, int] = {}
    is_well_watered: bool = False


def going(party: Party) -> list[int]:
    """The numbers of the members and vehicles that could be told to stay."""
    return [e.number for e in party.active] + [line.number for line in vehicles_at_hand(party)]


def merely_away(party: Party) -> list[Character]:
    return [e for e in party.characters if e.presence is Presence.AWAY and e.waits_at is None]


def absent(party: Party) -> list[int]:
    """The numbers of the members and vehicles that could rejoin, from however far."""
    waiting = [number for group in waiting_groups(party) for number in group.numbers]
    return waiting + [each.number for each in merely_away(party)]


def regroup(party: Party, order: Regrouping, place: Cache, ruleset: Ruleset) -> Outcome:
    """Those who rejoin come first, so the stores that they bring are shared out with the rest."""
    if not {*order.rejoining} <= {*absent(party)}:
        raise Refused("Some of those are no longer waiting.")
    if not {*order.staying} <= {*going(party)}:
        raise Refused("Some of those are no longer with the party.")
    rejoined = []
    for group in waiting_groups(party):
        if not {*group.numbers}.isdisjoint(order.rejoining):
            party, band = _rejoin(party, group, order.rejoining)
            rejoined.append(band)
    if back := [each for each in merely_away(party) if each.number in order.rejoining]:
        party = _with_the_party(party, back)
        rejoined.append(_band(party, None, back, {}))
    party, stayed = _stay(party, order, place, ruleset) if order.staying else (party, None)
    return Outcome(party, (Regrouped(tuple(rejoined), stayed),) if rejoined or stayed else ())


def with_those_waiting_here(party: Party) -> Party:
    for group in waiting_groups(party):
        if is_here(party, group.place):
            party, _ = _rejoin(party, group, group.numbers)
    return party


def _rejoin(party: Party, group: Group, numbers: Collection[int]) -> tuple[Party, Band]:
    """Part of a group brings its share of the food and water. The last of it bring everything."""
    members = [each for each in group.members if each.number in numbers]
    vehicles = [line for line in group.vehicles if line.number in numbers]
    if {*group.numbers} <= {*numbers}:
        brought = {line.number: line.quantity for line in group.stores}
    else:
        whole = Appetite.of(party, group.members, group.vehicles)
        brought = portion(group.stores, Appetite.of(party, members, vehicles), whole)
    brought |= {line.number: line.quantity for line in vehicles}
    band = _band(party, group.place, members, brought)
    return _with_the_party(_moved(party, brought, None), members), band


def _stay(party: Party, order: Regrouping, place: Cache, ruleset: Ruleset) -> tuple[Party, Band]:
    members = [each for each in party.active if each.number in order.staying]
    if members == party.active:
        raise Refused("Someone has to go. Tick at least one member.")
    if below := next((each for each in members if each.spot != OUTSIDE), None):
        raise Refused(f"{below.name} is underground, and must come out to wait with the stores.")
    left = _stores_left(party, order, members)
    waiting = (each.but(presence=Presence.AWAY, waits_at=place) for each in members)
    band, parted = _band(party, place, members, left), _moved(party, left, place)
    unloaded = {e.number: e.quantity for e in common_stores(parted) if e.holder in order.staying}
    parted = _moved(parted, unloaded, None).with_characters(*waiting)
    # A table that overlooked the weight of the stores until now is left to go on doing so.
    if order.stores is not StoresLeft.SHARE or haul(party, ruleset).stores.over:
        return parted, band
    excess = _too_heavy(parted, order, ruleset)
    goods = Counter[str]()
    for name, quantity in band.goods + _band(parted, place, (), excess).goods:
        goods[name] += quantity
    return _emptiest_left(parted, excess, place), band.but(goods=tuple(goods.items()))


def _too_heavy(party: Party, order: Regrouping, ruleset: Ruleset) -> dict[int, int]:
    """By line, how many of the stores the party cannot take. It takes those that are settled."""
    if not (load := haul(party, ruleset).stores).over:
        return {}
    settled = order.quantities
    lines = [e for e in party.held_by(None) if not is_vehicle(e) and e.number not in settled]
    room = load.capacity - load.weight + sum(line.total_weight for line in lines)
    needs = Appetite.of(party, party.active, crewed(party))
    needs = needs.but(water=0) if order.is_well_watered else needs
    taken = packed(lines, needs, max(0, room))
    return {e.number: rest for e in lines if (rest := e.quantity - taken[e.number])}


def _emptiest_left(party: Party, quantities: Mapping[int, int], place: Cache) -> Party:
    """Of a line that is divided, the party keeps the full containers."""
    lines = [line for line in party.gear if line.number in quantities]
    kept = {e.number: min(e.water, (e.quantity - quantities[e.number]) * e.capacity) for e in lines}
    drained = party.with_gear(*(line.but(water=line.water - kept[line.number]) for line in lines))
    party = _moved(drained, quantities, place)
    return party.with_gear(*(party.line(n).but(water=pints) for n, pints in kept.items() if pints))


def _stores_left(party: Party, order: Regrouping, members: Sequence[Character]) -> dict[int, int]:
    stores = {line.number: line for line in common_stores(party)}
    goods = [line for line in stores.values() if not is_vehicle(line)]
    left = {}
    if order.stores is StoresLeft.EVERYTHING:
        left = {line.number: line.quantity for line in goods}
    elif order.stores is StoresLeft.SHARE:
        crews = crewed(party)
        staying = (e for e in crews if e.number in order.staying or e.holder in order.staying)
        whole = Appetite.of(party, party.active, crews)
        left = portion(goods, Appetite.of(party, members, staying), whole)
    left |= {number: stores[number].quantity for number in order.staying if number in stores}
    for number, quantity in order.quantities.items():
        if number not in stores:
            raise Refused("Some of that gear is no longer in the stores.")
        if quantity > (line := stores[number]).quantity:
            raise BadValue(f"leave_{number}", f"The stores have only {line.quantity:,}.")
        left[number] = quantity
    return {number: quantity for number, quantity in left.items() if quantity}


def _with_the_party(party: Party, members: Sequence[Character]) -> Party:
    return party.with_characters(*(e.but(presence=Presence.HERE, waits_at=None) for e in members))


def _moved(party: Party, quantities: Mapping[int, int], cache: Cache | None) -> Party:
    """So many of each line go into a cache or, with none, into the stores."""
    lines = [line for line in party.gear if line.number in quantities]
    whole = [e.but(holder=None, cache=cache) for e in lines if quantities[e.number] == e.quantity]
    for line in lines:
        if quantities[line.number] < line.quantity:
            party = move(party, line, quantities[line.number], holder=None, cache=cache)
    return move_whole(party, whole)


def _band(
    party: Party, place: Cache | None, members: Sequence[Character], quantities: Mapping[int, int]
) -> Band:
    lines = [line for line in party.gear if line.number in quantities]
    return Band(
        place,
        tuple(each.who for each in members),
        tuple((line.name, quantities[line.number]) for line in lines if is_vehicle(line)),
        sum(line.crew.count for line in lines if quantities[line.number] == line.quantity),
        tuple((line.name, quantities[line.number]) for line in lines if not is_vehicle(line)),
    )
