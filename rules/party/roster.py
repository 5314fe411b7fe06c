"""Who is in the party, and in what order."""

from collections.abc import Mapping
from typing import Any

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.party.coinage import poorer, richer
from rules.party.exhaustion import clamped
from rules.state.character import Character, Presence
from rules.state.events.party import Died, Joined, PresenceChanged, Reordered, SheetRevised
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.ruleset import Ruleset


def join(party: Party, character: Character, ruleset: Ruleset) -> Outcome:
    """A new animal grazes unless it is given a need for food."""
    _require_room(party)
    _require_free_name(party, character)
    party, character = party.numbered(character)
    last = max((each.roster_order for each in party.characters), default=0)
    character = clamped(character.but(roster_order=last + 1), ruleset)
    if character.is_animal and character.food_need is None:
        character = character.but(food_need=0)
    return Outcome(party.with_characters(character), (Joined(character.who),))


def revise(
    party: Party, number: int, changes: dict[str, Any], ruleset: Ruleset, names: Mapping[str, str]
) -> Outcome:
    """Hit points and hit dice that were full stay full when their maximum rises.

    What has changed is told by the game's own `names` for the fields, where it has any.
    """
    before = party.character(number)
    after = before.revised(changes)
    if "name" in changes:
        _require_free_name(party, after)
    if "hp" not in changes and before.hp == before.max_hp:
        after = after.but(hp=after.max_hp)
    if "hit_dice" not in changes and before.hit_dice == before.level > 0:
        after = after.but(hit_dice=after.level)
    if "coin_count" not in changes and (gained := after.purse - before.purse):
        paid = richer(before, gained) if gained > 0 else poorer(before, -gained)
        after = after.but(coin_count=paid.coin_count)
    after = clamped(after, ruleset)
    revised = SheetRevised(
        after.who, tuple(names.get(e, e) for e in after.differences_from(before))
    )
    outcome = Outcome(party.with_characters(after), (revised,))
    return outcome.noting(Died(after.who)) if after.dead and not before.dead else outcome


def move(party: Party, number: int, places: int) -> Outcome:
    """Swap with whoever is `places` further down the roster."""
    roster, mover = party.roster, party.character(number)
    place = roster.index(mover) + places if mover in roster else -1
    if not 0 <= place < len(roster):
        raise Refused(f"{mover.name} can move no further that way.")
    other = roster[place]
    party = party.with_characters(
        mover.but(roster_order=other.roster_order), other.but(roster_order=mover.roster_order)
    )
    in_order = tuple(sorted(party.characters, key=lambda each: (each.roster_order, each.number)))
    return Outcome(party.but(characters=in_order), (Reordered(mover.who, place + 1),))


def set_presence(party: Party, number: int, presence: Presence) -> Outcome:
    character = party.character(number)
    if character.presence is Presence.RETIRED and presence is not Presence.RETIRED:
        _require_room(party)
        _require_free_name(party, character)
    if presence is Presence.RETIRED:
        character = character.but(spot=OUTSIDE, crawl=None)
    if presence is not Presence.AWAY:
        character = character.but(waits_at=None)
    moved = party.with_characters(character.but(presence=presence))
    return Outcome(moved, (PresenceChanged(character.who, presence),))


def _require_room(party: Party) -> None:
    if len(party.roster) >= limits.CHARACTERS:
        raise Refused(f"A party can have at most {limits.CHARACTERS} members. Retire one first.")


def _require_free_name(party: Party, character: Character) -> None:
    for other in party.roster:
        if other.number != character.number and other.name.casefold() == character.name.casefold():
            raise BadValue("name", f"The party already has a member named {other.name}.")
