"""Marking a post as made, and taking the mark back. Players' pages show neither."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils import timezone

from campaign.journal.writing import Stale, Write
from campaign.models.posts import Coverage, Post, PostedDay


@dataclass(frozen=True)
class MarkPosted:
    """`copied` is what the dialog drew, and `current` has the same days as they are by now.

    A post that adds nothing leaves no mark, so it may be copied in parts, or twice.
    """

    copied: Coverage
    current: Mapping[int, PostedDay]

    def run(self, write: Write) -> None:
        write.concerns_players = False
        posts = write.campaign.posts
        before = posts.posted(self.copied.days)
        after = {
            number: _together(day, before.get(number, PostedDay()), self.current[number])
            for number, day in self.copied.days.items()
        }
        if after != before:
            coverage = self.copied.but(days=after)
            Post.of(write.campaign, coverage, write.click.author, timezone.now()).save()


@dataclass(frozen=True)
class UnmarkPost:
    pk: int

    def run(self, write: Write) -> None:
        write.concerns_players = False
        last = write.campaign.posts.last()
        if last is None or last.pk != self.pk:
            raise Stale("That is no longer the last post, so nothing has changed.")
        last.delete()


def _together(copied: PostedDay, before: PostedDay, current: PostedDay) -> PostedDay:
    """What was posted before stays so, though an excerpt or a tab left open does not have it.

    So does narration that is being withheld, for when it is shown again.
    """
    events = _with_what_stands(copied.events, before.events, current.events)
    narration = _with_what_stands(copied.narration, before.narration, current.narration)
    return PostedDay(tuple(sorted(events)), narration if copied.narration else before.narration)


def _with_what_stands(
    copied: Sequence[str], before: Sequence[str], current: Sequence[str]
) -> tuple[str, ...]:
    return (*copied, *((Counter(before) & Counter(current)) - Counter(copied)).elements())
