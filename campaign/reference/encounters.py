"""The figures of an encounter's distance and reaction."""

from collections import defaultdict
from itertools import groupby
from typing import Any

from campaign.words.tables import span
from campaign.words.travel import dice_sum
from rules.core.units import listed
from rules.state.ruleset import Ruleset
from rules.state.sightings import Reaction

_TOTALS = range(2, 13)


def read_figures(ruleset: Ruleset) -> dict[str, Any]:
    terrains = defaultdict(list)
    for each in ruleset.with_waters().terrains:
        terrains[dice_sum(each.distance_dice)].append(each.name)
    bands = ((list(totals), each) for each, totals in groupby(_TOTALS, Reaction.on))
    return {
        "by_terrain": [(listed(names), dice) for dice, names in terrains.items()],
        "in_the_wild": dice_sum(ruleset.wild_distance),
        "with_surprise": dice_sum(ruleset.surprised_distance),
        "at_a_site": dice_sum(ruleset.site_distance),
        "reactions": listed(f"{span(band[0], band[-1])} {each}" for band, each in bands),
    }
