"""The journal, a day at a time."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from campaign import words
from campaign.models import Day, Entry, Log
from campaign.readers.game import Game
from campaign.words import Line, Tone, Working
from rules.dice import Face
from rules.errors import Refused
from rules.events import Event
from rules.events.evening import DayEnded, DaysSkipped
from rules.events.travel import Traveled
from rules.plan import DayKind
from rules.units import counted, miles

DAYS_A_PAGE = 10
DAYS_ON_DASHBOARD = 2
_STAYS = {DayKind.SITE: "at a site", DayKind.TOWN: "in town"}


@dataclass(frozen=True)
class DayTold:
    """`latest_step` is the number of the entry whose dice can still be changed."""

    game: Game
    number: int
    logs: Sequence[Log]
    write_up: Day | None
    latest_step: int | None

    @cached_property
    def _events(self) -> list[tuple[Entry, list[Event]]]:
        return [(log.entry, log.events) for log in self.logs if not log.entry.undone_by]

    @cached_property
    def _told(self) -> list[Line | Working]:
        return words.tell(event for _, events in self._events for event in events)

    @property
    def story(self) -> list[Line]:
        return [e for e in self._told if isinstance(e, Line) and e.tone is not Tone.BOOKKEEPING]

    @property
    def latest_story(self) -> list[Line]:
        """What the day's last action came to."""
        told = words.tell(self._events[-1][1]) if self._events else []
        return [each for each in told if isinstance(each, Line)]

    @cached_property
    def workings(self) -> list[Working]:
        return [each for each in self._told if isinstance(each, Working)]

    @property
    def rolls(self) -> int:
        return sum(bool(each.faces) for each in self.workings)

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
        events = [event for _, events in self._events for event in events]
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
    def first_step(self) -> Entry | None:
        return next((entry for entry, _ in self._events if entry.is_step), None)

    @property
    def is_past(self) -> bool:
        return self.number < self.game.party.day


@dataclass(frozen=True)
class JournalPage:
    """`older` and `newer` are the `before` and `after` of the pages on either side."""

    days: list[DayTold]
    older: int | None
    newer: int | None


def read_recent_days(game: Game) -> list[DayTold]:
    today = game.party.day
    logs = game.campaign.logs.filter(day__lte=today, entry__undone_by="")
    numbers = logs.values_list("day", flat=True).distinct().order_by("-day")[:DAYS_ON_DASHBOARD]
    return _tell_days(game, {today, *numbers}, logs, is_latest=True)


def read_today(game: Game) -> DayTold:
    logs = game.campaign.logs.filter(entry__undone_by="")
    return _tell_days(game, [game.party.day], logs, is_latest=True)[0]


def read_page(game: Game, query: str, before: int | None, after: int | None) -> JournalPage:
    """A query such as "day 12" turns to that day; any other finds the days with every word."""
    if wanted := re.fullmatch(r"(?:day\s*)?([0-9]{1,9})", query.strip(), re.IGNORECASE):
        query = ""
        before = int(wanted[1]) + 1 if before is None and after is None else before
    if after is not None:
        found = _matching_days(game, query, "gt", after)
        numbers, has_newer, has_older = found[:DAYS_A_PAGE], len(found) > DAYS_A_PAGE, True
    else:
        # Days that were undone lie beyond today, a page away.
        bound = before if before is not None or query else game.party.day + 1
        found = _matching_days(game, query, "lt", bound)
        numbers, has_older = found[:DAYS_A_PAGE], len(found) > DAYS_A_PAGE
        has_newer = bound is not None and game.campaign.logs.filter(day__gte=bound).exists()
    if not numbers:
        return JournalPage([], None, None)
    older, newer = min(numbers) if has_older else None, max(numbers) if has_newer else None
    return JournalPage(
        _tell_days(game, numbers, game.campaign.logs.all(), is_latest=False), older, newer
    )


def read_write_up(game: Game, number: int) -> Day:
    return game.campaign.days.filter(number=number).first() or Day(number=number)


def read_die(game: Game, entry: int, key: str) -> tuple[Working, Face]:
    """One die of an entry, and the roll that it belongs to."""
    logs = game.campaign.logs.filter(entry__number=entry).order_by("pk")
    for told in words.tell(event for log in logs for event in log.events):
        if isinstance(told, Working) and key in told.faces:
            return told, told.faces[key]
    raise Refused("That die is not part of this step.")


def _matching_days(game: Game, query: str, side: str, bound: int | None) -> list[int]:
    """One more than a page of day numbers, the nearest to the bound first."""
    terms = words.searchable([query]).split()
    logs, write_ups = game.campaign.logs.all(), game.campaign.days.exclude(text="\n")
    standing = game.campaign.logs.filter(entry__undone_by="")
    order = "" if side == "gt" else "-"
    found: set[int] = set()
    for rows, column in ((logs, "day"), (write_ups, "number")):
        conditions = [] if bound is None else [Q(**{f"{column}__{side}": bound})]
        conditions += [
            Q(**{f"{column}__in": standing.filter(text__contains=term).values("day")})
            | Q(**{f"{column}__in": write_ups.filter(text__contains=term).values("number")})
            for term in terms
        ]
        numbers = rows.filter(*conditions).values_list(column, flat=True).distinct()
        found.update(numbers.order_by(order + column)[: DAYS_A_PAGE + 1])
    return sorted(found, reverse=side == "lt")[: DAYS_A_PAGE + 1]


def _tell_days(
    game: Game, numbers: Iterable[int], shown: QuerySet[Log], *, is_latest: bool
) -> list[DayTold]:
    """With `is_latest`, no step stands after these days, which spares asking for it."""
    numbers = sorted(numbers, reverse=True)
    campaign = game.campaign
    heavy = ("text", "entry__inputs", "entry__faces", "entry__stored_changes")
    logs = defaultdict(list)
    for log in shown.filter(day__in=numbers).select_related("entry").defer(*heavy):
        logs[log.day].append(log)
    write_ups = {day.number: day for day in campaign.days.filter(number__in=numbers)}
    if is_latest:
        entries = (log.entry for day in logs.values() for log in day)
        latest = max((entry.number for entry in entries if entry.is_step), default=None)
    else:
        steps = campaign.entries.filter(is_step=True, undone_by="")
        latest = steps.values_list("number", flat=True).last()
    return [
        DayTold(game, n, sorted(logs[n], key=lambda log: log.pk), write_ups.get(n), latest)
        for n in numbers
    ]
