import pytest

from campaign.parsing.dice import read_formula
from campaign.parsing.text import Unreadable
from campaign.words.on_demand import formula
from rules.core.dice import DiceScope
from tests.rules.builders import Loaded


@pytest.mark.parametrize(
    ("typed", "read", "with_threes"),
    [
        ("3d6+2", "3d6 + 2", 11),
        (" 3 D 6 – 2 ", "3d6 − 2", 7),
        ("d%", "1d100", 3),
        ("/roll d00", "1d100", 3),
        ("d66", "1d6 × 10 + 1d6", 33),
        ("1d8+1d4-1", "1d8 + 1d4 − 1", 5),
        ("1d4 - 2d6", "1d4 − 2d6", -3),
        ("2d6 x 10", "2d6 × 10", 60),
        ("2d6*1,000gp", "2d6 × 1,000 gp", 6000),
        ("1d6×10+20", "1d6 × 10 + 20", 50),
        ("1d4+1 x 10", "(1d4 + 1) × 10", 40),
        ("(1d4 + 1d6) x 10 ft.", "(1d4 + 1d6) × 10 ft", 60),
        ("5 + d1000", "5 + 1d1000", 8),
    ],
)
def test_dice_are_read_as_people_type_them(typed, read, with_threes):
    dice = read_formula(typed)
    assert (formula(dice), read_formula(read)) == (read, dice)
    assert dice.roll(DiceScope(Loaded(on_demand=[3] * 3), 1, "")).total == with_threes


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        *((e, "Enter dice") for e in ("", "7", "d", "0d6", "2d6+", "2d6 3", "4d6kh3", "2d20 adv")),
        *((e, "at most 100 dice") for e in ("101d6", "60d6+60d4", "d1", "d0", "d1001")),
        ("d6 x 1000001", "at most 1,000,000"),
        ("+d6" * 11, "at most 10 parts"),
    ],
)
def test_what_is_no_dice_or_too_many_is_refused(typed, refusal):
    with pytest.raises(Unreadable, match=refusal):
        read_formula(typed)
