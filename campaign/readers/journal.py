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
from rules.events.party import Corrected
from rules.events.travel import Traveled
from rules.plan import DayKind
from rules.secrets import known_to_players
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
    for_players: bool = False

    @cached_property
    def _events(self) -> list[tuple[Entry, list[Event]]]:
        return [(log.entry, log.events) for log in self.logs if not log.entry.undone_by]

    @cached_property
    def _told(self) -> list[Line | Working]:
        return words.tell(self._known)

    @cached_property
    def _known(self) -> list[Event]:
        events = [event for _, events in self._events for event in events]
        if not self.for_players:
            return events
        standing = [log for log in self.logs if not log.entry.undone_by]
        marks = (n in log.revealed for log in standing for n in range(len(log.stored_events)))
        revealed = {place for place, is_revealed in enumerate(marks) if is_revealed}
        return known_to_players(events, revealed, hide_dcs=self.game.campaign.sharing.hides_dcs)

    def mentions(self, terms: Iterable[str]) -> bool:
        narration = self.write_up.narration if self.write_up else ""
        text = words.searchable([narration, *words.on_the_page(self._told)])
        return all(term in text for term in terms)

    @property
    def players_changes(self) -> list[Entry]:
        return [entry for entry, _ in self._events if entry.by_player]

    @property
    def corrections(self) -> list[Entry]:
        return [e for e, events in self._events if events and isinstance(events[0], Corrected)]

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
    return tell_days(game, {today, *numbers}, logs, is_latest=True)


def read_today(game: Game) -> DayTold:
    logs = game.campaign.logs.filter(entry__undone_by="")
    return tell_days(game, [game.party.day], logs, is_latest=True)[0]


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
        has_newer = bound is not None and _visible_logs(game).filter(day__gte=bound).exists()
    if not numbers:
        return JournalPage([], None, None)
    older, newer = min(numbers) if has_older else None, max(numbers) if has_newer else None
    days = tell_days(game, numbers, _visible_logs(game))
    if game.seat:
        # What was kept for searching does not know that the GM has since described a threat anew.
        days = [day for day in days if day.mentions(words.searchable([query]).split())]
    return JournalPage(days, older, newer)


def read_write_up(game: Game, number: int) -> Day:
    return game.campaign.days.filter(number=number).first() or Day(number=number)


def read_die(game: Game, entry: int, key: str) -> tuple[Working, Face]:
    """One die of an entry, and the roll that it belongs to."""
    logs = game.campaign.logs.filter(entry__number=entry).order_by("pk")
    for told in words.tell(event for log in logs for event in log.events):
        if isinstance(told, Working) and key in told.faces:
            return told, told.faces[key]
    raise Refused("That die is not part of this step.")


def _visible_logs(game: Game) -> QuerySet[Log]:
    logs = game.campaign.logs.all()
    return logs.filter(entry__undone_by="") if game.seat else logs


def _matching_days(game: Game, query: str, side: str, bound: int | None) -> list[int]:
    """One more than a page of day numbers, the nearest to the bound first."""
    terms = words.searchable([query]).split()
    logs, write_ups = _visible_logs(game), game.campaign.days.exclude(text="\n")
    contains = "players_text__contains" if game.seat else "text__contains"
    if game.seat:
        write_ups = write_ups.filter(number__lte=game.party.day).exclude(narration="")
    standing = game.campaign.logs.filter(entry__undone_by="")
    order = "" if side == "gt" else "-"
    found: set[int] = set()
    for rows, column in ((logs, "day"), (write_ups, "number")):
        conditions = [] if bound is None else [Q(**{f"{column}__{side}": bound})]
        conditions += [
            Q(**{f"{column}__in": standing.filter(**{contains: term}).values("day")})
            | Q(**{f"{column}__in": write_ups.filter(**{contains: term}).values("number")})
            for term in terms
        ]
        numbers = rows.filter(*conditions).values_list(column, flat=True).distinct()
        found.update(numbers.order_by(order + column)[: DAYS_A_PAGE + 1])
    return sorted(found, reverse=side == "lt")[: DAYS_A_PAGE + 1]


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
    heavy = ("text", "players_text", "entry__inputs", "entry__faces", "entry__stored_changes")
    logs = defaultdict(list)
    for log in shown.filter(day__in=numbers).select_related("entry").defer(*heavy):
        logs[log.day].append(log)
    write_ups = {day.number: day for day in campaign.days.filter(number__in=numbers)}
    if for_players:
        write_ups = {n: Day(number=n, narration=day.narration) for n, day in write_ups.items()}
        latest = None
    elif is_latest:
        entries = (log.entry for day in logs.values() for log in day)
        latest = max((entry.number for entry in entries if entry.is_step), default=None)
    else:
        steps = campaign.entries.filter(is_step=True, undone_by="")
        latest = steps.values_list("number", flat=True).last()
    return [
        DayTold(
            game, n, sorted(logs[n], key=lambda log: log.pk), write_ups.get(n), latest, for_players
        )
        for n in numbers
    ]
