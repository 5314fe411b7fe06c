"""Whether two names are of one character."""

import re
from collections.abc import Sequence

from rules.core import limits


def _words(name: str) -> list[str]:
    """A possessive is a word of its own: "ash's" is not "ash"."""
    return re.findall(r"\w[\w']*", name[: 2 * limits.NAME_LENGTH].casefold().replace("’", "'"))


def is_alike(name: str, other: str) -> bool:
    """Ash is like "Ash Thornwood" and "Ash (Elf Ranger)", but not "Ash’s mule" or "Ash 2"."""
    ours, theirs = _words(name), _words(other)
    shared = min(len(ours), len(theirs))
    is_numbered = any(word.isdigit() for word in (*ours[shared:], *theirs[shared:]))
    return shared > 0 and ours[:shared] == theirs[:shared] and not is_numbered


def named_in(label: str, names: Sequence[str]) -> int | None:
    """The place of the one name that fits best, as Ash Thornwood fits "Ash’s pack"."""
    words = _words(label)
    said = {*words, *(re.sub("'s?$", "", each) for each in words)}
    fits = [_fit(_words(name), said) for name in names]
    best = max(fits, default=0)
    return fits.index(best) if best and fits.count(best) == 1 else None


def _fit(name: list[str], said: set[str]) -> int:
    is_by_first_name = bool(name) and name[0] != "the" and not name[0].endswith(("'", "'s"))
    needed = [name[0], *filter(str.isdigit, name)] if is_by_first_name else name
    return len(said.intersection(name)) if said.issuperset(needed) else 0
