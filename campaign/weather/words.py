"""Climates and seasons in words."""

from itertools import groupby

from rules.core.checks import D20
from rules.core.units import listed
from rules.state.climates import Climate, Season
from rules.state.ruleset import DiceClimate, Ruleset
from rules.survival import seasons
from rules.survival.climates import climate_in
from rules.survival.mismatches import Mismatch, WrongGround
from rules.survival.weather import LIGHT_FROM

THREE_D20S = {
    DiceClimate.COLD: "Three d20s, never hot",
    DiceClimate.TEMPERATE: "Three d20s, sometimes hot",
    DiceClimate.SCORCHING: "Three d20s, mostly hot",
}


def campaign_climate(ruleset: Ruleset) -> str:
    climate = climate_in("", ruleset)
    return climate.name if climate else THREE_D20S[ruleset.climate]


def months_of(season: Season, climate: Climate, ruleset: Ruleset) -> str:
    """Such as "December to February". With no calendar, nothing."""
    by_month = seasons.month_seasons(ruleset)
    has_it = {month: seasons.season_of(climate, e) == season for month, e in by_month.items()}
    runs = [list(months) for has, months in groupby(has_it, has_it.__getitem__) if has]
    if not runs:
        return "no month" if by_month else ""
    if all(has_it.values()):
        return "every month"
    first, *_, last = has_it
    if has_it[first] and has_it[last]:
        runs = [*runs[1:-1], runs[-1] + runs[0]]
    return listed(f"{run[0]} to {run[-1]}" if run[1:] else run[0] for run in runs)


def climate_taken(climate: Climate, day: int, ruleset: Ruleset) -> str:
    season = seasons.season_of(climate, seasons.campaign_season(day, ruleset)).name
    until = "" if ruleset.calendar else " until you name another season, under Weather in Settings"
    return f"The {climate.name} climate applies from the next roll. It is {season}{until}."


def mismatch(found: Mismatch) -> str:
    if isinstance(found, WrongGround):
        if found.is_under_sail:
            return f"Three d20s leave a ship becalmed on {(LIGHT_FROM - 1) / D20:.0%} of days."
        sky = f"the {found.climate.name} climate" if found.climate else "three d20s"
        return f"The terrain is {found.terrain.name.lower()}, but the weather is rolled on {sky}."
    return (
        f"The {found.climate.name} climate has no {found.season} season, so its "
        f"{found.climate.seasons[0].name} table is rolled on."
    )
