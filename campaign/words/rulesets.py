"""Presets, traits and paces, described."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.words.checks import edge_and_bonus
from rules.core.checks import Reason
from rules.core.dice import Purpose
from rules.core.units import listed
from rules.state.character import OBSERVANT_BONUS, Character, Trait
from rules.state.choices import Pace
from rules.state.ruleset import HOURS_A_DAY, Preset, Ruleset
from rules.systems.fifth import movement
from rules.systems.fifth.checks import RELIABLE_FACE
from rules.systems.fifth.foraging import WANDERER_DC, WANDERER_FINDS
from rules.systems.fifth.rest import TRANCE_HOURS
from rules.systems.games import system_of

PRESETS = {
    Preset.EXPEDITION: "every role helps the others, rivers are fast, and half the water will do",
    Preset.OF_2014: "pace is ±5 to navigate, foragers roll alone, and thirst is quick to kill",
    Preset.OF_2024: "terrain caps the pace, exhaustion is −2 a level, and half shares will do",
    Preset.OLD_SCHOOL: "B/X sheets, chances in six, loads that slow, and a lost party strays",
}
TRAITS = {
    Trait.DARKVISION: "needs no light in a cave",
    Trait.LUCKY: "rerolls one natural 1 on a check or save, and keeps the new die",
    Trait.RELIABLE_TALENT: f"counts a d20 as at least {RELIABLE_FACE} in a proficient skill",
    Trait.OBSERVANT: f"has +{OBSERVANT_BONUS} passive Perception",
    Trait.POWERFUL_BUILD: "carries as one size larger",
    Trait.TRANCE: f"rests in {TRANCE_HOURS} hours, and so even after "
    f"{HOURS_A_DAY - TRANCE_HOURS} hours of travel",
    Trait.WANDERER: f"forages at least {WANDERER_FINDS} pounds and {WANDERER_FINDS} gallons, "
    f"whatever the roll, where the DC is {WANDERER_DC} or less",
    Trait.KEEN_EYES: "has advantage on Perception",
}
_CHECKS = {
    Purpose.NAVIGATE: "navigating",
    Purpose.FORAGE: "foraging",
    Purpose.TRACK: "tracking",
    Purpose.NOTICE: "passive Perception",
    Purpose.SNEAK: "Stealth",
}


def traits_and_tools(character: Character, ruleset: Ruleset) -> list[str]:
    """Traits, tools and tags, as a sheet lists them."""
    homes = [each.name.lower() for each in ruleset.terrains if each.key in character.favored]
    names = system_of(ruleset).trait_names
    return [
        *(names[trait] for trait in character.traits if trait in names),
        *([f"Natural Explorer ({', '.join(homes)})"] if homes else []),
        *(["Proficient with cartographer’s tools"] if character.mapmaker else []),
        *([f"Tags: {', '.join(character.tags)}"] if character.tags else []),
    ]


def pace_effects(pace: Pace, ruleset: Ruleset) -> Iterator[str]:
    checks: dict[Reason, list[str]] = defaultdict(list)
    for purpose, effect in movement.EFFECTS[ruleset.pace_effects][pace].items():
        checks[effect].append(_CHECKS[purpose])
    for effect, names in checks.items():
        yield f"{edge_and_bonus(effect.edge, effect.bonus)} on {listed(names)}"
    if not movement.allows_foraging(pace, ruleset):
        yield "no foraging"
    if movement.allows_stealth(pace, ruleset):
        yield "stealth is possible"
