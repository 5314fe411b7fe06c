"""An old-school company, in a world without encounters or custom rules."""

from rules.party.conveyances import add_conveyances
from rules.party.inventory import acquire, put, store_food
from rules.state.gear import Gear
from rules.state.plan import Encounters, Evening, Leg, Plan
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.old_school.catalog import CATALOG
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


def laden(party, holder, pounds, **fields):
    """With stones of a pound each."""
    return put(party, Gear(0, "Stone", holder, quantity=pounds, weight=1, **fields))


def buying(party, holder, name, count=1):
    return acquire(party, CATALOG.goods[name], count, [holder], None).party


def owning(party, *names):
    for name in names:
        template = CATALOG.conveyance_named(name, RULES)
        party = add_conveyances(party, template, 1, RULES, catalog=CATALOG).party
    return party
