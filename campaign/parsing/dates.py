"""Reading an in-world date, and the months of a calendar."""

import re

from django.core.exceptions import ValidationError

from rules.core.calendar import COMMON_MONTHS, Calendar, Month
from rules.core.units import counted, listed

MOST_MONTHS = 100
_MONTH = re.compile(
    r"""(?P<name>[^0-9]*?[^0-9\s:(]) [\s:(]* (?P<days>[0-9]{1,3})? (?:\s?days?)?
    (?: [\s(]+ (?:(?:or\s)?(?P<leap_days>[0-9]{1,4})\s)?
        every\s(?P<every>[1-9][0-9]{0,2})(?:st|nd|rd|th)?\syears? )? \)?""",
    re.VERBOSE | re.IGNORECASE,
)
_IN_WORDS = re.compile(r"\bevery\b.*\byears?\b", re.IGNORECASE)
_ISO = re.compile(r"([0-9]{1,6})-([0-9]{1,2})-([0-9]{1,3})")
_NUMBER = re.compile(r"[0-9]{1,6}")


def read_months(typed: str) -> tuple[Month, ...]:
    """Such as "Thaw 30, Seedtime 30, Midsummer 1". A month without a number has 30 days."""
    parts = filter(None, map(str.strip, re.split(r"[,;\n]", typed)))
    months = tuple(map(_read_month, parts))
    if len(months) > MOST_MONTHS:
        raise ValidationError(f"A calendar can have at most {MOST_MONTHS} months.")
    if months and not any(month.days for month in months):
        raise ValidationError("A calendar needs a month that comes every year.")
    return months or COMMON_MONTHS


def _read_month(typed: str) -> Month:
    match = _MONTH.fullmatch(typed) if len(typed) < 80 else None
    if not match or not int(match["days"] or 1):
        raise ValidationError(f"“{typed[:60]}” is not a name and its days, such as Thaw 30.")
    if not match["days"] and _IN_WORDS.search(match["name"]):
        raise ValidationError("Give the years as a number, like “Leapfeast every 4 years”.")
    if not match["every"]:
        return Month(match["name"], int(match["days"] or 30))
    if match["leap_days"]:
        days, leap_days = int(match["days"] or 0), int(match["leap_days"])
    else:
        days, leap_days = 0, int(match["days"] or 1)
    if leap_days != days + 1:
        raise ValidationError(
            f"A leap year adds one day to {match['name']}: write it like “Thaw 30 (31 every 4 "
            "years)” or “Leapfeast every 4 years”."
        )
    return Month(match["name"], days, int(match["every"]))


def write_months(months: tuple[Month, ...]) -> str:
    return "" if months == COMMON_MONTHS else ", ".join(map(_written, months))


def _written(month: Month) -> str:
    if not month.leap_every:
        return f"{month.name} {month.days}"
    if not month.days:
        return f"{month.name} every {month.leap_every} years"
    return f"{month.name} {month.days} ({month.most_days} every {month.leap_every} years)"


def read_calendar(typed: str, months: tuple[Month, ...], day: int) -> Calendar | None:
    """The calendar in which `day` falls on the typed date. The year may be left out."""
    if not typed:
        return None
    if iso := _ISO.fullmatch(typed):
        month = int(iso[2]) - 1
        if not 0 <= month < len(months):
            raise ValidationError(f"The calendar has {len(months)} months.")
        return _anchored(months, day, int(iso[1]), month, int(iso[3]))
    month = _month_in(typed, months)
    day_of_month, year = _day_and_year(typed, months[month])
    return _anchored(months, day, year, month, day_of_month)


def _day_and_year(typed: str, month: Month) -> tuple[int, int | None]:
    """The day comes first, unless only the second number can be one."""
    numbers = [int(each) for each in _NUMBER.findall(typed)]
    if month.most_days == 1 and len(numbers) < 2 and not re.match(r"1(?![0-9])", typed):
        numbers.insert(0, 1)
    # Up to 99, it is more likely a mistyped day than a year.
    most = max(month.most_days, 99)
    match numbers:
        case [day] if day <= most:
            return day, None
        case [year, day] if day <= most < year:
            return day, year
        case [day, year]:
            return day, year
    raise ValidationError(f"Give a day and, if you like, a year: 1 {month.name} 1492.")


def _month_in(typed: str, months: tuple[Month, ...]) -> int:
    text = typed.casefold()
    names = [month.name.casefold() for month in months]
    if named := [name for name in names if name in text]:
        return names.index(max(named, key=len))
    begun = [n for n in names for word in re.findall(r"[^\W\d]{3,}", text) if n.startswith(word)]
    if len(begun) == 1:
        return names.index(begun[0])
    raise ValidationError(
        f"Name the month, such as {listed((month.name for month in months[:2]), 'or')}. "
        "For a calendar of your own, list its months."
    )


def _anchored(
    months: tuple[Month, ...], day: int, year: int | None, month: int, day_of_month: int
) -> Calendar:
    if not 1 <= day_of_month <= months[month].days_in(year):
        raise ValidationError(_why_not(months[month], day_of_month))
    return Calendar.anchored(months, day, (year, month, day_of_month))


def _why_not(month: Month, day: int) -> str:
    if month.leap_every and day == month.most_days:
        return f"That is a leap day, so give a year that divides by {month.leap_every}."
    if day == month.days + 1 and month.name == "February":
        return (
            f"{month.name} has {counted(month.days, 'day')}. For a leap day, list it among the "
            f"months as “{_written(month.but(leap_every=4))}”."
        )
    return f"{month.name} has {counted(month.days or 1, 'day')}."
