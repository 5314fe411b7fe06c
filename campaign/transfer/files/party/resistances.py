"""The tags that come of resisting cold or fire, by nature or by a magic item."""

import re
from collections.abc import Iterable

from campaign.party import vocabulary
from rules.core import limits
from rules.core.tags import Tags, as_tags
from rules.party.catalog import RESISTS_COLD, RESISTS_HEAT
from rules.state.gear import Gear

DAMAGE_TYPES = {"cold": RESISTS_COLD, "fire": RESISTS_HEAT}
_ITEMS = {
    RESISTS_COLD: r"cold resistance|resistance\W+cold|ring of warmth|of the winterlands",
    RESISTS_HEAT: r"fire resistance|resistance\W+fire|frost brand",
}
_USED_UP = re.compile("potion|scroll|elixir|oil of")


def tags_for_resisting(words: Iterable[str]) -> Tags:
    """Each of the words may be a kind of damage, or a list of them."""
    named = set(re.findall("[a-z]+", " ".join(words).casefold()))
    return tuple(tag for damage, tag in DAMAGE_TYPES.items() if damage in named)


def tags_of_an_item(name: str) -> Tags:
    words = name[: limits.NAME_LENGTH].casefold()
    if _USED_UP.search(words):
        return ()
    return tuple(tag for tag, pattern in _ITEMS.items() if re.search(pattern, words))


def own_tags(resisted: Iterable[str], description: str, gear: Iterable[Gear]) -> Tags:
    """What a ring gives is left to the ring, so that it goes to whoever is handed it."""
    lent = {tag for line in gear for tag in line.tags}
    own = (tag for tag in tags_for_resisting(resisted) if tag not in lent)
    return as_tags((*own, *vocabulary.usual_tags(description)))
