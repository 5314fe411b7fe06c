"""What has been copied as posts. It is outside the journal, since no undo takes back a post."""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated

from django.db import models
from msgspec import Meta

from campaign.models.campaign import Campaign
from campaign.models.decoded import CompactEncoder, Decoded
from rules.core import limits
from rules.core.value import LabeledChoice, Value

_DayNumber = Annotated[int, Meta(ge=1, lt=2**31)]


class PostKind(LabeledChoice):
    """An excerpt is a crossing or a correction, and says nothing of the days around it."""

    NEW = "new"
    DAYS = "days"
    EXCERPT = "excerpt"


class PostedDay(Value, frozen=True):
    """All that a forum has read of a day: a digest of each event, and the narration's lines."""

    events: tuple[Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,16}\Z")], ...] = ()
    narration: tuple[Annotated[str, Meta(max_length=limits.TEXT_LENGTH)], ...] = ()


class Coverage(Value, frozen=True):
    """What one post covers. `after` is the journal's last number when it was drawn.

    `just_narrated` has the days that it skipped, whose narration was written since that entry.
    """

    kind: PostKind
    after: Annotated[int, Meta(ge=0, lt=2**31)]
    days: Annotated[
        dict[_DayNumber, PostedDay], Meta(min_length=1, max_length=limits.DAYS_IN_A_RUN)
    ]
    just_narrated: Annotated[tuple[_DayNumber, ...], Meta(max_length=limits.DAYS_IN_A_RUN)] = ()


class PostQuerySet(models.QuerySet["Post"]):
    def of_days(self) -> "PostQuerySet":
        return self.exclude(stored_coverage__kind=PostKind.EXCERPT.value)

    def posted(self, days: Collection[int]) -> dict[int, PostedDay]:
        """Each of these days that has been posted, as its latest post left it."""
        posts = self.filter(last_day__gte=min(days)) if days else self.none()
        return {n: day for post in posts for n, day in post.coverage.days.items() if n in days}


class Post(models.Model):
    """The mark that copying a post leaves."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="posts")
    author = models.CharField(max_length=150)
    made_at = models.DateTimeField()
    last_day = models.PositiveIntegerField()
    stored_coverage = models.JSONField(encoder=CompactEncoder)

    coverage = Decoded[Coverage]("stored_coverage", Coverage)

    objects = PostQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        first, last = self.first_day, self.last_day
        return f"day {last:,}" if first == last else f"days {first:,}–{last:,}"

    @classmethod
    def of(cls, campaign: Campaign, coverage: Coverage, author: str, made_at: datetime) -> "Post":
        post = cls(campaign=campaign, author=author, made_at=made_at, last_day=max(coverage.days))
        post.coverage = coverage
        return post

    @property
    def first_day(self) -> int:
        return min(self.coverage.days)
