"""The key as a list for the GM to search, a page at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from math import dist
from operator import attrgetter

from django.core.paginator import Page, Paginator

from campaign.web.game import Game
from campaign.words.narration import unmarked
from campaign.world.readers import texts
from rules.core.value import LabeledChoice, Value
from rules.state.hexes import Hex
from rules.travel.location_stops import due_to_stop
from rules.world import fog
from rules.world.atlas import Location, Prominence

PAGE = 50
_MOST_PLACES_SHOWN = 5
_EXCERPT, _BEFORE_A_WORD, _OPENING = 110, 30, 500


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
    """`shown` is the text that players have been shown. It waits while they have no such place."""

    location: Location
    is_found: bool = False
    secret: str = ""
    shown: str = ""
    will_stop_the_day: bool = False
    sought: Sequence[str] = ()
    shown_waits: bool = False

    @property
    def excerpt(self) -> str:
        """Around the first of the words `sought` that its texts have, or else of their start."""
        end = None if self.sought else _OPENING
        texts = (unmarked(self.secret[:end]), self.location.note, unmarked(self.shown[:end]))
        return _excerpt(" ".join(" ".join(dict.fromkeys(texts)).split()), self.sought)


def search_key(game: Game, search: KeySearch, page: str | None) -> Page[Location]:
    return Paginator(matching(game, search), PAGE).get_page(page)


def matching(game: Game, search: KeySearch) -> list[Location]:
    every = in_order(game)
    here = [each for each in every if each.hex == search.hex]
    others = [each for each in _among(game, every, search.among) if each.hex != search.hex]
    if search.words:
        others = _with_words(game, others, search.words)
    return [*here, *others]


def in_order(game: Game) -> list[Location]:
    return sorted(game.locations, key=attrgetter("hex"))


def read_entries(
    game: Game, locations: Sequence[Location], words: Sequence[str] = ()
) -> list[KeyEntry]:
    secrets, found = texts.read_private_texts(game, locations), game.party.found_locations
    shown, entries = texts.read_shown_texts(game, locations), []
    stopping = {each.number for each in due_to_stop(game.party, locations)}
    for each in locations:
        secret, public = secrets.get(each.number, ""), shown.get(each.number, "")
        is_found, will_stop = each.number in found, each.number in stopping
        waits = bool(public) and not fog.is_on_their_map(game.party, each)
        entries.append(KeyEntry(each, is_found, secret, public, will_stop, words, waits))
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


def _among(game: Game, locations: list[Location], among: Among) -> list[Location]:
    found = game.party.found_locations
    match among:
        case Among.FOUND:
            return [each for each in locations if each.number in found]
        case Among.NOT_FOUND:
            return [each for each in locations if each.number not in found]
        case Among.HIDDEN:
            return [each for each in locations if each.prominence is Prominence.HIDDEN]
        case Among.STOPS_THE_DAY:
            return due_to_stop(game.party, locations)
        case Among.SHOWN:
            return [each for each in locations if each.shown_digest]
    return locations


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
