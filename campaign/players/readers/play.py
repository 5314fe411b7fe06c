"""A player's own characters."""

from dataclasses import dataclass

from django.utils.text import capfirst

from campaign.journal.in_play import OrdersInPlay
from campaign.party.readers.members import Member, read_member
from campaign.today.readers.votes import votes
from campaign.today.words.votes import vote_label
from campaign.web.game import Game
from campaign.words.orders import orders_of
from rules.core.units import counted
from rules.state.character import Character, Presence
from rules.state.gear import Gear
from rules.survival.needs import food_need


@dataclass(frozen=True)
class OwnCharacter:
    """One of the viewer's own characters.

    `orders_in_play` names those that dice were asked for, where they differ from `orders`.
    """

    member: Member
    gear: list[Gear]
    orders: list[tuple[str, str]]
    orders_in_play: str
    orders_are_for_later: bool
    has_answered: bool
    hunger: str


def read_own_characters(game: Game) -> list[OwnCharacter]:
    mine = game.own_characters
    members = (read_member(game, each.number) for each in game.party.roster if each.number in mine)
    in_play = OrdersInPlay(game.campaign)
    return [_own(game, each, in_play) for each in members]


def read_own_retired(game: Game) -> list[Character]:
    mine = game.own_characters
    return [e for e in game.party.characters if e.number in mine and e.presence is Presence.RETIRED]


def _own(game: Game, member: Member, in_play: OrdersInPlay) -> OwnCharacter:
    character = member.character
    gear = (e for e in game.party.gear if e.holder == character.number and (e.quantity or e.usual))
    orders = orders_of(character, game.party, game.plan, game.ruleset)
    plan = in_play.plan
    rolled_for = orders_of(character, game.party, plan, game.ruleset) if plan else []
    held = "; ".join(
        f"{label}: {order}" for label, order in rolled_for if (label, order) not in orders
    )
    return OwnCharacter(
        member,
        sorted(gear, key=lambda line: line.name.casefold()),
        [*orders, *_vote(game, character)],
        held,
        bool(held) and in_play.are_dice_rolling,
        character.number in game.answered,
        _hunger(game, member),
    )


def _vote(game: Game, character: Character) -> list[tuple[str, str]]:
    vote = votes(game).get(character.number)
    return [("Your vote", capfirst(vote_label(game, vote)))] if vote else []


def _hunger(game: Game, member: Member) -> str:
    character = member.character
    grace = game.system.privation.half_days_of_grace(character, game.ruleset)
    if grace is None or character.waits_at:
        return ""
    if not (game.ruleset.tracks_supplies and food_need(character)):
        return ""
    left = grace - character.hunger
    if left < 2:
        return "Hunger bites on the next day without food."
    return f"Can go {counted(left // 2, 'more day' if character.hunger else 'day')} without food."
