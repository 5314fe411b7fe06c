"""The rolls that a step is waiting for, and those that have been made for it."""

from dataclasses import dataclass
from typing import Any

from campaign.dice import words
from campaign.dice.tickets import rolls_by_ticket
from campaign.journal.steps import decode_step
from campaign.web.game import Game
from campaign.words.lines import sentence
from rules.core.dice import Purpose
from rules.core.units import listed
from rules.state.own_dice import PendingRoll


@dataclass(frozen=True)
class RollShown:
    name: str
    text: str
    formula: str


def open_rolls(game: Game) -> dict[str, PendingRoll]:
    """By ticket: all of them for a GM, and for a player their own."""
    every = rolls_by_ticket(game.campaign.waiting)
    return {ticket: each for ticket, each in every.items() if _is_open_to(game, each)}


def describe_roll(game: Game, pending: PendingRoll) -> RollShown:
    name = next((e.name for e in game.party.characters if e.number == pending.who), "Someone")
    asked = words.asked(pending, shows_dc=_shows_dc(game, pending))
    text = " ".join(sentence(each) for each in (*_circumstances(game, pending), asked) if each)
    return RollShown(name, text, words.formula(pending))


def read_rolls(game: Game) -> dict[str, Any]:
    """`pending_rolls` are by their tickets, and each of `made_rolls` comes with its result."""
    pending = {ticket: describe_roll(game, each) for ticket, each in open_rolls(game).items()}
    made = (each for each in game.campaign.sharing.rolled if _is_open_to(game, each.asked))
    return {
        "pending_rolls": list(pending.items()),
        "made_rolls": [(describe_roll(game, each.asked), words.result(each)) for each in made],
    }


def waiting_for_dice(game: Game) -> dict[str, Any]:
    return read_rolls(game) | {"pending_keys": "\n".join(open_rolls(game))}


def still_to_roll(game: Game) -> str:
    waiting = game.campaign.waiting
    numbers = {each.who for each in waiting.pending_rolls} if waiting else set()
    return listed(each.name for each in game.party.characters if each.number in numbers)


def _is_open_to(game: Game, roll: PendingRoll) -> bool:
    return game.seat is None or roll.who in game.seat.characters


def _shows_dc(game: Game, roll: PendingRoll) -> bool:
    """A tracker's DC is the quarry's roll, and a search has none until it is judged."""
    if roll.purpose is Purpose.SEARCH:
        return False
    is_hidden = game.campaign.sharing.hides_dcs or (roll.check is not None and roll.check.hides_dc)
    return game.seat is None or not (is_hidden or roll.purpose is Purpose.TRACK)


def _circumstances(game: Game, roll: PendingRoll) -> tuple[str, str]:
    """Its day, where that could be any of several, and what the GM said that it is for."""
    waiting = game.campaign.waiting
    is_of_a_run = waiting is not None and decode_step(waiting.step).is_run
    day = f"Day {roll.day:,}" if is_of_a_run or roll.day != game.party.day else ""
    return day, waiting.circumstance.occasion if waiting and roll in waiting.pending_rolls else ""
