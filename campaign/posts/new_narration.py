"""What has been added to a narration since it was posted.

It goes by sentences, so that one added to an old paragraph is found, and an old one is not taken
for new because it was moved, emphasized or punctuated anew. Repeating a sentence does less harm
than losing one, so any other likeness counts only for a typo, and the GM is told of those.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from campaign.posts.markup.enclosures import Enclosures, without_tag_names
from campaign.posts.markup.sentences import SENTENCE
from campaign.words.narration import ADDRESS

# Of fewer words, a sentence may be written twice by chance, and one letter is much of its sense.
_WORDS_IN_A_FULL_SENTENCE = 5
_LETTERS_IN_A_FULL_WORD = 4
_MOST_TYPOS = 2
# Lining up thousands of sentences would take seconds. Later ones are matched in any order.
_MOST_LINED_UP = 500
# An address, a word, a minus, or any other sign that is neither punctuation nor markup.
_WORD = re.compile(
    rf"""{ADDRESS.pattern}|[^\W_]+|-(?=[0-9])|[^\w\s.,;:!?…'"“”‘’()\[\]<>*~|`\\—–-]"""
)

# The words of each sentence that has found no match yet, by its place.
_Unmatched = dict[int, str]


class Changes(NamedTuple):
    """`added` is as it was typed. `mended` has the sentences that are left out as typos."""

    added: str
    mended: list[str]


def lines_of(narration: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in narration.splitlines() if line.strip())


def changes_to(narration: str, posted: Sequence[str]) -> Changes:
    if lines_of(narration) == tuple(posted):
        return Changes("", [])
    sentences = list(SENTENCE.finditer(narration))
    now, before = _words_of_each(narration), _words_of_each("\n".join(posted))
    new, gone = dict(enumerate(now)), dict(enumerate(before))
    # Those in their old order come first, so that of two alike the added one is new.
    lined_up = SequenceMatcher(None, before[:_MOST_LINED_UP], now[:_MOST_LINED_UP])
    for was, place, size in lined_up.get_matching_blocks():
        for step in range(size):
            del gone[was + step], new[place + step]
    for sizes in ((1, 1), (1, 2), (2, 1)):
        _match_the_same_words(new, gone, *sizes)
    mended = _match_typos(new, gone)
    if new and 2 * _count(gone.values()) > _count(before):
        # The evening's narration has replaced the morning's.
        new |= {place: words for place, words in enumerate(now) if _is_short(words)}
    added = _as_typed(narration, sentences, new)
    return Changes(added, [sentences[place][0].strip() for place in mended])


def _words_of_each(text: str) -> list[str]:
    """A sentence with no words stands for itself."""
    bare = without_tag_names(text)
    return [
        " ".join(word[0] for word in _WORD.finditer(bare[slice(*each.span())].casefold()))
        or each[0].strip()
        for each in SENTENCE.finditer(text)
    ]


def _match_the_same_words(new: _Unmatched, gone: _Unmatched, now: int, before: int) -> None:
    """Where what were so many sentences `before` are so many `now`: moved, split or joined."""
    starts = defaultdict(list)
    for start in gone:
        starts[_run(gone, start, before)].append(start)
    for place in list(new):
        words = _run(new, place, now)
        while words and starts[words]:
            if _run(gone, start := starts[words].pop(), before):
                for step in range(before):
                    del gone[start + step]
                for step in range(now):
                    del new[place + step]
                break


def _run(sentences: _Unmatched, start: int, size: int) -> str:
    """Nothing if any of them has been matched."""
    run = [sentences.get(place, "") for place in range(start, start + size)]
    return " ".join(run) if all(run) else ""


def _match_typos(new: _Unmatched, gone: _Unmatched) -> list[int]:
    mended = []
    for place, words in list(new.items()):
        if _is_short(words):
            continue
        nearest = process.extractOne(words, gone, scorer=OSA.distance, score_cutoff=_MOST_TYPOS)
        if nearest and _differ_by_typos(words.split(), nearest[0].split()):
            del new[place], gone[nearest[2]]
            mended.append(place)
    return mended


def _differ_by_typos(now: Sequence[str], before: Sequence[str]) -> bool:
    return len(now) == len(before) and all(
        one == other or _is_a_typo(one, other) for one, other in zip(now, before, strict=True)
    )


def _is_a_typo(one: str, other: str) -> bool:
    """Not in a figure or an address. In a short word, only two letters that changed places."""
    is_full = max(len(one), len(other)) >= _LETTERS_IN_A_FULL_WORD
    is_near = (one + other).isalpha() and OSA.distance(one, other) == 1
    return is_near and (is_full or sorted(one) == sorted(other))


def _is_short(words: str) -> bool:
    return _count([words]) < _WORDS_IN_A_FULL_SENTENCE


def _count(sentences: Iterable[str]) -> int:
    return sum(len(words.split()) for words in sentences)


def _as_typed(narration: str, sentences: Sequence[re.Match[str]], new: _Unmatched) -> str:
    """Each run of new sentences, in the markup that it is inside."""
    added, end, enclosures = "", 0, Enclosures(narration)
    for is_new, group in groupby(enumerate(sentences), lambda each: each[0] in new):
        if is_new:
            run = [sentence for _, sentence in group]
            start = run[0].start()
            added += "\n\n" if "\n" in narration[end:start] else " "
            end = run[-1].start() + len(run[-1][0].rstrip())
            added += enclosures.excerpt(start, end)
    return added.strip()
