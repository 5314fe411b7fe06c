from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from campaign.parsing import amounts
from campaign.parsing.amounts import COUNT, FOOD, MINUTES, MONEY, ROUNDS, WATER, WEIGHT, read_amount
from campaign.parsing.text import Unreadable
from campaign.web.fields import AmountField, DiceField
from rules.core.dice import DiceSum


@pytest.mark.parametrize(
    ("typed", "measure", "amount"),
    [
        *((typed, WEIGHT, Fraction(1, 2)) for typed in ("1/2", "½", ".5", "0,5", "8 oz")),
        *((typed, WEIGHT, Fraction(3, 2)) for typed in ("1,5", "1½", "1 1/2", "1-1/2 lbs.")),
        *((typed, COUNT, 12) for typed in (" 12 ", "+12", "12.0", "１２", "\N{NBSP}12")),
        *((typed, COUNT, -7) for typed in ("-7", "− 7", "–7")),
        *((typed, WEIGHT, Fraction(1, 4)) for typed in ("2.50E-01", "2,5e-1 lb")),
        ("2E+00", COUNT, 2),
        ("1,200", COUNT, 1200),
        ("5 LB", FOOD, 40),
        ("1 gallon 2 pints", WATER, 10),
        ("12gp, 5sp", MONEY, 1250),
        ("1,250", MONEY, 125_000),
        ("1h 30m", MINUTES, 90),
        ("6 rounds", ROUNDS, 6),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, measure, amount):
    assert read_amount(typed, measure)[1] == amount


@pytest.mark.parametrize(
    "typed", ["lots", "1/0", "1e9", "nan", "--3", "5 gallons", "1 2", "1.2.3", "9" * 5000, "+"]
)
def test_what_cannot_be_read_gets_an_example(typed):
    with pytest.raises(Unreadable, match="Enter pounds, such as 5"):
        read_amount(typed, FOOD)


def test_an_ambiguous_comma_is_named():
    with pytest.raises(Unreadable, match=r"1,250 could mean 1250 or 1\.25"):
        read_amount("1,250", FOOD)


@given(st.text(max_size=12) | st.text("0123456789 ,./+-½lb", max_size=12))
def test_any_text_is_a_number_in_range_or_a_message(typed):
    try:
        amount = AmountField(FOOD, most=800).clean(typed)
    except ValidationError as error:
        amount = error.messages[0]
    assert amount in range(801) or amount.endswith(".")


@given(
    st.sampled_from([COUNT, FOOD, WATER, MONEY, MINUTES, ROUNDS, amounts.DISTANCE]),
    st.integers(0, 10**7),
)
def test_what_a_field_shows_reads_back_the_same(measure, amount):
    field = AmountField(measure, most=10**7)
    assert field.clean(field.prepare_value(amount)) == amount


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("2d6", DiceSum(2, 6)), ("D8 − 1", DiceSum(1, 8, -1)), ("5", DiceSum(bonus=5))],
)
def test_damage_is_dice_or_a_number(typed, dice):
    assert DiceField().clean(typed) == dice


@pytest.mark.parametrize("typed", ["1.250,5", "1 250,5", "1'250.5", "1,250.5"])
def test_thousands_as_each_country_writes_them(typed):
    assert read_amount(typed, MONEY)[1] == 125_050


def test_a_count_with_a_point_is_thousands_unless_it_could_be_whole():
    assert read_amount("1.200", COUNT)[1] == 1200
    with pytest.raises(Unreadable, match="could mean 2000 or 2"):
        read_amount("2.000", COUNT)


def test_coins_with_three_digits_after_a_point_are_asked_about():
    with pytest.raises(Unreadable, match=r"1\.250 could mean 1250 or 1\.25"):
        read_amount("1.250", MONEY)
    assert read_amount("1.25", MONEY)[1] == 125
