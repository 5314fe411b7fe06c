from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import singledispatch

from campaign.words.teams import roll_call
from rules.core.dice import Face
from rules.core.units import counted
from rules.core.value import Value, Who
from rules.state.events import Event

_FROM_A_TOTAL = "†"


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    ALERT = "alert"
    ASIDE = "aside"
    BOOKKEEPING = "bookkeeping"


class Line(Value, frozen=True):
    """A sentence of the story."""

    text: str
    tone: Tone = Tone.PLAIN


class SharedLine(Line, frozen=True):
    """A sentence that several members can share: "Ash dies", or "Ash and Bryn die"."""

    people: tuple[Who, ...] = ()
    verbs: tuple[str, str] = ("", "")
    rest: str = ""

    @classmethod
    def of(
        cls, who: Who, verbs: tuple[str, str], rest: str, tone: Tone = Tone.PLAIN
    ) -> "SharedLine":
        """`verbs` are the singular and the plural, and `rest` has the closing mark."""
        return cls(f"{who.name} {verbs[0]}{rest}", tone, (who,), verbs, rest)

    def joined(self, other: "SharedLine") -> "SharedLine":
        people = tuple(sorted(self.people + other.people, key=lambda who: who.number))
        return self.but(text=doing(people, *self.verbs) + self.rest, people=people)


class TallyLine(Line, frozen=True):
    """A sentence that is said once, where it first comes, with the count of all like it."""

    opening: str = ""
    count: int = 1
    nouns: tuple[str, str] = ("", "")
    rest: str = ""

    @classmethod
    def of(cls, opening: str, count: int, nouns: tuple[str, str], rest: str) -> "TallyLine":
        text = f"{opening}{counted(count, *nouns)}{rest}"
        return cls(text, Tone.PLAIN, opening, count, nouns, rest)

    def is_like(self, other: "TallyLine") -> bool:
        return (self.opening, self.nouns, self.rest) == (other.opening, other.nouns, other.rest)

    def joined(self, other: "TallyLine") -> "TallyLine":
        return self.of(self.opening, self.count + other.count, self.nouns, self.rest)


class ShownDie(Value, frozen=True):
    """A die in an explanation. The other d20 of a pair is not kept."""

    face: Face
    kept: bool = True

    @property
    def mark(self) -> str:
        if self.face.from_total:
            return _FROM_A_TOTAL
        return " (typed)" if self.face.given else ""

    @property
    def text(self) -> str:
        return f"{self.face.value}{self.mark}"


class RollExplanation(Value, frozen=True):
    """A roll explained, with its dice left apart so that a page can make buttons of them."""

    parts: tuple[str | ShownDie, ...]

    @classmethod
    def of(cls, *parts: str | Face | ShownDie) -> "RollExplanation":
        return cls(tuple(ShownDie(part) if isinstance(part, Face) else part for part in parts))

    @property
    def faces(self) -> dict[str, Face]:
        return {part.face.key: part.face for part in self.parts if isinstance(part, ShownDie)}

    @property
    def text(self) -> str:
        return "".join(p if isinstance(p, str) else p.text for p in self.parts)


def footnotes(lines: Iterable[Line | RollExplanation]) -> list[str]:
    """What the marks on their dice mean, said once beneath them all."""
    faces = (f for e in lines if isinstance(e, RollExplanation) for f in e.faces.values())
    is_marked = any(face.from_total for face in faces)
    return [f"{_FROM_A_TOTAL} Worked back from a typed total."] if is_marked else []


Told = Iterator[Line | RollExplanation]


@singledispatch
def describe(event: Event) -> Told:
    raise NotImplementedError(f"{type(event).__name__} has no words")


def names(people: Iterable[Who]) -> str:
    return roll_call(who.name for who in people)


def doing(people: tuple[Who, ...], singular: str, plural: str) -> str:
    """Such as "Ash cooks" or "Ash and Bryn cook"."""
    return f"{names(people)} {singular if len(people) == 1 else plural}"


def sentence(text: str) -> str:
    """With a capital and a closing mark. The rest, which may be a user's, is left alone."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", "…")) else ".")
