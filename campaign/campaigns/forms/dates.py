"""Reading an in-world date, and the months of a calendar."""

import re

from django.core.exceptions import ValidationError

from rules.core.calendar import COMMON_MONTHS, Calendar, Month
from rules.core.units import listed

MOST_MONTHS = 100
_MONTH = re.compile(r"(?P<name>[^0-9]*[^0-9\s:(])[\s:(]*(?P<days>[0-9]{1,3})?(?: ?days?)?\)?")
_ISO = re.compile(r"([0-9]{1,6})-([0-9]{1,2})-([0-9]{1,3})")


def read_months(typed: str) -> tuple[Month, ...]:
    """Such as "Thaw 30, Seedtime 30, Midsummer 1". A month without a number has 30 days."""
    months = []
    for part in filter(None, map(str.strip, re.split(r"[,;\n]", typed))):
        match = _MONTH.fullmatch(part) if len(part) < 60 else None
        if not match or not int(match["days"] or 1):
            raise ValidationError(f"“{part[:60]}” is not a name and its days, such as Thaw 30.")
        months.append(Month(match["name"], int(match["days"] or 30)))
    if len(months) > MOST_MONTHS:
        raise ValidationError(f"A calendar can have at most {MOST_MONTHS} months.")
    return tuple(months) or COMMON_MONTHS


def write_months(months: tuple[Month, ...]) -> str:
    return "" if months == COMMON_MONTHS else ", ".join(f"{m.name} {m.days}" for m in months)


def read_calendar(typed: str, months: tuple[Month, ...], day: int) -> Calendar | None:
    """The calendar in which `day` falls on the typed date. The year may be left out."""
    if not typed:
        return None
    if iso := _ISO.fullmatch(typed):
        year, month, day_of_month = int(iso[1]), int(iso[2]) - 1, int(iso[3])
        if not 0 <= month < len(months):
            raise ValidationError(f"The calendar has {len(months)} months.")
        return _anchored(months, day, year, month, day_of_month)
    month = _month_in(typed, months)
    numbers: list[int | None] = [int(n) for n in re.findall(r"[0-9]{1,6}", typed)]
    if months[month].days == 1 and numbers[:1] != [1]:
        numbers.insert(0, 1)
    if not 1 <= len(numbers) <= 2:
        raise ValidationError(f"Give a day and, if you like, a year: 1 {months[month].name} 1492.")
    return _anchored(months, day, (*numbers, None)[1], month, numbers[0] or 0)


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
    if not 1 <= day_of_month <= months[month].days:
        raise ValidationError(f"{months[month].name} has {months[month].days} days.")
    return Calendar.anchored(months, day, (year, month, day_of_month))
