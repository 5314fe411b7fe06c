"""The passage that a player watches."""

from campaign.caves.readers.crossing import Scene
from campaign.web.game import Game
from rules.caving.caves import Chamber, Passage
from rules.state.character import Presence
from rules.state.places import Spot

UNSEEN = "Beyond"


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
    own = {each.spot for each in going if each.number in game.own_characters}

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
