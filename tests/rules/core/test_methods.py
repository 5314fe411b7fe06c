"""Each way of reading a check's dice, held against every fall of them."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.abilities import CONSTITUTION_SAVE
from rules.core.checks import Cause, Check, Method, Reason
from rules.core.dice import BonusDice, DiceScope, Face, Purpose, SeededDice
from rules.core.errors import BadValue
from rules.core.rolls import Roll, roll_checks
from rules.core.value import Who
from rules.state.own_dice import OwnDice, WaitingForDice

ASH = Who(1, "Ash")
bonus_dice = st.none() | st.builds(BonusDice, st.sampled_from([-2, -1, 1]), st.just(4))


def check_of(method, figure, bonus=0, dice=None):
    reasons = (Reason(Cause.NAMED, bonus=bonus, dice=dice),)
    return Check(ASH, Purpose.CALLED, CONSTITUTION_SAVE, 0, figure, reasons, method=method)


def every_roll(check):
    sides = [check.method.sides] * check.count + [die.sides for die in check.bonus_dice]
    for values in product(*(range(1, each + 1) for each in sides)):
        faces = tuple(Face("", *pair) for pair in zip(sides, values, strict=True))
        yield Roll(check, faces[: check.count], bonus_faces=faces[check.count :])


def rolled(check, answers):
    dice = OwnDice([ASH.number], answers, SeededDice(b""))
    return roll_checks([check], DiceScope(dice, 1, "check 1"))[0]


def pending(check):
    with pytest.raises(WaitingForDice) as waiting:
        rolled(check, {})
    return waiting.value.pending_rolls[0]


@pytest.mark.parametrize("method", Method)
@given(st.integers(0, 21), st.integers(-6, 6), bonus_dice)
def test_the_chance_is_the_share_of_its_rolls_that_pass(method, figure, bonus, dice):
    check = check_of(method, figure, bonus, dice)
    results = [roll.passed for roll in every_roll(check)]
    assert check.chance == Fraction(sum(results), len(results))


@pytest.mark.parametrize(
    ("method", "figure", "bonus", "chance"),
    [
        (Method.ABILITY, 12, -2, Fraction(10, 20)),
        (Method.ABILITY, 18, 4, Fraction(19, 20)),
        (Method.ABILITY, 3, -4, Fraction(1, 20)),
        (Method.SAVE, 14, -2, Fraction(5, 20)),
        (Method.MORALE, 7, 1, Fraction(26, 36)),
        (Method.CHANCE, 2, 1, Fraction(3, 6)),
        (Method.RISK, 2, 0, Fraction(4, 6)),
    ],
)
def test_a_plus_always_helps_and_an_ability_check_is_never_sure(method, figure, bonus, chance):
    assert check_of(method, figure, bonus).chance == chance


@pytest.mark.parametrize("method", Method)
@given(st.integers(-6, 6), bonus_dice)
def test_just_the_totals_that_can_be_rolled_can_be_typed(method, bonus, dice):
    check = check_of(method, 9, bonus, dice)
    asked, totals = pending(check), {roll.total for roll in every_roll(check)}
    for total in totals:
        assert rolled(check, dict.fromkeys(asked.keys) | asked.as_total(total)).total == total
    for total in (min(totals) - 1, max(totals) + 1):
        with pytest.raises(BadValue, match="comes to between"):
            asked.as_total(total)
