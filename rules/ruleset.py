"""The figures that the rules run on. The defaults are the Expedition rules."""

from rules.checks import Edge
from rules.errors import Refused
from rules.value import Named, Value


class Pace(Named):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Climate(Named):
    COLD = "cold"
    TEMPERATE = "temperate"
    SCORCHING = "scorching"


class Water(Named):
    FRESH = "fresh"
    SALT = "salt"


class PaceRule(Value, frozen=True):
    miles_a_day: float
    miles_an_hour: float
    navigation: Edge = Edge.NONE
    perception: int = 0
    allows_foraging: bool = True
    allows_stealth: bool = False


class Terrain(Value, frozen=True):
    """A DC of None means no check to navigate, or nothing to forage.

    Open `water` is found only on a map. `look` is the key of the terrain that it is drawn like.
    """

    key: str
    name: str
    navigation_dc: int | None
    forage_dc: int | None
    difficult: bool = False
    obscuring: bool = False
    encounter_chance: int | None = None
    water: Water | None = None
    look: str = ""

    def by_road(self) -> "Terrain":
        return self.but(navigation_dc=None, difficult=False, obscuring=False)


TERRAINS = (
    Terrain("road", "Road or trail", None, 15),
    Terrain("grassland", "Grassland", 5, 15),
    Terrain("coast", "Coast", 5, 10),
    Terrain("hills", "Hills", 10, 15),
    Terrain("forest", "Forest", 15, 10),
    Terrain("jungle", "Jungle", 15, 10),
    Terrain("dense_jungle", "Dense jungle", 15, 10, difficult=True, obscuring=True),
    Terrain("swamp", "Swamp", 15, 10, difficult=True),
    Terrain("mountains", "Mountains", 15, 15, difficult=True),
    Terrain("desert", "Desert", 10, 20),
    Terrain("arctic", "Arctic", 10, 20),
)

WATERS = (
    Terrain("lake", "Lake", None, None, water=Water.FRESH),
    Terrain("sea", "Sea", None, None, water=Water.SALT),
)

HOURS_A_DAY = 24
TRAVEL_HOURS = 8
REST_HOURS = 8
WAKING_HOURS = HOURS_A_DAY - REST_HOURS


class Ruleset(Value, frozen=True):
    slow: PaceRule = PaceRule(18, 2, Edge.ADVANTAGE, allows_stealth=True)
    normal: PaceRule = PaceRule(24, 3)
    fast: PaceRule = PaceRule(30, 4, Edge.DISADVANTAGE, perception=-5, allows_foraging=False)
    river_miles_an_hour: float = 6
    march_after_hours: int = 8
    march_base_dc: int = 10
    lost_die: int = 6
    forage_hours: int = 4
    forage_die: int = 6
    encounter_chance: int = 5
    encounter_miles: int = 6
    climate: Climate = Climate.TEMPERATE
    tracks_supplies: bool = True
    thirst_dc: int = 15
    cave_save_dc: int = 15
    grace_days: int = 3
    terrains: tuple[Terrain, ...] = TERRAINS

    def pace(self, pace: Pace) -> PaceRule:
        rule: PaceRule = getattr(self, pace)
        return rule

    def terrain(self, key: str) -> Terrain:
        for terrain in self.terrains:
            if terrain.key == key:
                return terrain
        raise Refused("This campaign has no such terrain. Choose another.")

    @property
    def lands(self) -> list[Terrain]:
        return [each for each in self.terrains if each.water is None]

    def with_waters(self) -> "Ruleset":
        keys = {each.key for each in self.terrains}
        return self.but(terrains=(*self.terrains, *(e for e in WATERS if e.key not in keys)))

    def with_terrain(self, terrain: Terrain) -> "Ruleset":
        by_key = {old.key: old for old in self.terrains} | {terrain.key: terrain}
        return self.but(terrains=tuple(by_key.values()))
