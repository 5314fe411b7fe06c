from fractions import Fraction
from itertools import product

import msgspec
import pytest

from campaign.words import checks
from rules.core.abilities import CONSTITUTION_SAVE, PERCEPTION, SURVIVAL
from rules.core.checks import Edge
from rules.core.dice import BonusDice, DiceScope, Face, Purpose, SeededDice
from rules.core.rolls import Roll, roll_checks
from rules.core.units import MILE
from rules.day.forecast.journey import Journey, play
from rules.state.effects import Effect
from rules.systems.fifth.checks import check_for
from tests.rules.builders import ASH, RULES, Loaded, bare, changed, plan, stocked

GUIDANCE = Effect("Guidance", dice=BonusDice(1, 4))
BANE = Effect("Bane", dice=BonusDice(-1, 4))


def check_under(*effects, kind=SURVIVAL, dc=15):
    party = changed(bare(), ASH, effects=effects)
    return check_for(party, party.character(ASH), Purpose.CALLED, kind, dc, RULES)


def roll(check, dice):
    return roll_checks([check], DiceScope(dice, 1, "check 1"))[0]


def test_an_effects_dice_are_rolled_and_explained():
    static = Effect("Static", edge=Edge.ADVANTAGE, bonus=1, dice=BonusDice(-2, 6))
    made = roll(check_under(GUIDANCE, static), Loaded(called=[7, 12, 3, 2, 5]))
    assert checks.rolled(made, "tracks").text == (
        "Ash tracks: 7 and 12 + 5 + 3 (Guidance, 1d4) − 2 − 5 + 1 (Static, 2d6) = 14 "
        "against DC 15, a failure. Advantage: Static."
    )


def test_dice_on_checks_leave_saves_alone():
    assert roll(check_under(GUIDANCE, kind=CONSTITUTION_SAVE), Loaded()).total == 20


def test_bonus_dice_have_keys_of_their_own_and_move_no_other():
    plain, guided = (roll(check_under(*e), SeededDice(b"seed")) for e in ((), (GUIDANCE, BANE)))
    assert guided.faces == plain.faces
    assert [face.key for face in guided.bonus_faces] == [
        "1/check 1/called/1/3/d4",
        "1/check 1/called/1/4/d4",
    ]


def test_lucky_rerolls_only_a_d20():
    lucky = check_under(GUIDANCE).but(lucky=True)
    assert roll(lucky, Loaded(called=[9, 1])).total == 9 + 5 + 1
    assert roll(lucky, Loaded(called=[1, 2, 11])).total == 11 + 5 + 2


@pytest.mark.parametrize("edge", Edge)
@pytest.mark.parametrize(("dc", "least_face"), [(8, 1), (16, 10), (26, 1)])
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(edge, dc, least_face):
    curse = Effect("Curse", edge=edge, dice=BonusDice(-1, 2))
    check = check_under(GUIDANCE, curse, dc=dc).but(least_face=least_face)
    sides = [20] * (2 if edge else 1) + [4, 2]
    falls = list(product(*([Face("", n, value + 1) for value in range(n)] for n in sides)))
    passes = sum(Roll(check, faces[:-2], bonus_faces=faces[-2:]).passed for faces in falls)
    assert check.chance == Fraction(passes, len(falls))


def test_the_plan_names_the_dice():
    foreseen = checks.foreseen(check_under(BANE))
    assert foreseen == "Ash rolls d20 + 5 − 1d4 (Bane) against DC 15."


def test_an_effect_with_dice_and_a_flat_part_is_named_once():
    check = check_under(Effect("Hex", bonus=1, dice=BonusDice(-2, 4)), GUIDANCE, kind=PERCEPTION)
    assert "d20 + 3 − 2d4 + 1 (Hex) + 1d4 (Guidance) against" in checks.foreseen(check)
    assert "10 + 3 − 5 + 1 (Hex, on average) + 2 (Guidance, on average) = 11" in checks.passive(
        check
    )


def test_like_dice_are_asked_for_together():
    check = check_under(GUIDANCE, Effect("Hex", dice=BonusDice(-2, 4)), BANE)
    assert checks.plus_single_dice(check.bonus_dice) == " + 1d4 − 3d4"


@pytest.mark.parametrize("stored", [{"count": 10**9, "sides": 4}, {"count": 1, "sides": 0}])
def test_dice_that_no_effect_can_have_are_not_read_from_a_file(stored):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"name": "Omen", "dice": stored}, Effect)


def test_a_passive_score_takes_the_dice_as_their_average():
    assert check_under(GUIDANCE, kind=PERCEPTION).passive == 15
    assert checks.passive(check_under(BANE, kind=PERCEPTION)) == (
        "Ash’s passive Perception is 10 + 3 − 2 (Bane, on average) = 11."
    )


def test_a_negative_total_has_a_true_minus():
    doomed = check_under(Effect("Doom", bonus=-20), kind=PERCEPTION)
    assert "= −16 against" in checks.rolled(roll(doomed, Loaded(called=[1])), "looks").text
    assert checks.passive(doomed).endswith("= −7.")


def test_a_forecast_rolls_the_dice():
    """Ash's + 5 and four more dice cannot miss DC 10, so no hour is lost."""

    def distances(*effects):
        party = changed(stocked(), ASH, effects=effects)
        journey = Journey.planned(party, plan(terrain="hills"), RULES, None, 1)
        return {play(journey, SeededDice(bytes([seed]))).feet for seed in range(40)}

    assert distances(Effect("Guide", dice=BonusDice(4, 4))) == {24 * MILE} < distances()
