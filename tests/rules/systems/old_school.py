"""An old-school company, in a world without encounters or custom rules."""

from rules.party.inventory import put, store_food
from rules.state.gear import Gear
from rules.state.plan import Encounters, Evening, Leg, Plan
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.old_school.system import OLD_SCHOOL
from tests.rules.builders import bare

RULES = PRESETS[Preset.OLD_SCHOOL]
COMPANY = tuple(
    OLD_SCHOOL.blank_sheet.but(number=n, name=name, roster_order=n, max_hp=8, hp=8)
    for n, name in enumerate(("Ash", "Bryn", "Cora"), 1)
)


def company(food=30, pints=0):
    """`food` is in pounds."""
    party = put(bare(*COMPANY), Gear(0, "Cask", capacity=max(8, pints), water=pints))
    return store_food(party, "Food", round(8 * food)).but(empty_handed=True)


def plan(**leg_fields):
    quiet = Encounters.SUPPRESSED
    leg = Leg(**{"known_way": True, "encounters": quiet} | leg_fields)
    return Plan(leg=leg, evening=Evening(encounters=quiet))
