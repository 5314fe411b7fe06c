"""Which game system each preset plays."""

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
