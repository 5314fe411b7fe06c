"""The rolls that a step is waiting for."""

from dataclasses import dataclass
from typing import Any

from campaign.dice import words
from campaign.web.game import Game
from campaign.words.lines import sentence
from rules.core.dice import Purpose
from rules.core.units import listed
from rules.state.own_dice import Want


@dataclass(frozen=True)
class Wanted:
    key: str
    name: str
    text: str
    formula: str
    occasion: str


def open_wants(game: Game) -> list[Want]:
    """All of them for a GM, and for a player their own."""
    waiting, seat = game.campaign.waiting, game.seat
    every = waiting.wants if waiting else ()
    return [each for each in every if seat is None or each.who in seat.characters]


def describe_want(game: Game, want: Want) -> Wanted:
    """A tracker's DC is the quarry's roll."""
    hidden = game.campaign.sharing.hides_dcs or (want.check is not None and want.check.hides_dc)
    shows_dc = game.seat is None or not (hidden or want.purpose is Purpose.TRACK)
    name = next((e.name for e in game.party.characters if e.number == want.who), "Someone")
    waiting = game.campaign.waiting
    occasion = waiting.circumstance.occasion if waiting else ""
    asked = words.asked(want, shows_dc=shows_dc)
    return Wanted(
        want.key, name, asked, words.formula(want), sentence(occasion) if occasion else ""
    )


def read_wants(game: Game) -> list[Wanted]:
    return [describe_want(game, want) for want in open_wants(game)]


def waiting_for_dice(game: Game) -> dict[str, Any]:
    wanted = read_wants(game)
    return {"wants": wanted, "wanted_keys": "\n".join(each.key for each in wanted)}


def still_to_roll(game: Game) -> str:
    waiting = game.campaign.waiting
    numbers = {each.who for each in waiting.wants} if waiting else set()
    return listed(each.name for each in game.party.characters if each.number in numbers)
