"""Whether two names are of one character."""

import re


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())


def is_alike(name: str, other: str) -> bool:
    """Ash is like "Ash Thornwood" and "Ash (Elf Ranger)", but Guard is not like Guard 2."""
    ours, theirs = _words(name), _words(other)
    shared = min(len(ours), len(theirs))
    is_numbered = any(word.isdigit() for word in (*ours[shared:], *theirs[shared:]))
    return shared > 0 and ours[:shared] == theirs[:shared] and not is_numbered


def is_named_in(name: str, label: str) -> bool:
    """Ash Thornwood is named in "Ash’s pack"."""
    ours, theirs = _words(name), _words(label)
    return bool(ours) and ours[0] != "the" and {ours[0], *filter(str.isdigit, ours)} <= {*theirs}
