"""What a column's heading says that it holds."""

import re
from functools import lru_cache

from rules.state.terrains import TERRAINS

HOURS = r"(?:day|night)(?:[- ]?time)?"
_TERRAINS = "|".join(re.escape(each.name.partition(" or ")[0].rstrip("s")) for each in TERRAINS)
# A season, an hour or a terrain, which may have a table of its own.
VARIANT = rf"(?:spring|summer|autumn|fall|winter|{HOURS}|{_TERRAINS})s?"
_PATTERNS = {
    "roll": r"(?:dice|die|roll|range|#|no\.|number|result|percent|%)(?:[ :].*)?"
    r"|no|.*\b[0-9]?d[0-9%]+.*",
    "low": "low|min|minimum|from",
    "high": "high|max|maximum|to",
    "weight": r"(?:weight|chance|frequency|odds|probability)s?(?: .*)?",
    "stealth": r"stealth(?: .*)?",
    "perception": r"(?:passive )?perception(?: .*)?|passive|pp",
    "prose": r".*(?:description|notes?|details?|text)",
    "variant": rf"(?:\S+ )?\(?{VARIANT}\b.*",
}
_KINDS = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _PATTERNS.items()}


@lru_cache(maxsize=1000)
def kinds_of(heading: str) -> frozenset[str]:
    return frozenset(kind for kind, each in _KINDS.items() if each.fullmatch(heading[:80]))


def names_a_roll(heading: str) -> bool:
    return len(heading) < 16 and not kinds_of(heading).isdisjoint(("roll", "weight", "low"))
