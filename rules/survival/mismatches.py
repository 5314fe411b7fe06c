"""Where the ground, the climate and the season contradict each other."""

from rules.core.value import Value
from rules.state.climates import Climate
from rules.state.conveyances import ConveyanceKind
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain
from rules.survival.climates import climate_in, climates_of
from rules.survival.seasons import campaign_season, matching_season

_DICE = "dice"
# By a terrain's look: the climate that fits it, and those that cannot be over it.
# The GM's own climates are taken to be where they belong.
_JUNGLE = ("tropical", {"temperate", "arctic", "desert", "open_sea"})
_FITS = {
    "arctic": ("arctic", {_DICE, "temperate", "desert", "tropical", "open_sea"}),
    "desert": ("desert", {_DICE, "temperate", "arctic", "tropical", "open_sea"}),
    "jungle": _JUNGLE,
    "dense_jungle": _JUNGLE,
    "forest": ("temperate", {"desert"}),
    "swamp": ("temperate", {"desert"}),
    "sea": ("open_sea", {"desert"}),
}


class WrongGround(Value, frozen=True):
    """A `climate` of None is the three d20s, which also suit no sea that is to be sailed."""

    terrain: Terrain
    climate: Climate | None
    fitting: Climate
    is_under_sail: bool = False

    @property
    def key(self) -> str:
        return f"{self.fitting.key} ground/{self.climate.key if self.climate else _DICE}"


class MissingSeason(Value, frozen=True):
    season: str
    climate: Climate

    @property
    def key(self) -> str:
        return f"{self.season} season/{self.climate.key}"


Mismatch = WrongGround | MissingSeason


def mismatch(party: Party, ruleset: Ruleset) -> Mismatch | None:
    """What is amiss where the party is, and that the GM has not accepted."""
    climate = climate_in(party.today.region, ruleset)
    found = (_wrong_ground(party, climate, ruleset), _missing_season(party, climate, ruleset))
    return next((e for e in found if e and e.key not in ruleset.accepted_mismatches), None)


def _wrong_ground(party: Party, climate: Climate | None, ruleset: Ruleset) -> WrongGround | None:
    if party.today.wilds is None:
        return None
    terrain = ruleset.terrain(party.today.wilds)
    fitting, unfit = _FITS.get(terrain.look or terrain.key, ("", set()))
    if climate is None and party.today.conveyed.kind is ConveyanceKind.SAILED:
        return WrongGround(terrain, None, climates_of(ruleset)["open_sea"], is_under_sail=True)
    if (climate.key if climate else _DICE) not in unfit:
        return None
    return WrongGround(terrain, climate, climates_of(ruleset)[fitting])


def _missing_season(
    party: Party, climate: Climate | None, ruleset: Ruleset
) -> MissingSeason | None:
    if climate is None or len(climate.seasons) == 1:
        return None
    season = campaign_season(party.day, ruleset)
    is_missing = season and not matching_season(climate, season)
    return MissingSeason(season, climate) if is_missing else None
