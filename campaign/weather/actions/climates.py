"""Choosing the campaign's climate and season, and keeping its climates' tables."""

from collections.abc import Collection, Mapping
from itertools import chain

from campaign.models import Campaign
from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.state.climates import Climate, Season
from rules.state.custom_rules import CustomRule
from rules.state.ruleset import DiceClimate, Ruleset
from rules.survival import seasons
from rules.survival.climates import climates_in_use, climates_of
from rules.survival.stock_climates import STOCK_CLIMATES

AFTER_A_DELETION = STOCK_CLIMATES["temperate"]


def find_climate(ruleset: Ruleset, key: str) -> Climate:
    if climate := climates_of(ruleset).get(key):
        return climate
    raise Refused("That climate has been deleted.")


def find_season(climate: Climate, name: str) -> Season:
    if season := next((each for each in climate.seasons if each.name == name), None):
        return season
    raise Refused("That season has been renamed or deleted.")


def climate_named(ruleset: Ruleset, name: str) -> Climate | None:
    climates = climates_of(ruleset).values()
    return next((each for each in climates if each.name.casefold() == name.casefold()), None)


def new_key(campaign: Campaign, taken: Collection[str]) -> str:
    """One that nothing has had, as an undo can bring an old one back."""
    while (key := f"own_{campaign.take_number()}") in taken:
        pass
    return key


def choose_climate(campaign: Campaign, key: str) -> None:
    """Whoever chooses a climate means to roll on it, so the plan does."""
    ruleset = campaign.ruleset
    if find_climate(ruleset, key).key != ruleset.climate_key:
        campaign.ruleset = ruleset.but(climate_key=key)
        campaign.plan = campaign.plan.but(weather=None)


def choose_three_d20s(campaign: Campaign, climate: DiceClimate) -> None:
    campaign.ruleset = campaign.ruleset.but(climate_key="", climate=climate)


def name_season(campaign: Campaign, season: str) -> None:
    campaign.ruleset = campaign.ruleset.but(season=season)


def set_month_seasons(campaign: Campaign, by_month: Mapping[str, str]) -> None:
    ruleset = campaign.ruleset
    usual = seasons.month_seasons(ruleset.but(month_seasons=()))
    wanted = seasons.month_seasons(ruleset) | dict(by_month)
    unusual = ((month, wanted[month]) for month in usual if wanted[month] != usual[month])
    campaign.ruleset = ruleset.but(month_seasons=tuple(unusual))


def save_climate(campaign: Campaign, climate: Climate) -> str:
    """One without a key is new. Returns its key."""
    ruleset = campaign.ruleset
    namesake = climate_named(ruleset, climate.name)
    if namesake and namesake.key != climate.key:
        raise BadValue("name", f"There is already a climate named {namesake.name}.")
    if len(climate.seasons) > limits.SEASONS:
        raise Refused(f"A climate can have at most {limits.SEASONS} seasons.")
    key = climate.key or new_key(campaign, climates_of(ruleset))
    by_key = {each.key: each for each in (*ruleset.climates, climate.but(key=key))}
    if len(by_key.keys() - STOCK_CLIMATES.keys()) > limits.CLIMATES - len(STOCK_CLIMATES):
        raise Refused(f"A campaign can have at most {limits.CLIMATES} climates.")
    kept = (each for each in by_key.values() if each != STOCK_CLIMATES.get(each.key))
    campaign.ruleset = ruleset.but(climates=tuple(kept))
    return key


def copy_climate(campaign: Campaign, key: str, name: str) -> None:
    save_climate(campaign, find_climate(campaign.ruleset, key).but(key="", name=name))


def rename_climate(campaign: Campaign, key: str, name: str) -> None:
    save_climate(campaign, find_climate(campaign.ruleset, key).but(name=name))


def import_climate(campaign: Campaign, climate: Climate, *, is_chosen: bool) -> None:
    """It takes the place of any that has its name."""
    namesake = climate_named(campaign.ruleset, climate.name)
    key = save_climate(campaign, climate.but(key=namesake.key if namesake else ""))
    if is_chosen:
        choose_climate(campaign, key)


def reset_climate(campaign: Campaign, key: str) -> None:
    if key not in STOCK_CLIMATES:
        raise Refused("Only one of the five stock climates can be reset.")
    save_climate(campaign, STOCK_CLIMATES[key])


def delete_climate(campaign: Campaign, key: str) -> None:
    ruleset = campaign.ruleset
    if find_climate(ruleset, key).key in STOCK_CLIMATES:
        raise Refused("Only a climate that you added can be deleted.")
    campaign.ruleset = ruleset.but(
        climates=tuple(each for each in ruleset.climates if each.key != key),
        climate_key=AFTER_A_DELETION.key if ruleset.climate_key == key else ruleset.climate_key,
        regions=tuple(e.but(climate="") if e.climate == key else e for e in ruleset.regions),
    )


def save_season(campaign: Campaign, key: str, former_name: str, season: Season) -> None:
    """With no `former_name`, it is added."""
    climate = find_climate(campaign.ruleset, key)
    former = find_season(climate, former_name) if former_name else None
    if any(e != former and e.name.casefold() == season.name.casefold() for e in climate.seasons):
        raise BadValue("name", f"{climate.name} already has a season named {season.name}.")
    tables = [season if each == former else each for each in climate.seasons]
    save_climate(campaign, climate.but(seasons=tuple(tables if former else [*tables, season])))
    if former and former.name != season.name:
        if key == campaign.ruleset.climate_key:
            _rename_in_the_calendar(campaign, climate, former, season.name)
        if find_climate(campaign.ruleset, key) in climates_in_use(campaign.ruleset):
            _rename_in_rules(campaign, former.name, season.name)


def delete_season(campaign: Campaign, key: str, name: str) -> None:
    climate = find_climate(campaign.ruleset, key)
    season = find_season(climate, name)
    if len(climate.seasons) == 1:
        raise Refused("A climate needs at least one season.")
    save_climate(campaign, climate.but(seasons=tuple(e for e in climate.seasons if e != season)))


def _rename_in_the_calendar(
    campaign: Campaign, climate: Climate, former: Season, name: str
) -> None:
    """The months that had that table go on having it."""
    ruleset = campaign.ruleset
    months = seasons.month_seasons(ruleset).items()
    had_it = (month for month, e in months if seasons.matching_season(climate, e) == former)
    set_month_seasons(campaign, dict.fromkeys(had_it, name))
    if seasons.matching_season(climate, ruleset.season) == former:
        name_season(campaign, name)


def _rename_in_rules(campaign: Campaign, former: str, name: str) -> None:
    """They keep the former name too, while another climate has a season of that name."""
    ruleset = campaign.ruleset
    both = (former, name) if former in seasons.season_names(ruleset) else (name,)

    def renamed(rule: CustomRule) -> CustomRule:
        names = (both if e.casefold() == former.casefold() else (e,) for e in rule.only_if.seasons)
        distinct = tuple(dict.fromkeys(chain.from_iterable(names)))
        return rule.but(only_if=rule.only_if.but(seasons=distinct[: limits.SEASONS]))

    campaign.ruleset = ruleset.but(custom_rules=tuple(map(renamed, ruleset.custom_rules)))
