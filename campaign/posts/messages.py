"""A post in several messages, for a forum that limits their length."""

import re
import textwrap
from collections.abc import Callable, Iterable
from typing import NamedTuple

_NO_TITLE_BEFORE = r"(?<!\b(?:Dr|Mr|Ms|Mt|St))(?<!\bMrs)"
_SENTENCE_END = rf"""{_NO_TITLE_BEFORE}[.!?…]["'”’)]*"""
# As in: “Run!” she cried. A name may follow too, so a capital is no sign of a new sentence.
_GOES_ON_AFTER_A_QUOTATION = r"""(?<=[^.!?…])\s+[a-z]|(?<=[!?…]["'”’])\s+[^\s"'“‘]"""
_BREAK = re.compile(rf"{_SENTENCE_END}(?!{_GOES_ON_AFTER_A_QUOTATION})\n")
_SENTENCE = re.compile(rf".+?(?:{_SENTENCE_END}(?!{_GOES_ON_AFTER_A_QUOTATION})\s+|$)")


class MessageLine(NamedTuple):
    text: str
    may_end: bool


def ends_a_sentence(line: str, following: str) -> bool:
    return bool(_BREAK.search(f"{line}\n{following}"))


def shortened(line: str, longest: int, marked_up: Callable[[str], str]) -> list[str]:
    """The line, cut between sentences. Only a sentence that is too long by itself is cut within."""
    lines, length = [""], 0
    for sentence in _SENTENCE.findall(line):
        needed = _length(marked_up(sentence)) + len(sentence) - len(sentence.rstrip())
        if needed > longest:
            # Escaping at most doubles a text, and so does counting an emoji as two.
            lines += textwrap.wrap(sentence, longest // 2, break_on_hyphens=False)
            length = longest
        elif length + needed > longest:
            lines.append(sentence)
            length = needed
        else:
            lines[-1] += sentence
            length += needed
    return [each for each in lines if each] or [""]


def as_messages(lines: Iterable[MessageLine], longest: int) -> list[str]:
    """Each ends at the last line where it may or, if it has none, when it is full."""
    messages: list[str] = []
    settled = unfinished = ""
    for line in lines:
        if _length(settled + unfinished + line.text) > longest:
            messages.append(settled)
            settled = ""
        if _length(unfinished + line.text) > longest:
            messages.append(unfinished)
            unfinished = ""
        unfinished += f"{line.text}\n"
        if line.may_end:
            settled, unfinished = settled + unfinished, ""
    return [each.strip() for each in (*messages, settled + unfinished) if each.strip()]


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
