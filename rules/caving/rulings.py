"""What the GM can settle by a word, with no roll and no time."""

from collections.abc import Collection

from rules.caving.moves import arrive
from rules.caving.packs import pick_up, take_pack_up
from rules.core.errors import Refused
from rules.party.inventory import move
from rules.party.roster import set_presence
from rules.state.character import Presence
from rules.state.events.caving import Moved, PacksSettled, StayedApart
from rules.state.left_behind import LeftBehindChoice, dropped_gear, underground
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE, Spot


def place(party: Party, numbers: Collection[int], spot: Spot, chamber: str) -> Outcome:
    """`chamber` is the spot's name, and empty for outside."""
    movers = [each for each in map(party.character, numbers) if each.spot != spot]
    for each in movers:
        party = arrive(party, each.number, spot)
    return Outcome(party, tuple(Moved(each.who, chamber) for each in movers))


def recover(party: Party, line: int, taker: int, *, everything: bool = False) -> Outcome:
    """A lost thing goes to the taker. A dropped pack goes back, whole, to its owner."""
    lying = party.line(line)
    if lying.lies is None:
        raise Refused(f"{lying.name} has been picked up already.")
    if lying.holder is None:
        beside = [each for each in party.gear if each.is_lost and each.lies == lying.lies]
        return pick_up(party, taker, beside if everything else [lying])
    fetched = PacksSettled((party.character(lying.holder).who,), fetched=True)
    return Outcome(take_pack_up(party, lying.holder, lying.lies), (fetched,))


def settle_left_behind(party: Party, fate: LeftBehindChoice, *, packs: bool) -> Outcome:
    if fate is LeftBehindChoice.STAY:
        return Outcome(party.with_today(staying_apart=True), (StayedApart(),))
    if packs:
        return _settle_packs(party, fetched=fate is LeftBehindChoice.FETCH)
    outcome = Outcome(party)
    for each in underground(party):
        if fate is LeftBehindChoice.LEAVE or (
            fate is LeftBehindChoice.LEAVE_THE_STUCK and each.is_stuck
        ):
            outcome = outcome.then(set_presence, each.number, Presence.AWAY)
        else:
            outcome = outcome.then(place, [each.number], OUTSIDE, "")
    return outcome


def _settle_packs(party: Party, *, fetched: bool) -> Outcome:
    """A pack that is given up stays where it lies, as nobody's."""
    lines = dropped_gear(party)
    owners = tuple(e.who for e in party.characters if e.number in {line.holder for line in lines})
    for line in lines:
        destination = {"lies": None} if fetched else {"holder": None}
        party = move(party, party.line(line.number), line.quantity, **destination)
    return Outcome(party, (PacksSettled(owners, fetched),))
