"""What the GM has keyed where the party is, and on the way that it came."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from campaign.history.readers.days import DayTold
from campaign.web.game import Game
from campaign.words.finding import found_by_words, stopped_at
from campaign.world.readers.texts import read_private_texts, read_shown_texts
from rules.state.events.finding import Passed, StoppedAtLocation
from rules.state.events.travel import Traveled
from rules.state.location_stops import LocationStop
from rules.world.atlas import Location, Prominence, Stopping
from rules.world.searching import as_played

_MOST_IN_BRIEF = 2


class Where(StrEnum):
    HERE = "here"
    PASSED = "passed"
    BESIDE = "beside"


@dataclass(frozen=True)
class Keyed:
    """`search` says what finds one that is hidden. `text` is private, and players read `shown`."""

    location: Location
    where: Where
    is_found: bool
    search: str
    text: str
    shown: str

    @property
    def is_unseen(self) -> bool:
        return self.location.prominence is Prominence.HIDDEN and not self.is_found


@dataclass(frozen=True)
class InBrief:
    """The first few, and how many `more` there are here or behind."""

    first: Sequence[Keyed]
    more: int

    @property
    def can_search(self) -> bool:
        return any(each.where is Where.HERE and each.search for each in self.first)


@dataclass(frozen=True)
class StopCard:
    """A location that has since been deleted is not among the `locations`."""

    stop: LocationStop
    locations: Sequence[Keyed]

    @property
    def stops_again(self) -> bool:
        return any(each.location.stops_day is Stopping.EVERY for each in self.locations)

    @property
    def title(self) -> str:
        return f"{stopped_at(self.stop)}, in hour {self.stop.hour}"


def read_keyed(game: Game, days: Sequence[DayTold]) -> list[Keyed]:
    """`days` are the recent ones, the latest first."""
    return _with_texts(game, _around(game, days))


def read_in_brief(game: Game, days: Sequence[DayTold]) -> InBrief | None:
    """It leaves out what a stop's card has. After the nearest comes what players have missed."""
    stop = game.party.today.stopped_at
    on_the_card = stop.numbers if stop else set()
    around = [pair for pair in _around(game, days) if pair[0].number not in on_the_card]
    if not around:
        return None
    found = game.party.found_locations

    def is_missed(location: Location, where: Where) -> bool:
        is_unseen = location.prominence is Prominence.HIDDEN and location.number not in found
        return is_unseen and where is not Where.BESIDE

    around[1:] = sorted(around[1:], key=lambda pair: not is_missed(*pair))
    more = sum(where is not Where.BESIDE for _, where in around[_MOST_IN_BRIEF:])
    return InBrief(_with_texts(game, around[:_MOST_IN_BRIEF]), more)


def read_stop_card(game: Game) -> StopCard | None:
    if (stop := game.party.today.stopped_at) is None:
        return None
    numbers = stop.numbers
    there = (e for e in game.locations if e.number in numbers)
    return StopCard(stop, _with_texts(game, [(each, Where.HERE) for each in there]))


def _around(game: Game, days: Sequence[DayTold]) -> list[tuple[Location, Where]]:
    """Those of which the GM knows more than players do, the nearest in play first."""
    atlas, position = game.atlas, game.party.true_position
    if game.seat or position is None or atlas is None or not atlas.locations:
        return []
    found = game.party.found_locations
    passed = {number: place for place, number in enumerate(_last_passed(game, days))}
    near = {position.hex, *atlas.grid.neighbors(position.hex)}
    here, behind, beside = [], [], []
    for each in (e for e in atlas.locations if e.hex in near or e.number in passed):
        is_unknown = each.prominence is not Prominence.LANDMARK and each.number not in found
        if each.hex == position.hex:
            here += [each] if is_unknown or each.secret_digest else []
        elif each.number in passed:
            is_unread = each.secret_digest and not each.shown_digest
            behind += [each] if is_unknown or is_unread else []
        elif is_unknown:
            beside.append(each)
    behind.sort(key=lambda each: (each.number in found, -passed[each.number]))
    groups = zip(Where, (here, behind, beside), strict=True)
    return [(each, where) for where, group in groups for each in group]


def _last_passed(game: Game, days: Sequence[DayTold]) -> Iterator[int]:
    """On the latest day of travel and, if that was one of a run, on the run's other days."""
    day = next((each for each in days if each.telling.happenings.has(Traveled)), None)
    if day is None:
        return
    events = day.telling.happenings.events
    if day.first_step and day.first_step.run:
        logs = game.campaign.logs.standing().filter(
            entry__run=day.first_step.run,
            day__lt=day.number,
            stored_events__icontains='"passed"',
        )
        earlier = logs.only("campaign", "stored_events").order_by("day")
        events = [*(event for log in earlier for event in log.events), *events]
    for event in events:
        if isinstance(event, Passed):
            yield from (each.number for each in event.locations)
        elif isinstance(event, StoppedAtLocation):
            yield from (each.number for each in event.stop.locations if each.is_unseen)


def _with_texts(game: Game, around: Sequence[tuple[Location, Where]]) -> list[Keyed]:
    locations = [each for each, _ in around]
    texts, shown = read_private_texts(game, locations), read_shown_texts(game, locations)
    found = game.party.found_locations

    def keyed(location: Location, where: Where) -> Keyed:
        is_found, found_by = location.number in found, as_played(location.found_by, game.ruleset)
        is_sought = location.prominence is Prominence.HIDDEN and not is_found
        search = found_by_words(found_by) if found_by and is_sought else ""
        private, public = texts.get(location.number, ""), shown.get(location.number, "")
        return Keyed(location, where, is_found, search, private, public)

    return [keyed(*each) for each in around]
