"""A post in several messages, for Discord, which limits their length. No cut lets markup show."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from campaign.posts.markup.enclosures import MARKUP
from campaign.posts.markup.sentences import SENTENCE_END

# As in: “Run!” Ash cried. After a quotation, a capital is no sign of a new sentence.
_SENTENCE_END = rf"""{SENTENCE_END}(?!(?<=[!?…]["'”’])\s+[^\s"'“‘])"""
# At the start of a message, these would begin a list, a heading or a quotation.
_SPACE = r"\s++(?![-#>*]+\s|[0-9]+\.\s)"
# Where text may be cut, from the best place to the worst.
_CUTS = [
    re.compile(each)
    for each in (rf"{_SENTENCE_END}\n+|\n\n+", _SENTENCE_END + _SPACE, r"\n", _SPACE, r"(?s:.)")
]
_LINES_AND_SENTENCES = 3


class Piece(NamedTuple):
    """It has the spaces or line breaks that follow it."""

    text: str
    may_end: bool


def as_messages(pieces: Iterable[Piece], longest: int) -> list[str]:
    """Each ends at the last piece where it may or, if it has none, when it is full."""
    messages: list[str] = []
    settled = unfinished = ""
    for piece in pieces:
        if _length(settled + unfinished + piece.text) > longest:
            messages.append(settled)
            settled = ""
        if _length(unfinished + piece.text) > longest:
            messages.append(unfinished)
            unfinished = ""
        unfinished += piece.text
        if piece.may_end:
            settled, unfinished = settled + unfinished, ""
    return [each.strip() for each in (*messages, settled + unfinished) if each.strip()]


def pieces_of(written: str, longest: int, level: int = 0) -> Iterator[Piece]:
    """Paragraphs. Only one that is too long is cut into sentences, then lines, words or letters."""
    for text in _cut(written, _CUTS[level]):
        if _length(text) <= longest:
            yield Piece(text, may_end=level < _LINES_AND_SENTENCES)
        elif level + 1 < len(_CUTS):
            yield from pieces_of(text, longest, level + 1)
            yield Piece("", may_end=level < _LINES_AND_SENTENCES)
        else:
            yield from _reopened(text, longest)


def _cut(written: str, cuts: re.Pattern[str]) -> Sequence[str]:
    within = {at for e in MARKUP.finditer(written) for at in range(e.start() + 1, e.end())}
    ends = [each.end() for each in cuts.finditer(written) if each.end() not in within]
    places = zip([0, *ends], [*ends, len(written)], strict=True)
    return [written[start:end] for start, end in places if start < end]


def _reopened(markup: str, longest: int) -> Iterator[Piece]:
    """Markup that is too long for a message becomes several of its kind. An address cannot."""
    found = MARKUP.match(markup)
    groups = [each for each in found.groups() if each] if found else []
    opening, inside, closing = groups or ("", markup, "")
    room = longest - _length(opening + closing)
    if not groups or room < longest // 4:
        yield from (Piece(letter, may_end=False) for letter in markup)
        return
    *earlier, last = as_messages(pieces_of(inside, room), room) or [""]
    yield from (Piece(f"{opening}{each}{closing}\n", may_end=True) for each in earlier)
    yield Piece(f"{opening}{last}{closing}", may_end=False)


def _length(text: str) -> int:
    """A message loses the space at its end."""
    return len(text.rstrip().encode("utf-16-le")) // 2
