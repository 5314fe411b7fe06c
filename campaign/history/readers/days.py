"""A day as it is told, to a GM or to players."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from campaign import words
from campaign.journal.search import record_of
from campaign.models import Day, Entry, Log
from campaign.web.game import Game
from campaign.words import Line, RollExplanation, Tone
from campaign.words.figures import Figure, telling_figures
from rules.core.units import counted, miles
from rules.state.events import Event
from rules.state.events.evening import DayEnded, DaysSkipped
from rules.state.events.party import Corrected
from rules.state.events.travel import Traveled, WeatherSet
from rules.state.plan import DayKind
from rules.state.secrets import known_to_players

_STAYS = {DayKind.SITE: "at a site", DayKind.TOWN: "in town"}
_UNREAD = (
    "text",
    "players_text",
    *(f"entry__{e}" for e in ("inputs", "faces", "digests", "stored_changes")),
)


@dataclass(frozen=True)
class DayTold:
    """`latest_step` is the number of the entry whose dice can still be changed."""

    game: Game
    number: int
    logs: Sequence[Log]
    write_up: Day | None
    latest_step: int | None
    for_players: bool = False

    @cached_property
    def _events(self) -> list[tuple[Entry, list[Event]]]:
        return [(log.entry, log.events) for log in self.logs if not log.entry.undone_by]

    @cached_property
    def _told(self) -> list[Line | RollExplanation]:
        return words.tell(self._known)

    @cached_property
    def _known(self) -> list[Event]:
        if not self.for_players:
            return [event for _, events in self._events for event in events]
        records = [record_of(log) for log in self.logs if not log.entry.undone_by]
        return known_to_players(records, hide_dcs=self.game.campaign.sharing.hides_dcs)

    @property
    def narration(self) -> str:
        return self.write_up.narration if self.write_up else ""

    def mentions(self, terms: Iterable[str]) -> bool:
        text = words.searchable([self.narration, *words.on_the_page(self._told)])
        return all(term in text for term in terms)

    @property
    def players_changes(self) -> list[Entry]:
        return [entry for entry, _ in self._events if entry.by_player]

    @property
    def corrections(self) -> list[Entry]:
        return [e for e, events in self._events if events and isinstance(events[0], Corrected)]

    @cached_property
    def story(self) -> list[Line]:
        """A GM gets the players' changes apart, each with its author."""
        apart = set() if self.for_players else {entry.summary for entry in self.players_changes}
        lines = (each for each in self._told if isinstance(each, Line))
        return [e for e in lines if e.tone is not Tone.BOOKKEEPING and e.text not in apart]

    @cached_property
    def explanations(self) -> list[RollExplanation]:
        return [each for each in self._told if isinstance(each, RollExplanation)]

    @property
    def rolls(self) -> int:
        return sum(bool(each.faces) for each in self.explanations)

    @cached_property
    def changeable(self) -> set[str]:
        """The keys of the dice that can be set by hand."""
        latest = (events for entry, events in self._events if entry.number == self.latest_step)
        return {key for events in latest for key in words.faces_in(events)}

    @property
    def date(self) -> str:
        calendar = self.game.campaign.calendar
        return calendar.date(self.number) if calendar else ""

    @property
    def gist(self) -> str:
        events = self._known
        if legs := [event for event in events if isinstance(event, Traveled)]:
            directions = dict.fromkeys(leg.direction for leg in legs)
            feet = sum(leg.feet for leg in legs)
            return f"{miles(feet)} {', then '.join(directions)}" if feet else "lost"
        for event in events:
            if isinstance(event, DayEnded):
                return _STAYS.get(event.kind, "in camp")
            if isinstance(event, DaysSkipped):
                return f"{counted(event.days, 'day')} skipped"
        if self.is_past:
            return ""
        return "today" if self.number == self.game.party.day else "undone"

    @property
    def figures(self) -> list[Figure]:
        return telling_figures(self._known)

    @property
    def weather(self) -> str:
        latest = (e.weather for e in reversed(self._known) if isinstance(e, WeatherSet))
        return next(map(words.travel.weather, latest), "")

    @property
    def first_step(self) -> Entry | None:
        return next((entry for entry, _ in self._events if entry.is_step), None)

    @property
    def is_past(self) -> bool:
        return self.number < self.game.party.day


def tell_days(
    game: Game,
    numbers: Iterable[int],
    shown: QuerySet[Log],
    *,
    is_latest: bool = False,
    for_players: bool = False,
) -> list[DayTold]:
    """With `is_latest`, no step stands after these days, which spares asking for it."""
    numbers = sorted(numbers, reverse=True)
    campaign = game.campaign
    for_players = for_players or game.seat is not None
    logs = defaultdict(list)
    for log in shown.filter(day__in=numbers).select_related("entry").defer(*_UNREAD):
        logs[log.day].append(log)
    write_ups = {day.number: day for day in campaign.days.filter(number__in=numbers)}
    if for_players:
        write_ups = {
            n: Day(number=n, narration=day.narration)
            for n, day in write_ups.items()
            if not day.withheld
        }
        latest = None
    elif is_latest:
        entries = (log.entry for day in logs.values() for log in day)
        latest = max((entry.number for entry in entries if entry.is_step), default=None)
    else:
        steps = campaign.entries.standing().filter(is_step=True)
        latest = steps.values_list("number", flat=True).last()
    return [
        DayTold(
            game,
            n,
            sorted(logs[n], key=lambda log: log.entry.number),
            write_ups.get(n),
            latest,
            for_players,
        )
        for n in numbers
    ]
