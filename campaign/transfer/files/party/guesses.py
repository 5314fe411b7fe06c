"""What a column is taken to mean, where it could mean two things and the GM may say which."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core.value import Value


class Question(Value, frozen=True):
    """The start of a sentence, and its two endings."""

    start: str
    yes: str
    no: str


class Guess(Value, frozen=True):
    """`where` names the file and the table, as far as they have names."""

    question: Question
    where: str
    is_so: bool

    @property
    def label(self) -> str:
        return ": ".join(filter(None, (self.where, self.question.start)))

    @property
    def options(self) -> dict[str, str]:
        return {"yes": self.question.yes, "no": self.question.no}

    @property
    def answer(self) -> str:
        return "yes" if self.is_so else "no"

    def __str__(self) -> str:
        return f"{self.label} {self.options[self.answer]}."


@dataclass
class Guesses:
    """The same files bring the same guesses in the same order, and so with the same keys."""

    answers: Mapping[str, object] = field(default_factory=dict)
    keys: dict[Guess, str] = field(default_factory=dict)

    def settle(self, guess: Guess) -> bool:
        key = self.keys.setdefault(guess, f"guess_{len(self.keys)}")
        return self.answers.get(key, guess.answer) == "yes"
