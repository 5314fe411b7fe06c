"""Posts of one thing: a crossing, a correction, or the status."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from campaign.history.readers.days import DayTold
from campaign.posts import readers
from campaign.posts.blocks import Block, Bullets, Heading
from campaign.posts.forms.base import MarkingPostForm, PostForm
from campaign.posts.status import status


class CrossingPostForm(MarkingPostForm):
    @cached_property
    def days(self) -> Sequence[DayTold]:
        return [readers.crossing(self.game, self.number)]

    def subject(self) -> Iterable[Block]:
        (day,) = self.days
        yield Heading(f"Day {day.number:,} · {self.game.passage(self.number).title}")
        yield from readers.body(day, self.folds)


class CorrectionPostForm(MarkingPostForm):
    def prepare(self) -> None:
        del self.fields["ledger"], self.fields["rolls"]

    def usual(self) -> dict[str, Any]:
        return {"status": "on"}

    @cached_property
    def days(self) -> Sequence[DayTold]:
        return [readers.correction(self.game, self.number)]

    def subject(self) -> Iterable[Block]:
        (day,) = self.days
        return [Heading("A correction"), Bullets([line.text for line in day.ledger])]


class StatusPostForm(PostForm):
    def prepare(self) -> None:
        del self.fields["ledger"], self.fields["rolls"], self.fields["status"]

    def subject(self) -> Iterable[Block]:
        return status(self.game)
