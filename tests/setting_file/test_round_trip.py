import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from msgspec import inspect

from campaign.setting_file.files.parts import Outcome
from campaign.setting_file.files.writing import write_setting
from rules.core.abilities import CONSTITUTION_SAVE
from rules.core.checks import Edge
from rules.core.dice import BonusDice, DiceSum
from rules.core.units import MILE
from rules.custom.ready_made import on_offer, turn_on
from rules.party.conveyance_catalog import CONVEYANCES
from rules.state.custom_rules import Conditions, CustomRule, Hurt, RollOnTable, RuleCheck
from rules.state.presets import PRESETS, STOCK_TERRAINS
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain
from rules.survival.stock_climates import STOCK_CLIMATES
from rules.world.tables import EncounterTable, TableRow
from tests.setting_file import strategies
from tests.setting_file.settings import EVERYTHING, OLD_SCHOOL, loaded, loading, setting_of

DOCS = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
# What belongs to one campaign's play or calendar, or is given only by Hardtack itself.
NOT_CARRIED = {
    "Ruleset": {"deleted_terrains", "season", "month_seasons", "calendar", "accepted_mismatches"}
    | {"declined_rules"},
    "Calendar": {"months", "offset", "shows_year"},
    "Month": {"name", "days", "leap_every"},
    "Terrain": {"water"},
    "EncounterTable": {"sites"},
    "CustomRule": {"since"},
    "Effect": {"last_day", "minutes"},
    "Crew": {"owed", "days_unfed"},
}


def stored_fields(kind, found):
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            found.add((kind.cls.__name__, field.name))
            stored_fields(field.type, found)
    for inner in (*getattr(kind, "types", ()), *filter(None, [getattr(kind, "item_type", None)])):
        stored_fields(inner, found)
    return found


def fields_set_in(value):
    if isinstance(value, tuple):
        for each in value:
            yield from fields_set_in(each)
    elif isinstance(value, msgspec.Struct):
        for field in msgspec.structs.fields(value):
            if (inner := getattr(value, field.name)) != field.default:
                yield type(value).__name__, field.name
            yield from fields_set_in(inner)


def fields_carried_by(text):
    setting = loaded(write_setting(loaded(text)))
    ruleset = setting.ruleset
    changed = ["preset", *ruleset.differences_from(PRESETS[ruleset.preset])]
    own = ruleset.but(terrains=tuple(e for e in ruleset.terrains if e.key not in STOCK_TERRAINS))
    carried = {("Ruleset", name) for name in changed}
    return carried | {*fields_set_in((*(getattr(own, name) for name in changed), setting.tables))}


def test_the_file_carries_every_stored_field():
    """A new field needs a key, a line in one of the two files, and a word in the docs."""
    stored = {
        e
        for t in inspect.multi_type_info([Ruleset, EncounterTable])
        for e in stored_fields(t, set())
    }
    carried = fields_carried_by(EVERYTHING) | fields_carried_by(OLD_SCHOOL)
    assert stored - carried == {(kind, e) for kind, names in NOT_CARRIED.items() for e in names}


def test_version_1_means_what_it_says():
    setting = loaded(EVERYTHING)
    ruleset, rule = setting.ruleset, setting.ruleset.custom_rules[0]
    assert (ruleset.normal_feet_a_day, ruleset.fast_feet_an_hour) == (16.5 * MILE, 11_616)
    assert (ruleset.terrain("jungle").name, ruleset.terrain("jungle").navigation_dc) == (
        "Rainforest",
        15,
    )
    assert rule.only_if.terrains == (ruleset.terrains[11].key, "jungle")
    assert rule.roll == RuleCheck(
        CONSTITUTION_SAVE, 12, 1, False, Edge.ADVANTAGE, ("furs",), True, True
    )
    assert rule.on_failure[1] == Hurt(DiceSum(2, 6, 1))
    assert (rule.on_failure[2].effect.dice, rule.on_failure[2].effect.bonus) == (
        BonusDice(-1, 4),
        -1,
    )
    stores = [(each.dice, each.unit) for each in ruleset.custom_rules[3].results]
    assert stores == [
        *[(DiceSum(bonus=1), 4), (DiceSum(1, 4), 8), (DiceSum(bonus=4), 8)],
        *[(DiceSum(2, 6), 8), (DiceSum(1, 4, 1), 500), (DiceSum(1, 2), 1)],
    ]
    assert setting.tables[0].rows[0] == TableRow(2, 5, "2d6 ember beetles", 4, 13)


