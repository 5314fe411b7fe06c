"""The key as a list for the GM to search, a page at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from math import dist
from operator import attrgetter

from django.core.paginator import Page, Paginator

from campaign.web.game import Game
from campaign.world.readers import texts
from rules.core.value import LabeledChoice, Value
from rules.state.hexes import Hex
from rules.world.atlas import Location, Prominence

PAGE = 50
_MOST_PLACES_SHOWN = 5
_EXCERPT, _BEFORE_A_WORD = 110, 30


class Among(LabeledChoice):
    ALL = "all"
    FOUND = "found"
    NOT_FOUND = "not_found"
    HIDDEN = "hidden"
    STOPS_THE_DAY = "stops_the_day"
    SHOWN = "shown"


class KeySearch(Value, frozen=True):
    """It finds what is in the `hex`, and then whatever has all the `words`, which are folded."""

    words: tuple[str, ...] = ()
    hex: Hex | None = None
    among: Among = Among.ALL


@dataclass(frozen=True)
class KeyEntry:
    """`shown` is the text that players have been shown."""

    location: Location
    is_found: bool = False
    secret: str = ""
    shown: str = ""
    excerpt: str = ""


def search_key(game: Game, search: KeySearch, page: str | None) -> Page[Location]:
    every, found = in_order(game), _found(game)
    here = [each for each in every if each.hex == search.hex]
    others = [e for e in every if e.hex != search.hex and _is_among(e, search.among, found)]
    if search.words:
        others = _with_words(game, others, search.words)
    return Paginator([*here, *others], PAGE).get_page(page)


def in_order(game: Game) -> list[Location]:
    return sorted(game.atlas.locations if game.atlas else (), key=attrgetter("hex"))


def read_entries(
    game: Game, locations: Sequence[Location], words: Sequence[str] = ()
) -> list[KeyEntry]:
    """An excerpt is of the first of the words that a text has, or else of its start."""
    secrets, found = texts.read_private_texts(game, locations), _found(game)
    shown, entries = texts.read_shown_texts(game, locations), []
    for each in locations:
        secret, public = secrets.get(each.number, ""), shown.get(each.number, "")
        excerpt = _excerpt(" ".join(f"{secret} {each.note} {public}".split()), words)
        entries.append(KeyEntry(each, each.number in found, secret, public, excerpt))
    return entries


def read_places_shown(game: Game) -> list[KeyEntry]:
    """The nearest of those whose text the GM has shown. The game is a player's."""
    if game.nearby is None or (position := game.party.position) is None:
        return []
    _, atlas = game.nearby

    def distance(location: Location) -> float:
        return dist(atlas.grid.center(position.hex), atlas.grid.center(location.hex))

    shown = (each for each in atlas.locations if each.shown_digest)
    return read_entries(game, nsmallest(_MOST_PLACES_SHOWN, shown, key=distance))


def _found(game: Game) -> set[int | None]:
    return {lead.location for lead in game.party.leads}


def _is_among(location: Location, among: Among, found: set[int | None]) -> bool:
    match among:
        case Among.FOUND:
            return location.number in found
        case Among.NOT_FOUND:
            return location.number not in found
        case Among.HIDDEN:
            return location.prominence is Prominence.HIDDEN
        case Among.STOPS_THE_DAY:
            return location.stops_day
        case Among.SHOWN:
            return bool(location.shown_digest)
    return True


def _with_words(game: Game, locations: Iterable[Location], words: Sequence[str]) -> list[Location]:
    """In Python, since SQLite can ignore the case of English letters only."""

    def words_in(text: str) -> set[str]:
        text = folded(text)
        return {word for word in words if word in text}

    in_text = {digest: words_in(text) for digest, text in texts.read_every_text(game)}

    def has_all(each: Location) -> bool:
        long = (in_text.get(digest, ()) for digest in (each.secret_digest, each.shown_digest))
        return words_in(f"{each.hex} {each.name} {each.note}").union(*long).issuperset(words)

    return list(filter(has_all, locations))


def folded(text: str) -> str:
    """A phone types a curly apostrophe, and a keyboard a straight one."""
    return text.casefold().replace("’", "'")


def _excerpt(text: str, words: Sequence[str]) -> str:
    hit = re.search("|".join(map(re.escape, words)), folded(text)) if words else None
    start = text.rfind(" ", 0, max(0, hit.start() - _BEFORE_A_WORD)) + 1 if hit else 0
    end = start + _EXCERPT
    return f"{'…' if start else ''}{text[start:end].rstrip()}{'…' if text[end:] else ''}"
