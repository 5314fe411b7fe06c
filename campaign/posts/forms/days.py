"""A day's Copy as post: what is new, the last post again, or whole days."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from django import forms

from campaign.history.readers.days import DayTold
from campaign.models.posts import PostKind, PostQuerySet
from campaign.posts import readers
from campaign.posts.blocks import Block
from campaign.posts.forms.base import MarkingPostForm
from campaign.posts.news import News, outdated_days, read_news
from campaign.web.fields import AmountField
from campaign.web.form_layout import pruned, segmented
from rules.core.limits import DAYS_IN_A_RUN
from rules.core.units import listed

NEW, AGAIN, DAYS = "new", "again", "days"


class DaysPostForm(MarkingPostForm):
    """`number` is the day whose button was pressed.

    Only the posts up to `since` count, so the dialog keeps its post once that has been marked.
    """

    holds = forms.ChoiceField(
        label="The post holds",
        choices=[(NEW, "What is new"), (AGAIN, "The last post again"), (DAYS, "Whole days")],
        widget=forms.RadioSelect,
        required=False,
    )
    since = forms.IntegerField(widget=forms.HiddenInput, required=False, max_value=2**63 - 1)

    def prepare(self) -> None:
        for name, label in (("first", "From day"), ("last", "To day")):
            self.fields[name] = AmountField(label=label, least=1, most=self.party.day)
        if not self.game.campaign.posts.of_days().exists():
            self.drop(["holds", "since"])

    def usual(self) -> dict[str, Any]:
        """Today's status and question belong only with what is new, or with the latest day."""
        choices = {"first": str(self.number), "last": str(self.number)}
        if "holds" in self.fields:
            posts = self.game.campaign.posts.all()
            is_new = self._is_latest or read_news(self.game, posts).has(self.number)
            choices |= {"holds": NEW if is_new else DAYS, "since": str(posts.latest("pk").pk)}
        is_current = self._is_latest or choices.get("holds") == NEW
        return choices | (super().usual() if is_current else {"rolls": "on"})

    def remembered_ticks(self) -> list[str]:
        is_current = self._is_latest or self.data.get("holds") == NEW
        return [name for name in super().remembered_ticks() if is_current or name != "status"]

    def layout(self) -> list[Any]:
        return pruned([segmented("holds"), *super().layout()], self.fields)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if self._holds != DAYS:
            for hidden in ("first", "last"):
                self.errors.pop(hidden, None)
        elif first and last and not 0 <= last - first < DAYS_IN_A_RUN:
            self.add_error("last", f"A post runs forward, over at most {DAYS_IN_A_RUN} days.")

    @property
    def kind(self) -> PostKind:
        return PostKind.NEW if self._news else PostKind.DAYS

    @cached_property
    def days(self) -> Sequence[DayTold]:
        return self._news.days if self._news else readers.public_days(self.game, self._span())

    def subject(self) -> Iterable[Block]:
        return self._news.blocks(self.folds) if self._news else readers.days(self.days, self.folds)

    def parts(self) -> list[str]:
        return [] if self._news and not self._news.told else super().parts()

    def remarks(self) -> list[str]:
        remarks = list(self._remarks_on(self._news)) if self._news else []
        numbers = {self.number, *(day.number for day in self.days)}
        withheld = self.game.campaign.days.filter(number__in=numbers, withheld=True)
        if days := _named(withheld.order_by("number").values_list("number", flat=True)):
            remarks.append(
                f"The narration of {days} is left out, since it may tell of what was undone. "
                "Show it again in the Journal to post it."
            )
        return remarks

    def _remarks_on(self, news: News) -> Iterator[str]:
        if not news.told:
            yield (
                "Nothing is new since the last post. "
                "You can copy that again or choose whole days, above."
            )
        if news.is_cut_short:
            yield f"A post holds {DAYS_IN_A_RUN} days. The next will offer the rest."
        if quoted := " ".join(f"“{sentence}”" for sentence in news.mended):
            yield f"Left out, since only a typo seems to have been mended: {quoted}"
        if days := _named(outdated_days(self.game, self._earlier_posts)):
            yield f"Some of what was posted of {days} has since been undone or changed."

    @property
    def _is_latest(self) -> bool:
        return self.number >= self.party.day - (not self.party.today.steps)

    @property
    def _holds(self) -> str:
        """Whole days, if there is no post to follow."""
        holds: str | None = self.cleaned_data.get("holds")
        return holds if holds and self._earlier_posts.of_days().exists() else DAYS

    @property
    def _earlier_posts(self) -> PostQuerySet:
        posts, since = self.game.campaign.posts.all(), self.cleaned_data.get("since")
        return posts if since is None else posts.filter(pk__lte=since)

    @cached_property
    def _news(self) -> News | None:
        """None for whole days, which the last post may also have been."""
        posts = self._earlier_posts
        if self._holds == NEW:
            return read_news(self.game, posts)
        if self._holds == AGAIN:
            last = posts.of_days().latest("pk")
            if last.coverage.kind is PostKind.NEW:
                return read_news(self.game, posts.filter(pk__lt=last.pk))
        return None

    def _span(self) -> range:
        if self._holds == AGAIN:
            last = self._earlier_posts.of_days().latest("pk")
            return range(last.first_day, last.last_day + 1)[:DAYS_IN_A_RUN]
        return range(self.cleaned_data["first"], self.cleaned_data["last"] + 1)


def _named(days: Iterable[int]) -> str:
    names = [f"day {day:,}" for day in days]
    return listed(names) if names else ""
