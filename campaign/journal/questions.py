"""Asking the GM before a click does more than it says."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import groupby

from campaign.models import Entry


@dataclass(frozen=True)
class Question:
    """`entries` are those that would be undone, and `remarks` tell what else would happen."""

    title: str
    button: str
    lead: str = ""
    entries: Sequence[Entry] = ()
    remarks: Sequence[str] = ()

    @property
    def key(self) -> str:
        """It changes if anything does, so an answer covers only what was shown."""
        shown = (self.title, [each.number for each in self.entries], list(self.remarks))
        return blake2b(repr(shown).encode(), digest_size=8).hexdigest()

    @property
    def rows(self) -> list[tuple[str, Entry]]:
        """A summary and its entry, with the days of a run as one."""
        runs = (list(each) for _, each in groupby(self.entries, lambda e: e.run or e.number))
        return [(run[-1].summary_since(run[0].number), run[-1]) for run in runs]

    def require_answer(self, agreed: str) -> None:
        if agreed != self.key:
            raise Unanswered(self)


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self.question = question
