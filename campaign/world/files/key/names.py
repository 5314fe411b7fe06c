"""Where an entry's name ends. Players will read it, so what may be a sentence is no name."""

import re

from campaign.parsing.cells import without_markup
from campaign.world.files.map_words import names_terrain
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
# Brackets, a comment or a spoiler in Markdown, or a tag.
_ASIDE_AFTER = re.compile(r"(?<=[^\s[])(?: ?(?:\(|\[(?!\[)|%%|\|\||<!--)| #(?=[^\W\d]))(?<!\]\()")
_BREAK = re.compile(
    r":(?![0-9/])|\s[|–-]+\s|[—：\t]|(?<!\bSt)(?<!\bMt)(?<!\bDr)(?<!\bFt)(\.)(?=\s|$)"
)
_CAPITALS = re.compile(r"((?:[A-ZÀ-Þ][A-ZÀ-Þ'’-]+ +)+)(?=[A-Z][a-z]|A [a-z])")
_SMALL_WORDS = re.compile(
    r"an?|and|at|by|de[lrs]?|du|for|from|in|l[ae]|o['’]?|of|on|or|over|the|to|under|upon|v[ao]n|with"
)
_SENTENCE = re.compile(
    r"^(?:an?|it|if|when|there|here|some|they|you|see)\b|\b(?:is|are|was|were|has|have|will)\b|[0-9]",
    re.IGNORECASE,
)
_DEED = re.compile(
    r" (?:is|are|was|were|has|have|will|who|anyone|lives?|lies|killed|murdered|stole"
    r"|(?:attack|hide|hunt|know|lurk|sleep|wait|want)s?)\b"
)
_SECRET = re.compile(
    r"\b(?:ambush\w*|secret\w*|hidden|hideout|concealed|disguised|buried|illus\w+|trap(?:s|ped)?"
    r"|mimics?|spoilers?|[gd]m)\b",
    re.IGNORECASE,
)
_SAID_TO_BE_SECRET = re.compile(
    r"^(?:hidden|secret|[gd]m only)\??: (?:yes|y|true|x|1)$", re.IGNORECASE | re.MULTILINE
)
_LABEL = re.compile(
    r"(?:[gd]m(?: only| notes?)?|notes?|secrets?|hidden|terrain|description|encounters?|treasure"
    r"|features?|landmark|lair|trap|rumou?rs?|empty|nothing|none|todo|tbd)",
    re.IGNORECASE,
)


def split_name(line: str, *, has_more: bool) -> tuple[str, str]:
    """The name that a line starts with, if any, and the rest. `has_more` if lines follow it."""
    if marked := _MARKED.match(line):
        name, rest = split_title(marked[2] or marked[3])
        after = line[marked.end() :]
        if not name or _LABEL.fullmatch(name):
            return "", line
        return name, rest + after if rest else run_in(name, after)
    if aside := _ASIDE.match(line):
        name, rest = _split_plain(line[aside.end() :], has_more)
        return (name, f"{aside[1]} {rest}".strip()) if name else ("", line)
    return _past_terrain(*_split_plain(line, has_more))


def split_title(words: str) -> tuple[str, str]:
    """The name in a heading or in bold type, and whatever else that says."""
    title, aside = _split_aside(words)
    name = as_stated(title)
    is_long = len(name.split()) > _MOST_PLAIN_WORDS and not _is_title(name)
    is_sentence = _DEED.search(name) or (is_long and _SENTENCE.search(name))
    if name and not is_sentence and not _BREAK.search(name):
        return name, aside
    return _past_terrain(*_split_plain(words, has_more=True))


def is_a_secret(name: str, text: str) -> bool:
    """Whether a key marks a place as one, or its name alone would give the game away."""
    aside = _ASIDE.match(text)
    return bool(
        _SECRET.search(f"{name} {aside[1] if aside else ''}") or _SAID_TO_BE_SECRET.search(text)
    )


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


def _split_aside(words: str) -> tuple[str, str]:
    start = _ASIDE_AFTER.search(words, endpos=2 * limits.NAME_LENGTH)
    return (words[: start.start()], words[start.start() :].strip()) if start else (words, "")


def _past_terrain(name: str, rest: str) -> tuple[str, str]:
    """In “Forest - Old Mill - Rats”, the name comes second."""
    if names_terrain(name.lower()):
        second, text = _split_plain(rest, has_more=False)
        if second and text and not _CLAUSE.search(second):
            return second, f"({name}) {text}"
    return name, rest


def _split_plain(line: str, has_more: bool) -> tuple[str, str]:
    start = line[: 2 * limits.NAME_LENGTH]
    end = _BREAK.search(start)
    words, rest = (line[: end.start()], line[end.end() :].strip()) if end else (line, "")
    title, aside = _split_aside(words)
    if aside:
        is_whole = _ASIDE.fullmatch(aside)
        rest = f"{aside} {rest}".strip() if is_whole else line[len(title) :].strip()
    name = as_stated(title)
    if name.casefold() == "name" and rest:
        return split_title(rest)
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
    is_prose = any(each.search(name) for each in (_CLAUSE, _SENTENCE, _DEED))
    return is_short and name[0].isalpha() and not is_prose
