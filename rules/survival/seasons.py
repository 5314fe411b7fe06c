"""The seasons that a campaign has, and which of them it is."""

from rules.core.calendar import Calendar, Month
from rules.state.climates import Climate, Season
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.survival.climates import climate_in, climates_in_use

USUAL_SEASONS = ("spring", "summer", "autumn", "winter")
_BY_TWELFTH = ("winter",) * 2 + ("spring",) * 3 + ("summer",) * 3 + ("autumn",) * 3 + ("winter",)
# What serves in a climate that has no season of that name.
_STAND_INS = {
    "spring": ("dry",),
    "summer": ("wet",),
    "autumn": ("fall", "wet"),
    "fall": ("autumn", "wet"),
    "winter": ("dry",),
    "wet": ("summer",),
    "dry": ("winter",),
}


def season_now(party: Party, ruleset: Ruleset) -> str:
    """Its name where the party is, or nothing if the campaign keeps no seasons."""
    name = campaign_season(party.day, ruleset)
    climate = climate_in(party.today.region, ruleset)
    return season_of(climate, name).name if climate else name


def season_names(ruleset: Ruleset) -> list[str]:
    """All that `season_now` can give in this campaign."""
    names = []
    for climate in climates_in_use(ruleset):
        if climate:
            names += [season.name for season in climate.seasons]
        elif ruleset.calendar:
            names += month_seasons(ruleset).values()
        elif ruleset.season:
            names += [*USUAL_SEASONS, ruleset.season]
    return list(dict.fromkeys(names))


def campaign_season(day: int, ruleset: Ruleset) -> str:
    """That of the day's month or, with no calendar, the one that the GM has named, if any."""
    if ruleset.calendar is None:
        return ruleset.season
    return _month_season(ruleset.calendar.month(day), ruleset.calendar, ruleset)


def month_seasons(ruleset: Ruleset) -> dict[str, str]:
    """By the month's name."""
    if (calendar := ruleset.calendar) is None:
        return {}
    return {month.name: _month_season(month, calendar, ruleset) for month in calendar.months}


def season_of(climate: Climate, name: str) -> Season:
    """The one that matches, or else its first."""
    return matching_season(climate, name) or climate.seasons[0]


def matching_season(climate: Climate, name: str) -> Season | None:
    """The climate's season of that name, or its stand-in."""
    seasons = {season.name.casefold(): season for season in climate.seasons}
    wanted = (name.casefold(), *_STAND_INS.get(name.casefold(), ()))
    return next((seasons[each] for each in wanted if each in seasons), None)


def usual_season(month: Month, calendar: Calendar) -> str:
    """By where the month's middle falls, in a year that starts in midwinter."""
    days = [each.days for each in calendar.months]
    middle = sum(days[: calendar.months.index(month)]) + month.days // 2
    return _BY_TWELFTH[middle * len(_BY_TWELFTH) // sum(days) % len(_BY_TWELFTH)]


def _month_season(month: Month, calendar: Calendar, ruleset: Ruleset) -> str:
    return dict(ruleset.month_seasons).get(month.name) or usual_season(month, calendar)
