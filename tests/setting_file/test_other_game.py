from rules.core.abilities import Against, CheckKind
from rules.state.custom_rules import RuleCheck
from rules.state.party import Party
from tests.rules.custom.builders import OLD
from tests.setting_file.settings import file, loading, setting_of


def with_a_rule(roll, into=None):
    body = f"custom rules:\n  - name: Gas\n    when: at dawn\n    roll: {roll}\n"
    loaded = loading(file(body), into)
    return loaded.setting.ruleset.custom_rules[-1].roll, loaded.parts[-1].remark


def test_a_rule_of_5e_is_adapted_and_the_preview_says_so():
    roll, remark = with_a_rule("DC 15 Con save\n    rolled with: disadvantage", setting_of(OLD))
    assert roll == RuleCheck(CheckKind.versus(Against.DEATH), bonus=-2)
    assert remark == "It was written for another game, and is adapted to this one."


def test_an_old_school_rule_gets_a_dc_in_5e():
    roll, remark = with_a_rule("Save vs. Poison\n    modifier: −2")
    assert (roll, remark) == (RuleCheck(dc=12), "It names no DC, and so has 12.")


def test_a_files_preset_brings_its_starting_rules_and_takes_the_others_away():
    there = loading(file("preset: Old school"), setting_of(party=Party(()))).setting
    assert [rule.name for rule in there.ruleset.custom_rules] == ["Thirst", "Hunger"]
    back = loading(file("preset: Expedition"), setting_of(OLD, party=Party(()))).setting
    assert back.ruleset.custom_rules == ()
