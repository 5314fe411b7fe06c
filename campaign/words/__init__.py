"""Events put into words: the one wording that every page and export shares."""

from campaign.words import (
    caches,
    camp,
    caving,
    conveyances,
    custom,
    encounters,
    evening,
    finding,
    gear,
    on_demand,
    party,
    sites,
    straying,
    travel,
    weather,
    world,
)
from campaign.words.lines import Line, RollExplanation, Tone
from campaign.words.story import (
    faces_in,
    headline,
    searchable,
    searchable_by_gms,
    searchable_by_players,
    tell,
)

# Importing a module registers the words for its events.
__all__ = [
    "Line",
    "RollExplanation",
    "Tone",
    "caches",
    "camp",
    "caving",
    "conveyances",
    "custom",
    "encounters",
    "evening",
    "faces_in",
    "finding",
    "gear",
    "headline",
    "on_demand",
    "party",
    "searchable",
    "searchable_by_gms",
    "searchable_by_players",
    "sites",
    "straying",
    "tell",
    "travel",
    "weather",
    "world",
]
