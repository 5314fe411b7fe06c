"""Random custom rules. Their dice are small, so that every fall of them can be tried."""

from hypothesis import strategies as st

from rules.core.abilities import CONSTITUTION_SAVE, MORALE, STEALTH, SURVIVAL
from rules.core.dice import DiceSum
from rules.state import custom_rules as kinds
from rules.state.choices import DayKind, Role
from rules.state.custom_rules import Conditions, CustomRule, Unless, When, Whom
from rules.state.weather import Sky, Temperature
from tests.rules.custom.builders import with_thing
from tests.rules.strategies import edges, effects, seldom

SECRET = "Hush-hush"
TAGS = ("fur", "salve")


def often_none(values):
    return st.just(()) | st.just(()) | st.lists(values, max_size=2, unique=True).map(tuple)


def one_field_of(kind, **fields):
    each = (st.builds(kind, **{name: values}) for name, values in fields.items())
    return st.just(kind()) | st.one_of(*each)


tags = often_none(st.sampled_from(TAGS))
amounts = st.builds(DiceSum, st.integers(0, 1), st.just(2), st.sampled_from([0, 1, 3, 500]))
conditions = one_field_of(
    Conditions,
    terrains=often_none(st.sampled_from(["grassland", "jungle"])),
    days=often_none(st.sampled_from(DayKind)),
    skies=often_none(st.sampled_from(Sky)),
    temperatures=often_none(st.sampled_from(Temperature)),
    tags=tags,
    lack=st.sampled_from(kinds.Lack),
    drank_found_water=st.just(True),
    days_without_food=st.integers(1, 2),
    went_without_water=st.just(True),
    effects=st.just(("Fever",)),
)
checks = st.builds(
    kinds.RuleCheck,
    st.sampled_from([CONSTITUTION_SAVE, SURVIVAL, STEALTH, MORALE]),
    st.integers(1, 24),
    st.integers(0, 2),
    seldom,
    edges,
    tags,
    seldom,
    seldom,
)
results = st.one_of(
    st.builds(kinds.Exhaust, st.integers(1, 3), st.none() | st.integers(1, 3)),
    st.builds(kinds.Hurt, amounts, st.booleans(), st.none() | st.just(1)),
    st.builds(kinds.Heal, amounts),
    st.builds(kinds.StartEffect, effects, amounts, st.none() | st.integers(1, 2)),
    st.just(kinds.EndEffects(("fever",))),
    st.builds(kinds.LoseHours, amounts),
    st.builds(
        kinds.ChangeStores,
        st.sampled_from(kinds.Change),
        st.sampled_from(kinds.Stuff),
        amounts,
        st.sampled_from([1, 8, 100_000]),
        st.sampled_from([*TAGS, "Cask", "Food", "Boat", "Torch"]),
        st.sampled_from(kinds.Basis),
        st.sampled_from([*TAGS, "cask", "food"]),
    ),
    st.just(kinds.PayWages()),
    st.just(kinds.RollOnTable("Omens")),
    st.just(kinds.StopTheDay(SECRET)),
)


@st.composite
def custom_rules(draw, number):
    roll = draw(checks | st.builds(kinds.Chance, st.integers(1, 3), st.just(3)) | st.none())
    secret = draw(st.booleans())
    return CustomRule(
        number,
        SECRET if secret else f"Rule {number}",
        draw(st.just(When.HOUR) | st.sampled_from(When)),
        every=draw(st.sampled_from([1, 1, 1, 2])),
        date=draw(st.integers(1, 2)),
        only_if=draw(conditions),
        whom=draw(st.just(Whom.EVERYONE) | st.sampled_from(Whom)),
        role=draw(st.sampled_from(Role)),
        named=(1, 3),
        unless=draw(one_field_of(Unless, has=tags, covered_by=tags, uses_up=tags)),
        roll=roll,
        on_failure=tuple(draw(st.lists(results, min_size=1, max_size=2))),
        on_success=tuple(draw(st.lists(results, max_size=1 if roll else 0))),
        secret=secret,
    )


def rule_books(most):
    counts = st.integers(1, most)
    return counts.flatmap(lambda count: st.tuples(*map(custom_rules, range(1, count + 1))))


@st.composite
def with_tagged_gear(draw, party):
    holders = st.sampled_from([None, *(each.number for each in party.characters)])
    for tag in TAGS:
        party = with_thing(party, tag, draw(st.integers(0, 3)), draw(holders), covers=2)
    return party.but(purse=draw(st.integers(0, 500)))
