"""The rolls that a step is waiting for."""

from dataclasses import dataclass
from typing import Any

from campaign.dice import words
from campaign.web.game import Game
from campaign.words.lines import sentence
from rules.core.dice import Purpose
from rules.core.units import listed
from rules.state.own_dice import PendingRoll


@dataclass(frozen=True)
class RollShown:
    key: str
    name: str
    text: str
    formula: str
    occasion: str


def open_rolls(game: Game) -> list[PendingRoll]:
    """All of them for a GM, and for a player their own."""
    waiting, seat = game.campaign.waiting, game.seat
    every = waiting.pending_rolls if waiting else ()
    return [each for each in every if seat is None or each.who in seat.characters]


def describe_roll(game: Game, pending: PendingRoll) -> RollShown:
    """A tracker's DC is the quarry's roll."""
    hidden = game.campaign.sharing.hides_dcs or (
        pending.check is not None and pending.check.hides_dc
    )
    shows_dc = game.seat is None or not (hidden or pending.purpose is Purpose.TRACK)
    name = next((e.name for e in game.party.characters if e.number == pending.who), "Someone")
    waiting = game.campaign.waiting
    occasion = waiting.circumstance.occasion if waiting else ""
    asked = words.asked(pending, shows_dc=shows_dc)
    return RollShown(
        pending.key, name, asked, words.formula(pending), sentence(occasion) if occasion else ""
    )


def read_pending_rolls(game: Game) -> list[RollShown]:
    return [describe_roll(game, pending) for pending in open_rolls(game)]


def waiting_for_dice(game: Game) -> dict[str, Any]:
    shown = read_pending_rolls(game)
    return {"pending_rolls": shown, "pending_keys": "\n".join(each.key for each in shown)}


def still_to_roll(game: Game) -> str:
    waiting = game.campaign.waiting
    numbers = {each.who for each in waiting.pending_rolls} if waiting else set()
    return listed(each.name for each in game.party.characters if each.number in numbers)
