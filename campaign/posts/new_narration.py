"""What has been added to a narration since it was posted.

It goes by sentences, so that one added to an old paragraph is found, and an old one is not taken
for new because it was moved, emphasized or had a typo mended.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from rapidfuzz import fuzz

from campaign.posts.markup.enclosures import excerpt

_PERCENT_ALIKE = 82
_PERCENT_ALIKE_IN_PLACE = 70
# Looking for a longer sentence at every place in a text would take seconds.
_LONGEST_SOUGHT = 600
_SENTENCE = re.compile(r"""\S.*?(?:[.!?…]["'”’)*_]*\s+|$)""", re.MULTILINE)
_LINK_TARGET = re.compile(r"(?<=\])\([^()\s]*\)")


def lines_of(narration: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in narration.splitlines() if line.strip())


def added_to(narration: str, posted: Sequence[str]) -> str:
    """Its new sentences as they were typed, each run of them in the markup that it is inside."""
    sentences = list(_SENTENCE.finditer(narration))
    now = [_words(each[0]) for each in sentences]
    are_new = _which_are_new(now, _surviving(posted, _text(now)))
    added, end = "", 0
    for is_new, group in groupby(zip(sentences, are_new, strict=True), lambda each: each[1]):
        if is_new:
            run = [sentence for sentence, _ in group]
            start = run[0].start()
            added += "\n\n" if "\n" in narration[end:start] else " "
            end = run[-1].start() + len(run[-1][0].rstrip())
            added += excerpt(narration, start, end)
    return added.strip()


def _surviving(posted: Iterable[str], text: str) -> list[str]:
    """The sentences of the lines that are mostly still there.

    Where the evening's narration has replaced the morning's, a likeness is only chance.
    """
    surviving = []
    for line in posted:
        sentences = [_words(each) for each in _SENTENCE.findall(line)]
        found = sum(len(each) for each in sentences if _is_within(each, text))
        if 2 * found >= sum(map(len, sentences)):
            surviving += sentences
    return surviving


def _which_are_new(now: Sequence[str], posted: Sequence[str]) -> list[bool]:
    """Those in their old order are matched first, so that of two alike the added one is new."""
    pairs = dict(_in_their_places(now, posted))
    old = set(pairs)
    missing = Counter(posted) - Counter(pairs.values())
    for place, sentence in enumerate(now):
        if place not in old and missing[sentence]:
            missing[sentence] -= 1
            old.add(place)
    intact = set(now)
    mended = _text(sentence for sentence in posted if sentence not in intact)
    unmatched = {each for place, each in enumerate(now) if place not in old}
    new = {each for each in unmatched if not _is_within(each, mended)}
    return [place not in old and each in new for place, each in enumerate(now)]


def _in_their_places(now: Sequence[str], posted: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each posted sentence that is where it was, perhaps with a word changed, and that place."""
    for _, start, end, first, last in SequenceMatcher(None, posted, now).get_opcodes():
        for was, place in zip(posted[start:end], range(first, last), strict=False):
            if fuzz.ratio(was, now[place], score_cutoff=_PERCENT_ALIKE_IN_PLACE):
                yield place, was


def _is_within(sentence: str, text: str) -> bool:
    sought = _text([sentence])
    if sought in text:
        return True
    sought = sought[:_LONGEST_SOUGHT]
    compare = fuzz.partial_ratio if len(sought) < len(text) else fuzz.ratio
    return compare(sought, text, score_cutoff=_PERCENT_ALIKE) > 0


def _words(sentence: str) -> str:
    words = re.findall(r"[^\W_]+", _LINK_TARGET.sub("", sentence).casefold())
    return " ".join(words) or sentence.strip()


def _text(sentences: Iterable[str]) -> str:
    return f" {' '.join(sentences)} "
