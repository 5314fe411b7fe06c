import pytest

from campaign.custom.forms.stores import StoresField
from rules.core import limits
from rules.core.abilities import CheckKind, Skill
from rules.core.calendar import COMMON_MONTHS, Calendar
from rules.core.checks import Edge
from rules.core.dice import BonusDice, DiceSum
from rules.core.units import COINS
from rules.custom.ready_made import on_offer
from rules.state import custom_rules as kinds
from rules.state.choices import DayKind, Role
from rules.state.custom_rules import (
    Basis,
    Chance,
    Change,
    Conditions,
    CustomRule,
    Going,
    Lack,
    RuleCheck,
    Stuff,
    Unless,
    When,
    Whom,
)
from rules.state.effects import Effect, EffectScope
from rules.state.weather import Sky, Temperature, Wind
from tests.custom.writing import Editor, give, rules_of
from tests.table import select, values

D4, TWO = DiceSum(1, 4), DiceSum(bonus=2)
CURSE = Effect("Curse", EffectScope.BOTH, Edge.DISADVANTAGE, -1, True, dice=BonusDice(-1, 4))
EVERYTHING = CustomRule(
    7,
    "{% debug %} <b>&",
    When.AFTER_MEAL,
    every=3,
    since=2,
    only_if=Conditions(
        ("swamp", "deleted"),
        ("deleted",),
        ("Thaw", "winter"),
        (DayKind.CAMP, DayKind.SITE),
        (Going.SLED, Going.ON_FOOT),
        (Sky.FOG, Sky.CLEAR),
        (Temperature.HOT,),
        (Wind.CALM,),
        ("cursed", "the old road"),
        Lack.SHORT_OF_WATER,
        True,
        4,
        True,
        ("Flux", "Fever"),
    ),
    whom=Whom.NAMED,
    named=(999, 1),
    unless=Unless(("net", "charm"), ("shelter",), ("oil",)),
    roll=RuleCheck(CheckKind.of(Skill.NATURE), 17, 2, True, Edge.ADVANTAGE, ("fat",), True, True),
    on_failure=(
        kinds.Exhaust(2, 4),
        kinds.Hurt(DiceSum(2, 8, -1)),
        kinds.StartEffect(CURSE, TWO, 5),
        kinds.LoseHours(D4),
        kinds.ChangeStores(Change.LOSE, Stuff.COINS, D4, 10, basis=Basis.EACH_MEMBER),
        kinds.StopTheDay("Look up {page} 3"),
    ),
    on_success=(
        kinds.Heal(TWO),
        kinds.EndEffects(("Flux", "Curse")),
        kinds.ChangeStores(Change.GAIN, Stuff.GEAR, TWO, 1, "Reeds", Basis.EACH_UNIT, "sickle"),
        kinds.ChangeStores(Change.SPOIL, Stuff.WATER, D4, 1),
        kinds.PayWages(),
        kinds.RollOnTable("Finds"),
    ),
    secret=True,
    is_on=False,
)
OTHERS = (
    CustomRule(8, "Ship", When.DATE, date=30, whom=Whom.ROLE, role=Role.FORAGER),
    CustomRule(9, "Luck", When.HEX, whom=Whom.ONE_AT_RANDOM, roll=Chance(15, 100)),
)


def test_a_gm_writes_a_rule_by_choices_and_it_names_itself(table):
    editor = Editor(table).add("when", "terrains").choose(when_terrains="swamp")
    editor.add("who", "has").choose(who_has="A Net", roll_dc="12")
    editor.choose(failure_0_result="start_effect")
    assert "To finish the rule: The effect’s name: This is needed." in editor.preview
    assert editor.choose(failure_0_effect="fever").preview.startswith(
        "Each night in swamp, everyone without net makes a DC 12 Constitution save "
        "or catches fever."
    )
    assert not rules_of(table)
    editor.save()
    (rule,) = rules_of(table)
    assert rule == CustomRule(
        rule.number,
        "Fever in swamp",
        When.NIGHT,
        only_if=Conditions(terrains=("swamp",)),
        unless=Unless(has=("net",)),
        roll=RuleCheck(dc=12),
        on_failure=(kinds.StartEffect(Effect("fever")),),
    )
    Editor(table, rule.number).choose(when_terrains=["jungle", "", "hills"]).save()
    assert rules_of(table)[0].name == "Fever in jungle or hills"


def test_every_ready_made_rule_and_every_choice_is_saved_again_as_it_was(table):
    ready = (rule for each in on_offer(table.campaign.ruleset).values() for rule in each.rules)
    rules = (EVERYTHING, *OTHERS, *(rule.but(number=n) for n, rule in enumerate(ready, 20)))
    give(table, *rules)
    for rule in rules:
        editor = Editor(table, rule.number).choose(when_when=rule.when)
        assert editor.save().status_code == 204, editor.preview
    assert rules_of(table) == rules


def test_a_part_that_is_removed_leaves_the_rule(table):
    give(table, EVERYTHING)
    editor = Editor(table, 7).remove("when-parts", "every").remove("who-parts", "effects")
    editor.remove("failure", "1").remove("failure-2-parts", "modifies").save()
    (rule,) = rules_of(table)
    assert (rule.every, rule.only_if) == (1, EVERYTHING.only_if.but(effects=()))
    assert rule.on_failure[1] == kinds.StartEffect(Effect("Curse", blocks_recovery=True), TWO, 5)
    assert len(rule.on_failure) == 5


