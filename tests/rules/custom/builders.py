from rules.core.dice import DiceSum
from rules.custom.ready_made import turn_on
from rules.custom.starting import with_starting_rules
from rules.day import resolution
from rules.party.inventory import put
from rules.state.choices import DayKind
from rules.state.custom_rules import CustomRule, When
from rules.state.gear import Gear
from rules.state.plan import Leg, Plan
from rules.state.weather import Sky, Temperature, Weather
from rules.world.prepared import UNCHARTED
from tests.rules.builders import RULES, Loaded, bare
from tests.rules.systems import old_school

QUIET = RULES.but(encounter_chance=0)
OLD = with_starting_rules(old_school.RULES.but(encounter_chance=0))
FREEZING = Weather.of(temperature=Temperature.FREEZING)
HEAVY_RAIN = Weather.of(Sky.HEAVY_RAIN)


def old_hands():
    """The usual company, as old-school folk with 6 hit points left."""
    return bare(*(each.but(hp=6) for each in old_school.COMPANY)).but(empty_handed=True)


def rule(when=When.DAWN, *results, **fields):
    return CustomRule(**{"number": 1, "name": "Ours", "when": when, "on_failure": results} | fields)


def under(*rules, ruleset=QUIET):
    return ruleset.but(custom_rules=tuple(e.but(number=n) for n, e in enumerate(rules, 1)))


def using(*keys, ruleset=QUIET):
    for key in keys:
        ruleset = turn_on(ruleset, key, day=1)
    return ruleset


def flat(amount):
    return DiceSum(bonus=amount)


def with_thing(party, tag, quantity=1, holder=None, **fields):
    return put(party, Gear(0, tag.title() + " thing", holder, quantity, tags=(tag,), **fields))


def walking(weather=None, **leg):
    return Plan(weather=weather or Weather(), leg=Leg(**{"known_way": True} | leg))


def camping(weather=None, **leg):
    return walking(weather, **leg).but(kind=DayKind.CAMP)


def day(party, ruleset, plan=None, world=UNCHARTED, **faces):
    return resolution.resolve_day(party, plan or camping(), ruleset, Loaded(**faces), world)


def levels(party):
    return [each.exhaustion for each in party.characters]


def effects(party):
    return [[effect.name for effect in each.effects] for each in party.characters]
