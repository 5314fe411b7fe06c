from datetime import date, timedelta

import msgspec
import pytest
from django.core.exceptions import ValidationError

from campaign.parsing.dates import read_calendar, read_months, write_months
from rules.core.calendar import COMMON_MONTHS, Calendar

FESTIVALS = "Mirtul 30, Midsummer 1, Shieldmeet every 4 years, Frost 28 (29 every 3 years)"


def dates(typed, months="", days=1):
    calendar = read_calendar(typed, read_months(months), 1)
    return [calendar.date(day) for day in range(1, days + 1)]


def test_the_common_calendar_agrees_with_pythons_for_seven_years():
    days = [date(1492, 2, 29) + timedelta(n) for n in range(7 * 366)]
    assert dates("29 February 1492", days=len(days)) == [f"{e.day} {e:%B %Y}" for e in days]


def test_a_leap_festival_comes_only_in_its_years():
    assert dates("Midsummer 1492", FESTIVALS, 3)[1:] == ["Shieldmeet 1492", "1 Frost 1492"]
    assert dates("Midsummer 1493", FESTIVALS, 2)[1:] == ["1 Frost 1493"]


def test_every_date_that_is_shown_reads_back_as_the_same_calendar():
    months = read_months(FESTIVALS)
    calendar = read_calendar("1 Mirtul 0", months, 1)
    for day in range(1, 800):
        assert read_calendar(calendar.date(day), months, day) == calendar
    assert write_months(months) == FESTIVALS


def test_without_a_year_there_are_no_leap_days():
    assert dates("28 February", days=367)[1::365] == ["1 March", "1 March"]


def test_a_calendar_stored_without_leap_days_keeps_its_dates():
    months = [[month.name, month.days] for month in COMMON_MONTHS]
    calendar = msgspec.convert({"months": months, "offset": 1492 * 365 + 57}, Calendar)
    assert [calendar.date(day) for day in (1, 2)] == ["28 February 1492", "1 March 1492"]
    saved_again = read_months(write_months(calendar.months))
    assert read_calendar(calendar.date(1), saved_again, 1) == calendar
    with pytest.raises(ValidationError, match=r"February 28 \(29 every 4 years\)"):
        read_calendar("29 February 1492", saved_again, 1)


@pytest.mark.parametrize(
    "typed", ["12 Mirtul 1492", "Mirtul 12, 1492", "1492 Mirtul 12", "1492 DR, 12th of Mirtul"]
)
def test_the_year_may_come_first(typed):
    assert dates(typed, FESTIVALS) == ["12 Mirtul 1492"]


@pytest.mark.parametrize(
    "typed", ["Feast every 4 years", "Feast 1 (every 4th year)", "Feast 1 day Every 4 Years"]
)
def test_a_leap_festival_as_people_write_it(typed):
    assert write_months(read_months(f"Thaw, {typed}")) == "Thaw 30, Feast every 4 years"


@pytest.mark.parametrize(
    ("typed", "months", "message"),
    [
        ("29 February 1493", "", "a year that divides by 4"),
        ("29 February", "", "a year that divides by 4"),
        ("Shieldmeet 1493", FESTIVALS, "a year that divides by 4"),
        ("31 Mirtul 1492", FESTIVALS, "Mirtul has 30 days"),
        ("31 April 12", "", "April has 30 days"),
        ("Mirtul 1492", FESTIVALS, "Give a day"),
        ("1 Thaw", "Thaw, Feast every fourth year", "as a number"),
        ("1 Thaw", "Thaw 30 every 4 years", "adds one day"),
        ("Feast 4", "Feast every 4 years", "comes every year"),
    ],
)
def test_a_date_that_cannot_be_is_explained(typed, months, message):
    with pytest.raises(ValidationError, match=message):
        dates(typed, months)
