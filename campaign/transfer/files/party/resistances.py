"""The tags that come of resisting cold or fire, as a sheet tells of it."""

import re
from collections.abc import Iterable

from campaign.party import vocabulary
from rules.core.tags import Tags, as_tags
from rules.party.catalog import RESISTS_COLD, RESISTS_HEAT
from rules.state.gear import Gear

DAMAGE_TYPES = {"cold": RESISTS_COLD, "fire": RESISTS_HEAT}


def tags_for_resisting(words: Iterable[str]) -> Tags:
    """Each of the words may be a kind of damage, or a list of them."""
    named = set(re.findall("[a-z]+", " ".join(words).casefold()))
    return tuple(tag for damage, tag in DAMAGE_TYPES.items() if damage in named)


def own_tags(resisted: Iterable[str], description: str, gear: Iterable[Gear]) -> Tags:
    """What a ring gives is left to the ring, so that it goes to whoever is handed it."""
    lent = {tag for line in gear for tag in line.tags}
    own = (tag for tag in tags_for_resisting(resisted) if tag not in lent)
    return as_tags((*own, *vocabulary.usual_tags(description)))
