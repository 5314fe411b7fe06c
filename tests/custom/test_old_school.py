import pytest

from campaign.campaigns.actions.campaigns import choose_preset
from rules.core.abilities import MORALE, Against, CheckKind
from rules.core.dice import DiceSum
from rules.custom.ready_made import on_offer
from rules.state.custom_rules import Hurt, RuleCheck
from rules.state.ruleset import Preset
from tests.custom.writing import Editor, give, rules_of
from tests.factories import CampaignFactory, prepare
from tests.games import OF_5E
from tests.table import Table, text


@pytest.fixture
def campaign(gm):
    return CampaignFactory(gm=gm, old_school=True)


def test_thirst_and_hunger_come_and_go_with_the_preset(gm):
    table = Table(gm, CampaignFactory(gm=gm, members=(), stocked=False))
    prepare(table.campaign, choose_preset, Preset.OLD_SCHOOL)
    assert [(e.name, e.is_on) for e in rules_of(table)] == [("Thirst", True), ("Hunger", True)]
    prepare(table.campaign, choose_preset, Preset.OF_2024)
    assert rules_of(table) == ()
    assert "Thirst" not in text(table.get("custom_rules"))
    table.post("turn_on_ready_made", key="thirst")
    assert rules_of(table) == ()


def test_a_gm_writes_a_save_with_a_minus(table):
    editor = Editor(table).choose(roll_kind="Save against breath").add("roll", "bonus")
    assert editor.choose(roll_bonus=" −1").preview.startswith(
        "Each night, everyone makes a save against breath at −1 or takes 1d4 damage "
        "(rolled for each). Today: the chance to fail is 85% for Ash"
    )
    editor.save()
    rule = rules_of(table)[-1]
    assert rule.roll == RuleCheck(CheckKind.versus(Against.BREATH), bonus=-1)
    assert rule.on_failure == (Hurt(DiceSum(1, 4), for_each=True),)


def test_the_editor_says_when_nobody_has_morale(table):
    assert "Nobody that it asks has morale." in Editor(table).choose(roll_kind=MORALE.label).preview


def test_ready_made_rules_have_no_word_of_5e_and_are_saved_as_they_were(table):
    assert not OF_5E.search(text(table.get("custom_rules"), "main"))
    ready = (rule for each in on_offer(table.game.ruleset).values() for rule in each.rules)
    rules = tuple(rule.but(number=n) for n, rule in enumerate(ready, 20))
    give(table, *rules)
    assert not OF_5E.search(text(table.get("custom_rules"), "main"))
    for rule in rules:
        editor = Editor(table, rule.number)
        assert not OF_5E.search(text(editor.shown))
        assert editor.save().status_code == 204
    assert rules_of(table) == rules
