"""What the GM can settle by a word, with no roll and no time."""

from collections.abc import Collection, Sequence

from rules.caving.moves import arrive
from rules.caving.packs import moved, pick_up
from rules.core.errors import Refused
from rules.party.roster import set_presence
from rules.state.character import Character, Presence
from rules.state.events.caving import Moved, PacksSettled, RopesSettled, StayedApart
from rules.state.events.gear import HandedOver
from rules.state.gear import Gear
from rules.state.left_behind import (
    Left,
    LeftBehindChoice,
    dropped_gear,
    require_open,
    ropes_to_take_up,
    underground,
)
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE, Spot


def place(party: Party, numbers: Collection[int], spot: Spot, chamber: str) -> Outcome:
    """`chamber` is the spot's name, and empty for outside."""
    movers = [each for each in map(party.character, numbers) if each.spot != spot]
    for each in movers:
        party = arrive(party, each.number, spot).with_today(staying_apart=False)
    return Outcome(party, tuple(Moved(each.who, chamber) for each in movers))


def recover(party: Party, line: int, taker: int, *, everything: bool = False) -> Outcome:
    """A lost thing goes to the taker. A dropped pack goes back, whole, to its owner."""
    lying = party.line(line)
    if lying.lies is None:
        raise Refused(f"{lying.name} has been picked up already.")
    if lying.holder is None:
        beside = [each for each in party.gear if each.is_lost and each.lies == lying.lies]
        return pick_up(party, taker, beside if everything else [lying])
    pack = [each for each in party.gear if (each.holder, each.lies) == (lying.holder, lying.lies)]
    return _fetch_pack(party, party.character(lying.holder), pack)


def settle_left_behind(party: Party, fate: LeftBehindChoice, about: Left) -> Outcome:
    require_open(party, about, fate)
    if fate is LeftBehindChoice.STAY:
        return Outcome(party.with_today(staying_apart=True), (StayedApart(),))
    party = party.with_today(staying_apart=False)
    if about is Left.PEOPLE:
        return _settle_people(party, fate)
    settle = _settle_packs if about is Left.PACKS else _settle_ropes
    return settle(party, fetched=fate is LeftBehindChoice.FETCH)


def _settle_people(party: Party, fate: LeftBehindChoice) -> Outcome:
    outcome = Outcome(party)
    for each in underground(party):
        is_left_stuck = fate is LeftBehindChoice.LEAVE_THE_STUCK and each.is_stuck
        if fate is LeftBehindChoice.LEAVE or is_left_stuck:
            outcome = outcome.then(set_presence, each.number, Presence.AWAY)
        else:
            outcome = outcome.then(place, [each.number], OUTSIDE, "")
    return outcome


def _settle_packs(party: Party, *, fetched: bool) -> Outcome:
    holders = {line.holder for line in dropped_gear(party)}
    outcome = Outcome(party)
    for owner in (each for each in party.characters if each.number in holders):
        lines = [line for line in dropped_gear(party) if line.holder == owner.number]
        outcome = outcome.then(_fetch_pack if fetched else _give_pack_up, owner, lines)
    return outcome


def _fetch_pack(party: Party, owner: Character, lines: Sequence[Gear]) -> Outcome:
    """The party takes that of someone whom it has left underground."""
    if owner.presence is Presence.HERE or owner.spot == OUTSIDE:
        returned = PacksSettled((owner.who,), fetched=True)
        return Outcome(moved(party, lines, lies=None), (returned,))
    taken = HandedOver(owner.who, None, tuple((e.name, e.quantity) for e in lines if e.quantity))
    return Outcome(moved(party, lines, holder=None, lies=None), (taken,))


def _give_pack_up(party: Party, owner: Character, lines: Sequence[Gear]) -> Outcome:
    """It stays where it lies, as nobody's."""
    return Outcome(moved(party, lines, holder=None), (PacksSettled((owner.who,), fetched=False),))


def _settle_ropes(party: Party, *, fetched: bool) -> Outcome:
    """What is fetched goes to the stores."""
    ropes = ropes_to_take_up(party)
    settled = RopesSettled(sum(line.quantity for line in ropes), fetched)
    destination = {"lies": None} if fetched else {"to_take_up": False}
    return Outcome(moved(party, ropes, **destination), (settled,))
