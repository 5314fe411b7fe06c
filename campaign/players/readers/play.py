"""A player's own characters, and the passage that they watch."""

from dataclasses import dataclass

from django.utils.text import capfirst

from campaign.caves.readers.crossing import Scene
from campaign.party.readers.members import Member, read_member
from campaign.players.orders import are_dice_rolling, plan_in_play
from campaign.today.readers.votes import votes
from campaign.today.words.votes import vote_label
from campaign.web.game import Game
from campaign.words.orders import orders_of
from rules.caving.caves import Chamber, Passage
from rules.core.units import counted
from rules.state.character import Character, Presence
from rules.state.gear import Gear
from rules.state.places import Spot
from rules.survival.needs import food_need

UNSEEN = "Beyond"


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
    mine = game.seat.characters if game.seat else []
    return [_own(game, read_member(game, e.number)) for e in game.party.roster if e.number in mine]


def read_own_retired(game: Game) -> list[Character]:
    mine = game.seat.characters if game.seat else []
    return [e for e in game.party.characters if e.number in mine and e.presence is Presence.RETIRED]


def read_crossing(game: Game) -> Scene | None:
    """The passage that a step waits in, else one with someone in it or people at both ends."""
    here = [each for each in game.party.roster if each.presence is Presence.HERE]
    waiting = game.campaign.waiting
    awaited = waiting.circumstance.passage if waiting else None
    if not (awaited or any(each.spot.cave for each in here)):
        return None
    going = [each for each in here if each.crawl or game.campaign.caving_orders.goes(each)]
    spots = {each.spot for each in going}
    crawls = {each.spot.place: each.crawl for each in going if each.crawl}
    own = {each.spot for each in going if game.seat and each.number in game.seat.characters}

    def interest(passage: Passage) -> tuple[bool, ...]:
        in_use = passage.number in crawls or set(passage.ends) <= spots
        is_near = any(passage.feet_to(spot) is not None for spot in own)
        return passage.number == awaited, in_use and is_near, passage.number in crawls, in_use

    passage = max(
        (each for cave in game.caves for each in cave.passages), key=interest, default=None
    )
    if passage is None or not any(interest(passage)):
        return None
    crawl = crawls.get(passage.number)
    known = spots | ({crawl.entrance} if crawl else set())
    onward = crawl.onward if crawl else True
    return Scene(game, _as_seen(passage, known), onward, is_headed=crawl is not None)


def _as_seen(passage: Passage, known: set[Spot]) -> Passage:
    def seen(chamber: Chamber) -> Chamber:
        return chamber if passage.spot_of(chamber) in known else chamber.but(name=UNSEEN)

    return passage.but(notes="", start=seen(passage.start), end=seen(passage.end))


def _own(game: Game, member: Member) -> OwnCharacter:
    character = member.character
    gear = (e for e in game.party.gear if e.holder == character.number and (e.quantity or e.usual))
    orders = orders_of(character, game.party, game.plan, game.ruleset)
    plan = plan_in_play(game.campaign)
    in_play = orders_of(character, game.party, plan, game.ruleset) if plan else []
    held = "; ".join(
        f"{label}: {order}" for label, order in in_play if (label, order) not in orders
    )
    return OwnCharacter(
        member,
        sorted(gear, key=lambda line: line.name.casefold()),
        [*orders, *_vote(game, character)],
        held,
        bool(held) and are_dice_rolling(game.campaign),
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