def without_comments(text):
    return [line for line in text.splitlines() if line.strip() and line.strip()[0] != "#"]


@pytest.mark.parametrize("text", [EVERYTHING, OLD_SCHOOL], ids=["5e", "old school"])
def test_it_is_written_as_a_gm_would_write_it(text):
    assert without_comments(write_setting(loaded(text))) == without_comments(text)


def test_a_campaign_that_has_changed_nothing_has_only_its_preset():
    assert without_comments(write_setting(setting_of())) == [
        "hardtack setting: 1",
        "preset: Expedition",
    ]


def test_the_docs_name_every_key_and_their_example_loads():
    keys = set(re.findall(r"^[ -]*([a-z][a-z0-9+ ]*):", EVERYTHING + OLD_SCHOOL, re.MULTILINE))
    verbs = ("gain ", "lose coins", "lose gear", "spoil ")
    assert [e for e in keys if not e.startswith(verbs) and f"`{e}`" not in DOCS] == []
    example = re.search(r"```yaml\n(.*?)```", DOCS, re.DOTALL)[1]
    assert loaded(example).ruleset.custom_rules[0].name == "Swamp fever"


@given(strategies.settings())
def test_any_setting_arrives_whole_and_a_second_load_changes_nothing(ours):
    text = write_setting(ours)
    theirs = loaded(text)
    assert (theirs.ruleset, theirs.tables) == (ours.ruleset, ours.tables)
    again = loading(text, theirs)
    assert (again.setting.ruleset, again.setting.tables) == (theirs.ruleset, theirs.tables)
    assert {part.outcome for part in again.parts} == {Outcome.SAME}


@given(strategies.stores(strategies.dice.filter(lambda dice: not dice.count)))
def test_a_fixed_amount_comes_to_the_same(ours):
    ruleset = Ruleset(custom_rules=(CustomRule(1, "Finds", on_failure=(ours,)),))
    (theirs,) = loaded(write_setting(setting_of(ruleset))).ruleset.custom_rules[0].results
    assert theirs.dice.bonus * theirs.unit == ours.dice.bonus * ours.unit


def test_all_that_hardtack_comes_with_can_be_shared():
    ruleset = Ruleset(
        conveyances=tuple(CONVEYANCES.values()),
        climates=tuple(each.but(seasons=each.seasons[::-1]) for each in STOCK_CLIMATES.values()),
    )
    for key in on_offer(Ruleset()):
        ruleset = turn_on(ruleset, key, 1)
    assert loaded(write_setting(setting_of(ruleset))).ruleset == ruleset


@pytest.mark.parametrize(
    ("gone", "why"),
    [
        ({"on_failure": (RollOnTable("Omens"),)}, "a table that the campaign does not have"),
        (
            {"only_if": CustomRule(0, "").only_if.but(regions=("x",))},
            "region that has been deleted",
        ),
    ],
)
def test_a_rule_that_names_what_is_gone_is_left_out_with_a_word(gone, why):
    rules = (CustomRule(1, "Portents", **gone), CustomRule(2, "Dawn chorus"))
    text = write_setting(setting_of(Ruleset(custom_rules=rules)))
    assert why in " ".join(text.replace("#", "").split())
    assert [each.name for each in loaded(text).ruleset.custom_rules] == ["Dawn chorus"]


def test_a_file_too_large_to_load_says_how_to_split_it():
    rows = tuple(TableRow(n, n, "x" * 2000) for n in range(1, 501))
    text = write_setting(setting_of(tables=[EncounterTable(1, "Long", (500,), rows)]))
    assert text.startswith("# A file of over 1 MB cannot be loaded.")


def test_a_gms_own_lake_is_not_taken_for_the_one_that_a_map_would_bring():
    ruleset = Ruleset().with_terrain(Terrain("own_11", "Lake", None, None, look="swamp"))
    rule = CustomRule(1, "Leeches", only_if=Conditions(terrains=("own_11",)))
    ruleset = ruleset.but(custom_rules=(rule,))
    assert loaded(write_setting(setting_of(ruleset))).ruleset == ruleset
