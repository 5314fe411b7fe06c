"""A day as it is told, to a GM or to players."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaign import words
from campaign.history.readers.tellings import Audience, StoredRecord, Telling, telling_of
from campaign.models import Day, Log
from campaign.web.game import Game
from campaign.words import Line, RollExplanation
from campaign.words.narration import to_search
from campaign.words.paragraph.figures import Figure, telling_figures
from rules.state.events import Event
from rules.state.events.party import Corrected
from rules.state.events.world import RolledOnDemand


class EntryRow(NamedTuple):
    """As much of an entry as a day shows."""

    number: int
    author: str
    by_player: bool
    summary: str
    is_step: bool
    undone_by: str
    run: int | None


class LogRow(NamedTuple):
    entry: EntryRow
    stored: StoredRecord

    @property
    def events(self) -> Sequence[Event]:
        return self.stored.decoded().events


@dataclass(frozen=True, eq=False)
class DayTold:
    """`latest_step` is the number of the entry whose dice can still be changed."""

    game: Game
    number: int
    logs: Sequence[LogRow]
    write_up: Day | None
    latest_step: int | None
    for_players: bool = False

    @cached_property
    def standing(self) -> list[LogRow]:
        return [log for log in self.logs if not log.entry.undone_by]

    @cached_property
    def telling(self) -> Telling:
        return self._telling_of(self.standing)

    def _telling_of(self, logs: Iterable[LogRow]) -> Telling:
        audience = Audience.GM
        if self.for_players:
            hides_dcs = self.game.campaign.sharing.hides_dcs
            audience = Audience.PLAYERS_WITHOUT_DCS if hides_dcs else Audience.PLAYERS
        return telling_of(tuple(log.stored for log in logs), audience)

    @property
    def narration(self) -> str:
        return self.write_up.narration if self.write_up else ""

    @property
    def is_untouched(self) -> bool:
        """Whether its narration goes into a post as it was typed."""
        return bool(self.write_up and self.write_up.untouched)

    @property
    def notes(self) -> str:
        return self.write_up.notes if self.write_up else ""

    @property
    def story(self) -> list[Line]:
        """The sentences of its paragraph."""
        return self.telling.story

    @cached_property
    def ledger(self) -> list[Line]:
        """Every line, in order. A GM gets the players' changes apart, each with its author."""
        apart = {entry.summary for entry in self.players_changes}
        return [line for line in self.telling.ledger if line.text not in apart]

    @property
    def explanations(self) -> list[RollExplanation]:
        return self.telling.explanations

    @property
    def rolls(self) -> int:
        return self.telling.rolls

    @cached_property
    def figures(self) -> list[Figure]:
        """What was entered by hand before the first step would pass for that step's result."""
        telling = self._telling_of(dropwhile(lambda e: not e.entry.is_step, self.standing))
        return telling_figures(telling.happenings, in_rations=self.game.ruleset.weights_in_coins)

    @property
    def weather(self) -> str:
        return self.telling.weather

    @property
    def is_blank(self) -> bool:
        """Whether its events give this audience nothing to read."""
        return not (self.telling.ledger or self.explanations)

    @property
    def has_text(self) -> bool:
        return bool(self.ledger or self.story or self.narration)

    @property
    def is_quiet(self) -> bool:
        """A day that the GM has written about keeps a place of its own."""
        return self.telling.is_quiet and not (self.narration or self.notes)

    def mentions(self, terms: Iterable[str]) -> bool:
        told: list[Line | RollExplanation] = [*self.story, *self.ledger, *self.explanations]
        text = words.searchable([to_search(self.narration), *(each.text for each in told)])
        return all(term in text for term in terms)

    @cached_property
    def players_changes(self) -> list[EntryRow]:
        if self.for_players:
            return []
        return [log.entry for log in self.standing if log.entry.by_player]

    @property
    def corrections(self) -> list[EntryRow]:
        logs = zip(self.standing, self.telling.events_by_log, strict=True)
        return [log.entry for log, events in logs if events and isinstance(events[0], Corrected)]

    @cached_property
    def changeable(self) -> tuple[tuple[int, frozenset[str]], ...]:
        """Each entry that has dice which can be set by hand, with their keys."""
        if self.for_players:
            return ()
        logs = [log for log in self.standing if log.entry.number == self.latest_step]
        if self.telling.happenings.has(RolledOnDemand):
            told = zip(self.standing, self.telling.events_by_log, strict=True)
            logs += [log for log, events in told if RolledOnDemand in map(type, events)]
        keys = ((log.entry.number, telling_of((log.stored,), Audience.GM).dice) for log in logs)
        return tuple((number, dice) for number, dice in keys if dice)

    @property
    def date(self) -> str:
        calendar = self.game.campaign.calendar
        return calendar.date(self.number) if calendar else ""

    @property
    def gist(self) -> str:
        if self.telling.gist or self.is_past:
            return self.telling.gist
        return "today" if self.is_today else "undone"

    @cached_property
    def first_step(self) -> EntryRow | None:
        return next((log.entry for log in self.standing if log.entry.is_step), None)

    @property
    def is_past(self) -> bool:
        return self.number < self.game.party.day

    @property
    def is_today(self) -> bool:
        return self.number == self.game.party.day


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
    logs = _rows_by_day(shown.filter(day__in=numbers))
    write_ups = {day.number: day for day in campaign.days.filter(number__in=numbers)}
    if for_players:
        write_ups = {
            n: Day(number=n, narration=day.narration, untouched=day.untouched)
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
        DayTold(game, n, sorted(logs[n]), write_ups.get(n), latest, for_players) for n in numbers
    ]


def _rows_by_day(logs: QuerySet[Log]) -> dict[int, list[LogRow]]:
    """The JSON is read as text, which a day that has been told never needs parsed."""
    stored = (Cast(column, TextField()) for column in ("stored_events", "revealed"))
    rows = logs.values_list("day", *stored, *(f"entry__{name}" for name in EntryRow._fields))
    by_day = defaultdict(list)
    for day, events, revealed, *entry in rows:
        by_day[day].append(LogRow(EntryRow(*entry), StoredRecord(events, revealed)))
    return by_day
