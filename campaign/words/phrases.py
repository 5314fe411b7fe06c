"""Words of which some are stressed. They are kept apart, so a user's text is never markup."""

from collections.abc import Iterable, Sequence

from rules.core.value import Value


class Part(Value, frozen=True):
    text: str
    is_bold: bool = False


class Phrase(Value, frozen=True):
    parts: tuple[Part, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def as_a_sentence(self) -> "Phrase":
        first, *rest = self.parts
        opening = first.but(text=first.text[:1].upper() + first.text[1:])
        is_closed = self.text.removesuffix("”").endswith((".", "!", "?", "…"))
        return phrase(Phrase((opening, *rest)), "" if is_closed else ".")


def phrase(*pieces: str | Phrase) -> Phrase:
    parts: list[Part] = []
    for piece in filter(None, pieces):
        parts += piece.parts if isinstance(piece, Phrase) else [Part(piece)]
    return Phrase(tuple(parts))


def bold(text: str) -> Phrase:
    return Phrase((Part(text, is_bold=True),))


def joined(pieces: Iterable[str | Phrase], joint: str = " ") -> Phrase:
    spaced = [each for piece in filter(None, pieces) for each in (joint, piece)]
    return phrase(*spaced[1:])


def series(pieces: Sequence[str | Phrase], joint: str = "and") -> Phrase:
    """Such as "a, b and c"."""
    return joined((joined(pieces[:-1], ", "), *pieces[-1:]), f" {joint} ")


def any_of(words: Iterable[str]) -> Phrase:
    return series([bold(word) for word in words], "or")
