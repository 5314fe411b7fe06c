"""Who and what can be got at from a place."""

from collections.abc import Collection

from rules.caving.caves import Passage
from rules.state.character import Character
from rules.state.gear import Gear, Use
from rules.state.party import Party
from rules.state.places import Spot


def able_at(party: Party, spots: Collection[Spot]) -> list[Character]:
    """Those who are there, conscious and free."""
    return [each for each in party.active if each.spot in spots and each.hp and not each.is_stuck]


def occupant(party: Party, passage: Passage) -> Character | None:
    """A passage has room for one, and a body or someone left behind still fills it."""
    return next((each for each in party.roster if each.spot.place == passage.number), None)


def things_at(party: Party, spots: Collection[Spot], use: Use) -> list[Gear]:
    locked = {each.number for each in party.characters if each.gear_is_locked}
    return [
        line
        for line in party.gear_at_hand
        if line.use is use
        and line.quantity
        and party.where(line) in spots
        and (line.lies or line.holder not in locked)
    ]


def rigged_ropes(party: Party, passage: Passage) -> list[Gear]:
    return [line for line in party.gear if line.lies == passage.at(None)]
