"""The climates that a campaign has, and which of them a place is under."""

from rules.state.climates import Climate
from rules.state.ruleset import Ruleset
from rules.survival.stock_climates import STOCK_CLIMATES


def climates_of(ruleset: Ruleset) -> dict[str, Climate]:
    """By key: the stock ones, as the GM has edited them, and then the GM's own."""
    return STOCK_CLIMATES | {each.key: each for each in ruleset.climates}


def climate_in(region_key: str, ruleset: Ruleset) -> Climate | None:
    """The region's, or else the campaign's. None is the three d20s."""
    region = ruleset.region(region_key)
    key = (region and region.climate) or ruleset.climate_key
    return climates_of(ruleset).get(key) if key else None


def climates_in_use(ruleset: Ruleset) -> list[Climate | None]:
    """The campaign's, and then those of its regions."""
    places = ("", *(region.key for region in ruleset.regions))
    return list(dict.fromkeys(climate_in(place, ruleset) for place in places))
