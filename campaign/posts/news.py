"""What is new since the last post."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from django.db.models import Max, Q

from campaign.history.readers.days import DayTold
from campaign.models.posts import PostQuerySet
from campaign.posts import readers
from campaign.posts.blocks import Block
from campaign.posts.coverage import is_outdated
from campaign.posts.new_narration import changes_to
from campaign.posts.sequels import Sequel, sequel_to
from campaign.web.game import Game
from rules.core.limits import DAYS_IN_A_RUN


@dataclass(frozen=True)
class News:
    """It `is_cut_short` if there are more days than one post holds.

    `mended` has the sentences of narration that it leaves out, as typos that were put right.
    """

    told: Sequence[DayTold | Sequel]
    is_cut_short: bool
    mended: Sequence[str]

    @property
    def days(self) -> list[DayTold]:
        return [each.day if isinstance(each, Sequel) else each for each in self.told]

    def has(self, number: int) -> bool:
        return any(day.number == number for day in self.days)

    def blocks(self, folds: Collection[str]) -> Iterator[Block]:
        for _, run in groupby(enumerate(self.told), _run_of_whole_days):
            told = [each for _, each in run]
            yield from readers.days([each for each in told if isinstance(each, DayTold)], folds)
            for sequel in (each for each in told if isinstance(each, Sequel)):
                yield readers.heading(sequel.title, sequel.day.date, sequel.gist, sequel.weather)
                yield from readers.body(sequel, folds)


def read_news(game: Game, posts: PostQuerySet) -> News:
    """Since these posts. Days that are long behind the furthest of them are not looked at again."""
    furthest = posts.of_days().aggregate(day=Max("last_day", default=0))["day"]
    last = posts.of_days().last()
    played, last_posted = _days_played(game), last.coverage.after if last else 0
    behind = sorted(day for day in played if day <= furthest)[-DAYS_IN_A_RUN:]
    ahead = sorted(day for day in played if day > furthest)
    numbers = {*behind, *ahead[:DAYS_IN_A_RUN]}
    posted = posts.posted(numbers)
    numbers -= _passed_over({day: played[day] for day in numbers - posted.keys()}, posts)
    told: list[DayTold | Sequel] = []
    mended: list[str] = []
    for day in readers.public_days(game, numbers):
        if day.number not in posted:
            told += [day] if day.has_text else []
            continue
        if sequel := sequel_to(posted[day.number], day):
            told.append(sequel)
        if sequel or (played[day.number].narrated_after or 0) >= last_posted:
            mended += changes_to(day.narration, posted[day.number].narration).mended
    return News(told[:DAYS_IN_A_RUN], max(len(told), len(ahead)) > DAYS_IN_A_RUN, mended)


def outdated_days(game: Game, posts: PostQuerySet) -> list[int]:
    """Those of the last post that no longer went as it said."""
    last = posts.last()
    posted = last.coverage.days if last else {}
    days = readers.public_days(game, posted)
    return [day.number for day in days if is_outdated(posted[day.number], day)]


class _Played(NamedTuple):
    """A day's latest step, and the entry that its narration was written after, by their numbers."""

    step: int
    narrated_after: int | None = None


def _days_played(game: Game) -> dict[int, _Played]:
    """Each day so far that has events or narration."""
    campaign, today = game.campaign, game.party.day
    narrated = campaign.days.filter(number__lte=today).exclude(narration="")
    logs = campaign.logs.standing().filter(day__lte=today)
    latest_step = Max("entry__number", filter=Q(entry__is_step=True), default=0)
    steps = dict(logs.values_list("day").annotate(step=latest_step))
    written = dict(narrated.values_list("number", "narrated_after"))
    return {day: _Played(steps.get(day, 0), written.get(day)) for day in {*steps, *written}}


def _passed_over(days: dict[int, _Played], posts: PostQuerySet) -> set[int]:
    """The days that were as they are now when the GM chose to post a later one."""
    later = posts.of_days().filter(last_day__gt=min(days)) if days else posts.none()
    columns = ("last_day", "stored_coverage__after", "stored_coverage__just_narrated")
    return {
        day
        for last_day, after, just_narrated in later.values_list(*columns)
        for day, (step, narrated_after) in days.items()
        if last_day > day and step <= after
        if narrated_after is None
        or narrated_after < after
        or (narrated_after == after and day in (just_narrated or ()))
    }


def _run_of_whole_days(placed: tuple[int, DayTold | Sequel]) -> int | None:
    """The same for whole days that follow each other, which may be told as a quiet stretch."""
    place, told = placed
    return told.number - place if isinstance(told, DayTold) else None
