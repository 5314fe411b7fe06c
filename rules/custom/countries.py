"""Where a new campaign is set: one choice of climate, ground and ready-made rules."""

from rules.core.value import Value
from rules.custom.ready_made import turn_on
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset

_GIVE_WATER = ("catching_rain", "melting_snow")


class Country(Value, frozen=True):
    """`climate`, `terrain` and `rules` are keys. `ship` is a name in the catalog of conveyances."""

    name: str
    climate: str
    season: str
    terrain: str
    rules: tuple[str, ...] = ()
    ship: str = ""

    def ruleset(self, ruleset: Ruleset, day: int) -> Ruleset:
        ruleset = ruleset.but(climate_key=self.climate, season=self.season, animals_need_feed=True)
        for key in self.rules:
            if key not in _GIVE_WATER or ruleset.counts_water_in(self.terrain):
                ruleset = turn_on(ruleset, key, day)
        return ruleset.with_waters() if self.ship else ruleset

    def plan(self, plan: Plan) -> Plan:
        """Its weather is rolled."""
        return plan.but(weather=None, leg=plan.leg.but(terrain=self.terrain))


COUNTRIES = {
    "temperate": Country("Temperate wilds", "temperate", "spring", "grassland"),
    "jungle": Country(
        *("Jungle", "tropical", "wet", "jungle"),
        rules=("catching_rain", "bad_water", "biting_insects", "damp"),
    ),
    "arctic": Country(
        *("Arctic", "arctic", "winter", "arctic"),
        rules=("extreme_cold", "freezing_night", "melting_snow"),
    ),
    "desert": Country("Desert", "desert", "spring", "desert", ("extreme_heat",)),
    "sea": Country("At sea", "open_sea", "spring", "sea", ("catching_rain",), "Sailing ship"),
}
