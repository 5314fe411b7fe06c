"""Choosing what a post holds. Nothing here changes the game."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import msgspec
from crispy_forms.layout import Div
from django import forms

from campaign.history.readers.days import DayTold
from campaign.models.posts import Coverage, PostKind
from campaign.posts.blocks import Block, Prose
from campaign.posts.coverage import all_as_posted
from campaign.posts.markup import MARKUPS
from campaign.posts.status import question, status
from campaign.web.fields import TextField, tick
from campaign.web.form_layout import row
from campaign.web.forms import GameForm
from rules.core import limits


class PostForm(GameForm):
    marks = False
    tells_of_play = True
    title = "Copy as post"
    markup = forms.ChoiceField(label="For", choices=[(k, v.label) for k, v in MARKUPS.items()])
    ledger = tick("The ledger")
    rolls = tick("The rolls")
    status = tick("The party’s status")
    question = TextField(label="Question at the end", required=False, max_length=limits.NOTE_LENGTH)

    def usual(self) -> dict[str, Any]:
        """The choices that the dialog opens with."""
        return {"rolls": "on", "status": "on", "question": question(self.game)}

    def remembered_ticks(self) -> list[str]:
        """Those that the next post opens with, as they are left in this one."""
        return [e.name for e in self if isinstance(e.field, forms.BooleanField)]

    def remarks(self) -> list[str]:
        """What the GM should know before copying it."""
        return []

    def subject(self) -> Iterable[Block]:
        raise NotImplementedError

    @property
    def folds(self) -> list[str]:
        return [name for name in ("ledger", "rolls") if self.cleaned_data[name]]

    def layout(self) -> list[Any]:
        ticks = [name for name in ("ledger", "rolls", "status") if name in self.fields]
        others = [name for name in ("markup", "first", "last") if name in self.fields]
        return [row(*others), Div(*ticks, css_class="tick-row"), "question"]

    def parts(self) -> list[str]:
        data = self.cleaned_data
        blocks = list(self.subject())
        blocks += status(self.game) if data.get("status") else []
        blocks += [Prose(data["question"])] if data.get("question") else []
        return MARKUPS[data["markup"]].parts(blocks)


class MarkingPostForm(PostForm):
    """A post that tells of days, and counts as made once it is copied."""

    marks = True

    @cached_property
    def days(self) -> Sequence[DayTold]:
        raise NotImplementedError

    @property
    def kind(self) -> PostKind:
        return PostKind.EXCERPT

    def coverage(self) -> str:
        """For `MarkForm`. It is empty if the post tells of nothing."""
        if not (days := all_as_posted(self.days)):
            return ""
        after = self.game.campaign.entries.last_number()
        skipped = self.game.campaign.days.filter(number__lt=min(days), narrated_after=after)
        latest = skipped.order_by("-number").values_list("number", flat=True)
        coverage = Coverage(self.kind, after, days, tuple(latest[: limits.DAYS_IN_A_RUN]))
        return msgspec.json.encode(coverage).decode()
