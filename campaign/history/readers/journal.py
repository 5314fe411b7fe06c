"""Which days a page shows: the latest, a page of them, or those that a search finds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from django.db.models import Q

from campaign import words
from campaign.history.readers.days import DayTold, tell_days
from campaign.history.readers.stretches import QuietStretch, with_quiet_stretches
from campaign.models import Day
from campaign.models.journal import LogQuerySet
from campaign.web.game import Game
from campaign.words import RollExplanation
from rules.core.dice import Face
from rules.core.errors import Refused

DAYS_A_PAGE = 10
# With room for a quiet week that begins on its last day.
_LONGEST_PAGE = DAYS_A_PAGE + 6
DAYS_ON_DASHBOARD = 2
# A leading zero is a hex's.
_DAY = re.compile(r"(?:day\s*|(?!0[0-9]{3}$))(?P<number>[0-9]{1,9})", re.IGNORECASE)
_HEX = re.compile("[0-9]{4}")


@dataclass(frozen=True)
class JournalPage:
    """`older` and `newer` are the `before` and `after` of the pages on either side.

    `missing` is the number of a day that was asked for, and has not come yet.
    """

    days: Sequence[DayTold | QuietStretch]
    older: int | None = None
    newer: int | None = None
    missing: int | None = None


def read_recent_days(game: Game, count: int = DAYS_ON_DASHBOARD) -> list[DayTold]:
    """Today, and with it the latest `count` days that have anything in them."""
    today = game.party.day
    logs = game.campaign.logs.standing().filter(day__lte=today)
    days = tell_days(game, range(max(1, today - count), today + 1), logs, is_latest=True)
    filled = [day for day in days if (not day.is_blank if game.seat else day.logs)]
    if len(filled) >= count or today - count <= 1:
        return [day for day in days if day.is_today or day in filled[:count]]
    # Days were skipped.
    listed = _listed_logs(game).standing().filter(day__lte=today)
    numbers = listed.values_list("day", flat=True).distinct().order_by("-day")[:count]
    return tell_days(game, {today, *numbers}, logs, is_latest=True)


def read_today(game: Game) -> DayTold:
    logs = game.campaign.logs.standing()
    return tell_days(game, [game.party.day], logs, is_latest=True)[0]


def read_page(game: Game, query: str, before: int | None, after: int | None) -> JournalPage:
    """A query such as "day 12" turns to that day; any other finds the days with every word."""
    is_browsing = not query
    if wanted := _DAY.fullmatch(query.strip()):
        number = int(wanted["number"])
        if 0 < number <= game.party.day or _listed_logs(game).filter(day=number).exists():
            query = ""
            before = number + 1 if before is None and after is None else before
        elif not _HEX.fullmatch(wanted[0]):
            return JournalPage([], missing=number)
    if after is not None:
        found = _matching_days(game, query, "gt", after)
    else:
        # Days that were undone lie beyond today, a page away.
        before = before if before is not None or query else game.party.day + 1
        found = _matching_days(game, query, "lt", before)
    if not found:
        return JournalPage([])
    days = tell_days(game, found if is_browsing else found[:DAYS_A_PAGE], _visible_logs(game))
    numbers = found[: _length_of_page(days if after is None else days[::-1])]
    days, has_more = [day for day in days if day.number in numbers], len(found) > len(numbers)
    if after is not None:
        has_older, has_newer = True, has_more
    else:
        has_older = has_more
        has_newer = before is not None and _listed_logs(game).filter(day__gte=before).exists()
    older, newer = min(numbers) if has_older else None, max(numbers) if has_newer else None
    if game.seat:
        # What was kept for searching does not know that the GM has since described a threat anew.
        days = [day for day in days if day.mentions(words.searchable([query]).split())]
    return JournalPage(with_quiet_stretches(days) if is_browsing else days, older, newer)


def _length_of_page(days: Sequence[DayTold]) -> int:
    """It runs on to the end of a quiet stretch, if that is near enough."""
    quiet = len(list(takewhile(lambda day: day.is_quiet, days[DAYS_A_PAGE - 1 :])))
    length = DAYS_A_PAGE + max(0, quiet - 1)
    return length if length <= _LONGEST_PAGE else DAYS_A_PAGE


def read_write_up(game: Game, number: int) -> Day:
    """A day that has no narration yet is to be posted in the same way as the last that has."""
    day = game.campaign.days.filter(number=number).first() or Day(number=number)
    if not day.narration:
        narrated = game.campaign.days.exclude(narration="").order_by("number")
        day.untouched = bool(narrated.values_list("untouched", flat=True).last())
    return day


def read_die(game: Game, entry: int, key: str) -> tuple[RollExplanation, Face]:
    """One die of an entry, and the roll that it belongs to."""
    logs = game.campaign.logs.filter(entry__number=entry).order_by("pk")
    for told in words.tell(event for log in logs for event in log.events):
        if isinstance(told, RollExplanation) and key in told.faces:
            return told, told.faces[key]
    raise Refused("That die is not part of this step.")


def _visible_logs(game: Game) -> LogQuerySet:
    logs = game.campaign.logs.all()
    return logs.standing() if game.seat else logs


def _listed_logs(game: Game) -> LogQuerySet:
    """A day in a player's list, or a link to more of them, must not betray a secret log."""
    logs = _visible_logs(game)
    return logs.exclude(players_text="") if game.seat else logs


def _matching_days(game: Game, query: str, side: str, bound: int | None) -> list[int]:
    """One more than the longest page of day numbers, the nearest to the bound first."""
    terms = words.searchable([query]).split()
    logs, write_ups = _listed_logs(game), game.campaign.days.exclude(text="\n")
    contains = "players_text__contains" if game.seat else "text__contains"
    if game.seat:
        write_ups = write_ups.filter(number__lte=game.party.day, withheld=False).exclude(
            narration=""
        )
    standing = game.campaign.logs.standing()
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
        found.update(numbers.order_by(order + column)[: _LONGEST_PAGE + 1])
    return sorted(found, reverse=side == "lt")[: _LONGEST_PAGE + 1]
