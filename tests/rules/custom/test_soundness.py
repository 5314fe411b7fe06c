import pytest

from rules.core.abilities import Ability, CheckKind, Skill
from rules.core.dice import DiceSum
from rules.core.errors import BadValue
from rules.custom.soundness import require_sound
from rules.state.custom_rules import (
    Basis,
    Chance,
    Change,
    ChangeStores,
    Conditions,
    CustomRule,
    EndEffects,
    Exhaust,
    Hurt,
    RuleCheck,
    StartEffect,
    Stuff,
    Unless,
)
from rules.state.effects import Effect

RULE = CustomRule(1, "Cold", roll=RuleCheck(dc=40), on_failure=(Exhaust(6),) * 6)
RAIN = ChangeStores(Change.GAIN, Stuff.WATER, DiceSum(bonus=2), 8)


@pytest.mark.parametrize(
    ("field", "value", "refusal"),
    [
        ("name", " ", "cannot be blank"),
        ("name", "x" * 81, "at most 80 characters"),
        ("name", "Cold\n", "one line"),
        ("every", 0, "from 1 to 3,650"),
        ("date", 10**7, "from 1 to 1,000,000"),
        ("only_if", Conditions(tags=tuple("abcdefghijklm")), "at most 12 tags"),
        ("only_if", Conditions(days_without_food=-1), "from 0 to 1,000"),
        ("unless", Unless(has=("Net",)), "lower case"),
        ("roll", RuleCheck(dc=41), "A DC must be from 1 to 40"),
        ("roll", RuleCheck(CheckKind(Ability.WISDOM, Skill.STEALTH)), "check of Dexterity"),
        ("roll", Chance(7), "A chance in 6 must be from 1 to 6"),
        ("on_failure", (Exhaust(),) * 7, "at most 6 results"),
        ("on_failure", (Hurt(DiceSum(101)),), "number of dice"),
        ("on_failure", (Hurt(DiceSum(1, 0)),), "sides"),
        ("on_failure", (StartEffect(Effect("Fever", last_day=3)),), "no last day"),
        ("on_success", (EndEffects(()),), "cannot be blank"),
        ("on_success", (RAIN.but(unit=0),), "from 1 to 100,000"),
        ("on_success", (RAIN.but(stuff=Stuff.GEAR),), "name or tag cannot be blank"),
        ("on_success", (RAIN.but(basis=Basis.EACH_UNIT),), "A tag cannot be blank"),
    ],
)
def test_a_rule_is_refused_by_the_part_that_is_out_of_bounds(field, value, refusal):
    require_sound(RULE)
    with pytest.raises(BadValue, match=refusal) as raised:
        require_sound(RULE.but(**{field: value}))
    assert raised.value.field == field


def test_only_a_roll_can_succeed():
    with pytest.raises(BadValue, match="no roll"):
        require_sound(RULE.but(roll=None, on_success=(RAIN,)))
