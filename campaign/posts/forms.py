"""Choosing what a post holds. Nothing here changes the game."""

from collections.abc import Iterable
from typing import Any

from crispy_forms.layout import Div
from django import forms

from campaign.posts import readers
from campaign.posts.blocks import Block, Prose
from campaign.posts.markup import MARKUPS
from campaign.posts.status import question, status
from campaign.web.fields import AmountField, TextField, tick
from campaign.web.form_layout import row
from campaign.web.forms import GameForm
from rules.core import limits


class PostForm(GameForm):
    title = "Copy as post"
    markup = forms.ChoiceField(label="For", choices=[(k, v.label) for k, v in MARKUPS.items()])
    ledger = tick("The ledger")
    rolls = tick("The rolls")
    status = tick("The party’s status")
    question = TextField(label="Question at the end", required=False, max_length=limits.NOTE_LENGTH)

    def usual(self) -> dict[str, Any]:
        """The choices that the dialog opens with."""
        return {"rolls": "on", "status": "on", "question": question(self.game)}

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
        blocks += [Prose(data["question"])] if data["question"] else []
        return MARKUPS[data["markup"]].parts(blocks)


class DaysPostForm(PostForm):
    """`number` is the day to begin with."""

    def prepare(self) -> None:
        for name, label in (("first", "From day"), ("last", "To day")):
            self.fields[name] = AmountField(label=label, least=1, most=self.party.day)

    def usual(self) -> dict[str, Any]:
        """Today's status and question belong only with the latest day."""
        is_latest = self.number >= self.party.day - (not self.party.today.steps)
        span = {"first": str(self.number), "last": str(self.number)}
        return span | (super().usual() if is_latest else {"rolls": "on"})

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and not 0 <= last - first < limits.DAYS_IN_A_RUN:
            self.add_error(
                "last", f"A post runs forward, over at most {limits.DAYS_IN_A_RUN} days."
            )

    def subject(self) -> Iterable[Block]:
        data = self.cleaned_data
        return readers.days(self.game, data["first"], data["last"], self.folds)


class CrossingPostForm(PostForm):
    def subject(self) -> Iterable[Block]:
        return readers.crossing(self.game, self.number, self.folds)


class CorrectionPostForm(PostForm):
    def prepare(self) -> None:
        del self.fields["ledger"], self.fields["rolls"]

    def usual(self) -> dict[str, Any]:
        return {"status": "on"}

    def subject(self) -> Iterable[Block]:
        return readers.correction(self.game, self.number)


class StatusPostForm(PostForm):
    def prepare(self) -> None:
        del self.fields["ledger"], self.fields["rolls"], self.fields["status"]

    def subject(self) -> Iterable[Block]:
        return status(self.game)
