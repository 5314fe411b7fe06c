"""A tag is a word or two, such as "warm clothing". Tags are kept in lower case."""

from collections.abc import Iterable

Tags = tuple[str, ...]


def as_tags(words: Iterable[str]) -> Tags:
    """Each once, in their order, whatever their case and spacing."""
    folded = (" ".join(word.replace("’", "'").lower().split()) for word in words)
    return tuple(dict.fromkeys(filter(None, folded)))
