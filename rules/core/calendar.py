"""In-world dates, in any calendar of named months."""

from typing import Annotated

from msgspec import Meta

from rules.core.value import Value


class Month(Value, frozen=True, array_like=True):
    """It has one more day in each year that `leap_every` divides. A leap festival has no others."""

    name: str
    days: Annotated[int, Meta(ge=0)]
    leap_every: Annotated[int, Meta(ge=0)] = 0

    @property
    def most_days(self) -> int:
        return self.days + 1 if self.leap_every else self.days

    def days_in(self, year: int | None) -> int:
        """Where years are not counted, none is a leap year."""
        is_leap = self.leap_every and year is not None and year % self.leap_every == 0
        return self.most_days if is_leap else self.days

    def days_before(self, year: int) -> int:
        """How many of its days have passed from the start of year 0 to the start of that one."""
        leap_days = (year - 1) // self.leap_every + 1 if self.leap_every else 0
        return year * self.days + leap_days


COMMON_MONTHS = (
    Month("January", 31),
    Month("February", 28, leap_every=4),
    Month("March", 31),
    Month("April", 30),
    Month("May", 31),
    Month("June", 30),
    Month("July", 31),
    Month("August", 31),
    Month("September", 30),
    Month("October", 31),
    Month("November", 30),
    Month("December", 31),
)


class Calendar(Value, frozen=True):
    """`offset` is the count of days from the start of year 0 to the campaign's day 0."""

    months: tuple[Month, ...]
    offset: int
    shows_year: bool = True

    @classmethod
    def anchored(
        cls, months: tuple[Month, ...], day: int, date: tuple[int | None, int, int]
    ) -> "Calendar":
        """The calendar in which `day` falls on `date`: a year, a month's index and its day."""
        year, month, day_of_month = date
        elapsed = _start_of(year or 0, months) + sum(m.days_in(year) for m in months[:month])
        return cls(months, elapsed + day_of_month - 1 - day, shows_year=year is not None)

    def date(self, day: int) -> str:
        year, month, day_of_month = self._parts(day)
        date = month.name if month.most_days == 1 else f"{day_of_month} {month.name}"
        return date if year is None else f"{date} {year}"

    def month(self, day: int) -> Month:
        return self._parts(day)[1]

    def _parts(self, day: int) -> tuple[int | None, Month, int]:
        year, elapsed = self._year_and_days_into_it(self.offset + day)
        for month in self.months:
            if elapsed < month.days_in(year):
                break
            elapsed -= month.days_in(year)
        return year, month, elapsed + 1

    def _year_and_days_into_it(self, elapsed: int) -> tuple[int | None, int]:
        usual_year = sum(month.days for month in self.months)
        if not self.shows_year:
            return None, elapsed % usual_year
        mean_year = usual_year + sum(1 / m.leap_every for m in self.months if m.leap_every)
        year = int(elapsed // mean_year) + 1
        while _start_of(year, self.months) > elapsed:
            year -= 1
        return year, elapsed - _start_of(year, self.months)


def _start_of(year: int, months: tuple[Month, ...]) -> int:
    return sum(month.days_before(year) for month in months)
