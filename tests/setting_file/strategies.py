"""Random settings, within the bounds of the forms."""

from fractions import Fraction

from hypothesis import strategies as st

from rules.core.abilities import Against, CheckKind, Skill
from rules.core.checks import Edge
from rules.core.dice import BonusDice, DiceSum
from rules.core.units import MILE
from rules.custom import soundness
from rules.custom.starting import with_starting_rules
from rules.party.conveyance_catalog import CONVEYANCES
from rules.state import custom_rules as custom
from rules.state.choices import Role
from rules.state.climates import Climate, Region, Season, WeatherRow
from rules.state.effects import Effect
from rules.state.presets import PRESETS
from rules.state.terrains import TERRAINS, Terrain
from rules.survival.stock_climates import STOCK_CLIMATES
from rules.systems.games import foreign_terrain_settings, system_of
from rules.world.tables import EncounterTable, TableRow
from tests.setting_file.settings import setting_of

# Each means something to YAML, or is the name of something that Hardtack comes with.
_AWKWARD = ["no", "null", "12", "1:30", "a: b", "#1", "a #b", "*x", "&x", "!x", "- x", "[x]", "{x}"]
_AWKWARD += ["'", '"', "it’s", "\\n", "|", ">", "?", "~", "---", "%", "@", "🐉", "Lake", "x,y"]
names = st.sampled_from(_AWKWARD) | st.text(
    st.characters(categories=["L", "P"]), min_size=1, max_size=9
)
tags = st.lists(st.sampled_from(["no", "warm clothing", "a: b", "1"]), unique=True).map(tuple)
dcs = st.integers(1, 40)
rolled = st.builds(DiceSum, st.integers(1, 100), st.integers(2, 100), st.integers(-9999, 9999))
dice = rolled | st.builds(DiceSum, bonus=st.integers(0, 9999))


def several(each, least=0, most=3, by=repr):
    return st.lists(each, min_size=least, max_size=most, unique_by=by).map(tuple)


def named(each, least=0):
    return several(each, least, by=lambda thing: thing.name.casefold())


def some_of(choices):
    return several(st.sampled_from(list(choices))) if choices else st.just(())


def keyed(things, first):
    return tuple(each.but(key=f"own_{n}") for n, each in enumerate(things, first))


_terrains = st.builds(
    Terrain,
    name=names,
    navigation_dc=st.none() | dcs,
    forage_dc=st.none() | dcs,
    encounter_chance=st.none() | st.integers(0, 100),
    share=st.fractions(Fraction(1, 10), 4, max_denominator=1000).map(float),
    lost_in_six=st.integers(0, 6),
    encounter_in_six=st.integers(0, 6),
    encounter_distance=st.none()
    | st.builds(DiceSum, st.integers(1, 9), st.integers(2, 20), st.integers(-3, 3)),
    look=st.sampled_from(["grassland", "sea", "dense_jungle"]),
    tags=tags,
    **dict.fromkeys(["difficult", "obscuring", "fastest", "thin_air", "grazing", "dry"], ...),
)
_weather = st.builds(
    WeatherRow, names, st.integers(1, 99), sky=..., temperature=..., wind=..., tags=tags
)
_climates = st.builds(
    Climate,
    name=names,
    seasons=named(st.builds(Season, names.map(str.lower), named(_weather, 1)), 1),
)
_rows = st.builds(
    lambda low, more, *rest: TableRow(low, low + more, *rest),
    *(
        st.integers(1, 99),
        st.integers(0, 9),
        names,
        st.none() | st.integers(-9, 9),
        st.none() | dcs,
    ),
)
_kinds = st.builds(CheckKind, ability=..., save=...) | st.sampled_from(Skill).map(CheckKind.of)
_kinds |= st.sampled_from(Against).map(CheckKind.versus)
_rolls = st.builds(
    custom.RuleCheck, _kinds, dcs, st.integers(0, 10), st.booleans(), st.sampled_from(Edge), tags,
    armor_hinders=..., hides_dc=..., bonus=st.integers(-30, 30),
) | st.builds(custom.Chance, st.integers(1, 2), st.sampled_from([2, 6, 100]))  # fmt: skip
_effects = st.builds(
    Effect, names, scope=..., edge=..., bonus=st.integers(-30, 30), blocks_recovery=...,
    dice=st.none() | st.builds(BonusDice, st.sampled_from([-4, -1, 2]), st.sampled_from([4, 20])),
)  # fmt: skip


