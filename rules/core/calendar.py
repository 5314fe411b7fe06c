"""In-world dates, in any calendar of named months. There are no leap days."""

from rules.core.value import Value


class Month(Value, frozen=True, array_like=True):
    name: str
    days: int


_NAMES = "January February March April May June July August September October November December"
COMMON_MONTHS = tuple(map(Month, _NAMES.split(), (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)))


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
        elapsed = (year or 0) * sum(m.days for m in months) + sum(m.days for m in months[:month])
        return cls(months, elapsed + day_of_month - 1 - day, shows_year=year is not None)

    def date(self, day: int) -> str:
        year, elapsed = divmod(self.offset + day, sum(month.days for month in self.months))
        for month in self.months:
            if elapsed < month.days:
                break
            elapsed -= month.days
        date = month.name if month.days == 1 else f"{elapsed + 1} {month.name}"
        return f"{date} {year}" if self.shows_year else date
