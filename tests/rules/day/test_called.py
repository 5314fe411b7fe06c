import pytest

from rules.core.abilities import PERCEPTION, Ability, CheckKind
from rules.core.checks import Edge
from rules.core.dice import DiceSum, SeededDice
from rules.day.called import CalledCheck, call_check, called_checks
from rules.party import health
from rules.state.choices import Role
from rules.state.effects import Effect, EffectScope
from tests.rules.builders import ASH, BRYN, CORA, RULES, Loaded, bare, changed, plan

EVERYONE = (ASH, BRYN, CORA)
DEX_SAVE = CheckKind(Ability.DEXTERITY, save=True)
RAPIDS = CalledCheck(EVERYONE, DEX_SAVE, 12, damage=DiceSum(2, 6, 1), exhaustion=1)


def harm(call, faces):
    party = call_check(bare(), call, plan(), RULES, Loaded(called=faces, damage=[2, 3])).party
    return [(each.max_hp - each.hp, each.exhaustion) for each in party.characters]


def test_each_who_fails_takes_the_harm():
    assert harm(RAPIDS, [12, 11, 1]) == [(0, 0), (6, 1), (6, 1)]


@pytest.mark.parametrize(("faces", "each"), [([12, 12, 1], (0, 0)), ([12, 11, 1], (6, 1))])
def test_a_group_passes_or_suffers_together(faces, each):
    assert harm(RAPIDS.but(group=True), faces) == [each] * 3


def test_a_second_check_on_one_day_has_dice_of_its_own():
    first = call_check(bare(), RAPIDS, plan(), RULES, SeededDice(b"seed"))
    second = call_check(first.party, RAPIDS, plan(), RULES, SeededDice(b"seed"))
    assert first.events[0].rolls[0].kept.key != second.events[0].rolls[0].kept.key


@pytest.mark.parametrize(
    ("scope", "on_check", "on_save"),
    [(EffectScope.CHECKS, -2, 0), (EffectScope.SAVES, 0, -2), (EffectScope.BOTH, -2, -2)],
)
def test_an_effect_reaches_only_its_scope(scope, on_check, on_save):
    party = health.add_effect(bare(), (ASH,), Effect("Fever", scope, bonus=-2)).party
    calls = (CalledCheck((ASH,), kind, 10) for kind in (CheckKind(Ability.DEXTERITY), DEX_SAVE))
    assert [called_checks(party, call, plan(), RULES)[0].total_bonus for call in calls] == [
        on_check,
        on_save,
    ]


def test_two_sentries_roll_perception_with_advantage_which_exhaustion_cancels():
    watchful = plan(roles={ASH: Role.NAVIGATOR})
    party = changed(bare(), CORA, exhaustion=1)
    checks = called_checks(party, CalledCheck(EVERYONE, PERCEPTION, 15), watchful, RULES)
    assert [check.edge for check in checks] == [Edge.NONE, Edge.ADVANTAGE, Edge.NONE]