@st.composite
def stores(draw, amounts=rolled):
    stuff, basis = draw(st.sampled_from(custom.Stuff)), draw(st.sampled_from(custom.Basis))
    return custom.ChangeStores(
        draw(st.sampled_from(custom.Change)),
        stuff,
        draw(amounts),
        draw(st.sampled_from([1, 4, 8, 10, 100]) | st.integers(1, soundness.MOST_UNIT)),
        draw(names) if stuff is custom.Stuff.GEAR else "",
        basis,
        "" if basis in (custom.Basis.PARTY, custom.Basis.EACH_MEMBER) else "fuel",
    )


def _results(table_names):
    return st.one_of(
        st.builds(custom.Exhaust, st.integers(1, 6), st.none() | st.integers(1, 6)),
        *(st.builds(kind, dice) for kind in (custom.Heal, custom.LoseHours)),
        st.builds(custom.Hurt, dice, st.booleans(), st.none() | st.integers(1, 24)),
        st.builds(custom.StartEffect, _effects, dice, st.none() | st.integers(1, 3650)),
        st.builds(custom.EndEffects, several(names, 1)),
        stores(),
        st.just(custom.PayWages()),
        st.builds(custom.StopTheDay, st.just("") | names),
        *(st.just(custom.RollOnTable(name)) for name in table_names),
    )


@st.composite
def _rules(draw, ruleset, tables):
    when, whom = draw(st.sampled_from(custom.When)), draw(st.sampled_from(custom.Whom))
    roll, results = draw(st.none() | _rolls), several(_results([each.name for each in tables]))
    only_if = st.builds(
        custom.Conditions,
        terrains=some_of([each.key for each in ruleset.terrains]),
        regions=some_of([each.key for each in ruleset.regions]),
        seasons=several(names),
        tags=tags,
        lack=...,
        days_without_food=st.integers(0, 9),
    )
    rule = custom.CustomRule(
        0,
        draw(names),
        when,
        every=draw(st.integers(1, 30)) if when.is_daily else 1,
        date=draw(st.integers(1, 9999)) if when is custom.When.DATE else 1,
        only_if=draw(only_if),
        whom=whom,
        role=draw(st.sampled_from(Role)) if whom is custom.Whom.ROLE else Role.NAVIGATOR,
        named=draw(st.sampled_from([(), (2,), (1, 2)])) if whom is custom.Whom.NAMED else (),
        unless=draw(st.builds(custom.Unless, tags, tags, tags)),
        roll=roll,
        on_failure=draw(results),
        on_success=draw(results) if roll else (),
        secret=draw(st.booleans()),
        is_on=draw(st.booleans()),
    )
    rule = system_of(ruleset).custom_rules.adapted(rule)
    return rule if rule.whom is custom.Whom.ROLE else rule.but(role=Role.NAVIGATOR)


@st.composite
def settings(draw):
    """Keys and numbers are those that a new campaign would give, so that the two can be equal."""
    ruleset = draw(st.sampled_from(list(PRESETS.values())))
    ruleset = with_starting_rules(ruleset)
    first = 1 + len(ruleset.custom_rules)
    climates = keyed(draw(named(_climates)), first)
    climate_keys = st.sampled_from(["", *STOCK_CLIMATES, *(each.key for each in climates)])
    regions = st.builds(Region, name=names, climate=climate_keys, tags=tags, thin_air=...)
    blank = Terrain("", "", None, None)
    foreign = {name: getattr(blank, name) for name in foreign_terrain_settings(ruleset.preset)}
    terrains = _terrains.map(lambda each: each.but(**foreign))
    ruleset = ruleset.but(
        normal_feet_a_day=draw(st.integers(MILE, 200 * MILE)),
        river_feet_an_hour=draw(st.integers(MILE // 4, 25 * MILE)),
        terrains=ruleset.terrains + keyed(draw(named(terrains)), len(TERRAINS)),
        climates=climates,
        climate_key=draw(climate_keys),
        regions=keyed(draw(named(regions)), first + len(climates)),
        conveyances=draw(some_of(CONVEYANCES.values())),
    )
    places = some_of([each.key for each in ruleset.terrains])
    sides = st.sampled_from([(20,), (6, 6), (12, 8, 12), (37,), (4,) * 12])
    table = st.builds(
        EncounterTable, st.just(0), names, sides, several(_rows, 1), places, hours=...
    )
    tables = draw(named(table))
    rules = draw(st.lists(_rules(ruleset, tables), max_size=3))
    own = (e.but(number=n) for n, e in enumerate(rules, first + len(climates + ruleset.regions)))
    return setting_of(ruleset.but(custom_rules=(*ruleset.custom_rules, *own)), tables)
