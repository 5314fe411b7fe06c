"""Where an entry's name ends. Players will read it, so what may be a sentence is no name."""

import re

from campaign.parsing.cells import without_markup
from rules.core import limits

SEPARATORS = " \t:.,;|)–—-"
_MOST_WORDS = 9
# Of a name that is not in title case, such as “Eel weirs”.
_MOST_PLAIN_WORDS = 4
_MOST_PLAIN_LENGTH = 36
_MOST_WORDS_ALONE = 2
_CLAUSE = re.compile("[,;!?，。！？]")
_MARKED = re.compile(r"(\*{1,3}|_{1,3})([^*_]{1,200})\1|\[b\](.{1,200}?)\[/b\]")
_ASIDE = re.compile(r"(\([^()]{1,40}\)|\[[^][]{1,40}\](?!\())[ :–—-]*")
_BREAK = re.compile(
    r":(?=\s|$)|\s[|–-]+\s|[—：\t]|(?<!\bSt)(?<!\bMt)(?<!\bDr)(?<!\bFt)(\.)(?=\s|$)"
)
_CAPITALS = re.compile(r"((?:[A-ZÀ-Þ][A-ZÀ-Þ'’-]+ +)+)(?=[A-Z][a-z]|A [a-z])")
_SMALL_WORDS = re.compile(
    r"an?|and|at|by|de[lrs]?|du|for|from|in|l[ae]|o['’]?|of|on|or|over|the|to|under|upon|v[ao]n|with"
)
_SENTENCE = re.compile(
    r"^(?:an?|it|if|when|there|here|some|they|you|see)\b|\b(?:is|are|was|were|has|have|will)\b|[0-9]",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"(?:[gd]m(?: only| notes?)?|notes?|secrets?|hidden|terrain|description|encounters?|treasure"
    r"|features?|landmark|lair|trap|rumou?rs?|empty|nothing|none|todo|tbd)",
    re.IGNORECASE,
)


def split_name(line: str, *, has_more: bool) -> tuple[str, str]:
    """The name that a line starts with, if any, and the rest. `has_more` if lines follow it."""
    if marked := _MARKED.match(line):
        name = as_stated(marked[2] or marked[3])
        is_label = _LABEL.fullmatch(name)
        return (name, run_in(name, line[marked.end() :])) if name and not is_label else ("", line)
    if aside := _ASIDE.match(line):
        name, rest = _split_plain(line[aside.end() :], has_more)
        return (name, f"{aside[1]} {rest}".strip()) if name else ("", line)
    return _split_plain(line, has_more)


def split_title(words: str) -> tuple[str, str]:
    """The name in a heading or in bold type, and whatever else that says."""
    name = as_stated(words)
    is_long = len(name.split()) > _MOST_PLAIN_WORDS and not _is_title(name)
    if name and not (is_long and (_BREAK.search(name) or _SENTENCE.search(name))):
        return name, ""
    return _split_plain(words, has_more=True)


def as_stated(words: str) -> str:
    """What is given as a name, unless it is too long or is a whole sentence."""
    if len(words) > 4 * limits.NAME_LENGTH:
        return ""
    plain = without_markup(words)
    name = plain.strip(" :.,;|–—-")
    is_sentence = plain.endswith(".") and not (_is_title(name) or _is_brief(name))
    return "" if is_sentence or len(name) > limits.NAME_LENGTH else name


def run_in(name: str, rest: str) -> str:
    """The text after a name, which keeps the name if that is its first sentence's subject."""
    if name and rest.startswith(" ") and rest.lstrip()[:1].islower():
        return name + rest
    return re.sub(r"^[\s:.,;|–—-]+(?<![-.](?=\d))", "", rest)


def _split_plain(line: str, has_more: bool) -> tuple[str, str]:
    start = line[: 2 * limits.NAME_LENGTH]
    end = _BREAK.search(start)
    words, rest = (line[: end.start()], line[end.end() :].strip()) if end else (line, "")
    name = as_stated(words)
    if name.casefold() == "name" and rest:
        return as_stated(rest), "" if as_stated(rest) else line
    ends_a_sentence = end is not None and end[1] is not None
    is_brief = _is_brief(name) if rest or has_more else _is_brief(name, _MOST_WORDS_ALONE)
    if not _LABEL.fullmatch(name) and (_is_title(name) or (is_brief and not ends_a_sentence)):
        return name, rest
    capitals = _CAPITALS.match(start)
    if capitals and len(name := capitals[1].strip()) > 3 and _is_title(name):
        return name, line[capitals.end() :]
    return "", line


def _is_title(name: str) -> bool:
    words = [word.lstrip("\"'“‘(") for word in name.split()]
    if not 0 < len(words) <= _MOST_WORDS or not words[0][:1].isupper() or name[-1] in "!?":
        return False
    if name.isupper():
        return len(words) <= 2 or (len(words) <= 5 and not _SENTENCE.search(name))
    return all(not word[:1].islower() or _SMALL_WORDS.fullmatch(word) for word in words)


def _is_brief(name: str, most_words: int = _MOST_PLAIN_WORDS) -> bool:
    is_short = 0 < len(name.split()) <= most_words and len(name) <= _MOST_PLAIN_LENGTH
    return is_short and name[0].isalpha() and not (_CLAUSE.search(name) or _SENTENCE.search(name))