def test_what_was_entered_comes_back_with_its_choice(table):
    give(table, EVERYTHING)
    editor = Editor(table, 7).choose(roll_roll="none", when_when="hour", failure_2_result="hurt")
    assert "On a success" not in editor.preview
    editor.choose(roll_roll="group", when_when="after_meal", failure_2_result="start_effect").save()
    assert rules_of(table) == (EVERYTHING,)


@pytest.mark.parametrize(
    ("stuff", "typed", "dice", "unit"),
    [
        (Stuff.FOOD, "2D6 lb", DiceSum(2, 6), 8),
        (Stuff.FOOD, " 1,5 ", DiceSum(bonus=1), 12),
        (Stuff.WATER, "½", DiceSum(bonus=1), 4),
        (Stuff.WATER, "d4 + 1 pints", DiceSum(1, 4, 1), 1),
        (Stuff.COINS, "2d6x10 gp", DiceSum(2, 6), 1000),
        (Stuff.COINS, "5 sp", DiceSum(bonus=1), 50),
        (Stuff.COINS, "5,000", DiceSum(bonus=5000), 100),
        (Stuff.GEAR, "3 * 2", DiceSum(bonus=3), 2),
    ],
)
def test_an_amount_is_read_as_people_type_it_and_written_to_read_back(stuff, typed, dice, unit):
    field = StoresField(COINS)
    field.stuff = stuff
    assert field.clean(typed) == field.clean(field.written(stuff, dice, unit)) == (dice, unit)


@pytest.mark.parametrize(
    ("typed", "day"),
    [("30", 30), ("Day 30", 30), ("3 April", 34), ("Feb 1", 338), ("1493-03-01", 366)],
)
def test_a_date_is_a_days_number_or_one_of_the_calendar(table, typed, day):
    table.campaign.calendar = Calendar.anchored(COMMON_MONTHS, 1, (1492, 2, 1))
    table.campaign.save()
    Editor(table).choose(when_when="date", when_date=typed).save()
    assert rules_of(table)[0].date == day


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"roll_dc": "41"}, "DC: Enter 1 to 40."),
        ({"when_when": "date", "when_date": "soon"}, "number: Enter a whole number"),
        ({"roll_roll": "chance", "roll_chance": "often"}, "such as 2 in 6, or 25%"),
        ({"roll_roll": "chance", "roll_chance": "7-in-6"}, "A chance in 6 must be from 1 to 6."),
        ({"failure_0_result": "lose", "failure_0_amount": "lots"}, "Amount: Enter pounds"),
        ({"failure_0_result": "hurt", "failure_0_dice": "500d6"}, "at most 100 dice"),
    ],
)
def test_a_fault_is_named_and_nothing_typed_is_lost(table, typed, error):
    editor = Editor(table).choose(**typed)
    reply = editor.save(name="Mine")
    assert (reply.status_code, rules_of(table)) == (422, ())
    assert error in editor.preview
    assert values(reply)["name"] == ["Mine"]
    assert values(reply, "#draft") == editor.drafted


def test_results_past_the_limit_are_not_offered_and_are_refused(table):
    give(table, EVERYTHING)
    editor = Editor(table, 7)
    assert not select(editor.shown, "#rule-failure-add")
    editor.save(failure=range(5000))
    assert "at most 6 results" in editor.preview


def test_a_rule_past_the_limit_is_refused(table):
    give(table, *(OTHERS[0].but(number=n + 1) for n in range(limits.CUSTOM_RULES)))
    editor = Editor(table)
    editor.save()
    assert "at most 40 custom rules" in editor.preview


def test_a_second_click_saves_no_second_rule(table):
    editor = Editor(table)
    editor.save()
    editor.save()
    assert len(rules_of(table)) == 1


def test_two_tabs_keep_each_others_changes(table):
    give(table, EVERYTHING)
    one, other = Editor(table, 7), Editor(table, 7)
    one.choose(roll_dc="5").save()
    table.post("switch_rule", 7, is_on="true")
    other.choose(when_every="9").save()
    (rule,) = rules_of(table)
    assert (rule.roll.dc, rule.every, rule.is_on) == (5, 9, True)


def test_a_tab_is_told_before_it_replaces_anothers_change(table):
    give(table, EVERYTHING)
    one, other = Editor(table, 7), Editor(table, 7)
    one.choose(roll_dc="5").save()
    other.choose(roll_dc="6").save()
    assert "Meanwhile this rule became" in other.preview
    assert "DC 5 Nature check" in other.preview
    assert rules_of(table)[0].roll.dc == 5
    other.save()
    assert rules_of(table)[0].roll.dc == 6


def test_a_rule_that_was_deleted_meanwhile_is_saved_anew_under_a_new_number(table):
    give(table, OTHERS[0].but(number=700))
    editor = Editor(table, 700)
    table.post("delete_rule", 700)
    editor.save()
    (rule,) = rules_of(table)
    assert rule == OTHERS[0].but(number=701)


def test_a_copy_is_a_new_rule(table):
    give(table, OTHERS[0].but(origin="wages"))
    Editor(table, 8, "copy_rule").choose(when_date="40").save()
    first, copy = rules_of(table)
    assert first == OTHERS[0].but(origin="wages")
    assert copy == OTHERS[0].but(number=copy.number, name="Copy of Ship", date=40)
