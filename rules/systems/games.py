"""Which game system each preset plays."""

from functools import cache

from rules.state.ruleset import Preset, Ruleset
from rules.systems.fifth.system import FIFTH
from rules.systems.old_school.system import OLD_SCHOOL
from rules.systems.system import GameSystem

SYSTEMS = {
    Preset.EXPEDITION: FIFTH,
    Preset.OF_2014: FIFTH,
    Preset.OF_2024: FIFTH,
    Preset.OLD_SCHOOL: OLD_SCHOOL,
}


def system_of(ruleset: Ruleset) -> GameSystem:
    return SYSTEMS[ruleset.preset]


@cache
def foreign_settings(preset: Preset) -> frozenset[str]:
    """The fields of a `Ruleset` that only other games have."""
    claimed = frozenset(name for each in SYSTEMS.values() for name in each.own_settings)
    return claimed - SYSTEMS[preset].own_settings


@cache
def foreign_terrain_settings(preset: Preset) -> frozenset[str]:
    claimed = frozenset(name for each in SYSTEMS.values() for name in each.own_terrain_settings)
    return claimed - SYSTEMS[preset].own_terrain_settings
