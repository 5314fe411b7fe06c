"""Which game system each preset plays."""

from functools import cache

from rules.state.party import Party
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
SYSTEMS_BY_KEY = {each.key: each for each in SYSTEMS.values()}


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


def obstacle_to_switching(party: Party, former: Preset, preset: Preset) -> str:
    """Why the campaign cannot take that preset, if it cannot. The dead and retired count."""
    old, new = SYSTEMS[former], SYSTEMS[preset]
    if old is new or not party.characters:
        return ""
    return (
        f"This campaign cannot change from {old.name} to {new.name}, because its members’ sheets "
        f"would not fit. Start a new campaign for {new.name}."
    )
