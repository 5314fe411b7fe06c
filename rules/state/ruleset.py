"""The figures that the rules run on. The defaults are the Expedition rules."""

from itertools import chain

from rules.core.calendar import Calendar
from rules.core.dice import DiceSum
from rules.core.errors import Refused
from rules.core.units import MILE
from rules.core.value import LabeledChoice, Value
from rules.state.choices import Pace
from rules.state.climates import Climate, Region
from rules.state.conveyance_templates import ConveyanceTemplate
from rules.state.custom_rules import CustomRule
from rules.state.terrains import ROAD, TERRAINS, WATERS, Terrain


class Edition(LabeledChoice):
    EXPEDITION = "expedition"
    OF_2014 = "2014"
    OF_2024 = "2024"

    @property
    def label(self) -> str:
        return "Expedition" if self is Edition.EXPEDITION else f"5e ({self.value})"


class Preset(LabeledChoice):
    EXPEDITION = "expedition"
    OF_2014 = "2014"
    OF_2024 = "2024"
    OLD_SCHOOL = "old-school"

    @property
    def label(self) -> str:
        return "Old school" if self is Preset.OLD_SCHOOL else Edition(self.value).label


class DiceClimate(LabeledChoice):
    """Says which temperatures are hot, where the weather is rolled on three d20s."""

    COLD = "cold"
    TEMPERATE = "temperate"
    SCORCHING = "scorching"


class LoadRule(LabeledChoice):
    WARNING = "warning"
    WEIGHT = "weight"
    ARMOR = "armor"
    SLOTS = "slots"

    @property
    def label(self) -> str:
        return "Only a warning" if self is LoadRule.WARNING else f"By {self.value}"


FULL_MOVEMENT = 120
HOURS_A_DAY = 24
TRAVEL_HOURS = 8
REST_HOURS = 8
WAKING_HOURS = HOURS_A_DAY - REST_HOURS


class Ruleset(Value, frozen=True):
    """A setting that holds an `Edition` follows that edition's rule on the matter.

    `deleted_terrains` are offered nowhere, and kept because an undo can bring their keys back.
    With no `climate_key`, weather is rolled on three d20s. `climates` are the GM's own, and
    `season` is as the GM has named it, for want of a `calendar`, which is stored apart.
    `month_seasons` pairs the names of months with seasons, where they are not the usual ones.
    `accepted_mismatches` are the oddities of climate that the GM has chosen to leave, and
    `declined_rules` the ready-made rules that the plan is not to offer.
    """

    preset: Preset = Preset.EXPEDITION

    slow_feet_a_day: int = 18 * MILE
    normal_feet_a_day: int = 24 * MILE
    fast_feet_a_day: int = 30 * MILE
    slow_feet_an_hour: int = 2 * MILE
    normal_feet_an_hour: int = 3 * MILE
    fast_feet_an_hour: int = 4 * MILE
    river_feet_an_hour: int = 6 * MILE
    pace_effects: Edition = Edition.EXPEDITION
    terrain_caps_pace: bool = False
    exhaustion_slows: bool = True
    march_after_hours: int = 8
    march_base_dc: int = 10

    map_is_a_bonus: bool = False
    cartographer_helps: bool = True
    gloom_hinders_navigation: bool = True
    strays_when_lost: bool = False
    lost_die: int = 6
    survey_halves_lost_time: bool = True

    forage_hours: int = 4
    forage_die: int = 6
    fast_foraging: bool = False
    foragers_roll_alone: bool = False
    search_hours: int = 4
    search_dc: int = 15
    search_in_six: int = 2

    second_sentry_helps: bool = False
    encounter_chance: int = 5
    encounter_miles: int = 6
    checks_by_miles: bool = True
    day_checks: int = 1
    night_checks: int = 1
    rolls_reactions: bool = False
    hunt_in_six: int = 0
    surprise_in_six: int = 2
    wild_distance: DiceSum = DiceSum(4, 6)
    surprised_distance: DiceSum = DiceSum(1, 4)
    site_distance: DiceSum = DiceSum(2, 6)

    tracks_supplies: bool = True
    thirst: Edition = Edition.EXPEDITION
    thirst_dc: int = 15
    always_doubles_water: bool = False
    hunger: Edition = Edition.EXPEDITION
    grace_days: int = 3
    exhaustion: Edition = Edition.EXPEDITION
    recovery: Edition = Edition.EXPEDITION
    rests_need_a_haven: bool = False
    variant_encumbrance: bool = False

    load_rule: LoadRule = LoadRule.WARNING
    weights_in_coins: bool = False
    coins_a_pound: int = 10
    purses_always_weigh: bool = False
    strength_sets_capacity: bool = True
    light_load: float = 40
    medium_load: float = 60
    heavy_load: float = 80
    most_load: float = 160
    light_load_movement: int = FULL_MOVEMENT
    medium_load_movement: int = 90
    heavy_load_movement: int = 60
    most_load_movement: int = 30
    unarmored_movement: int = FULL_MOVEMENT
    light_armor_movement: int = 90
    heavy_armor_movement: int = 60
    treasure_slows_by: int = 30
    least_slots: int = 10
    overfilled_movement: int = 60
    pounds_a_slot: float = 10
    coins_a_slot: int = 100
    pocket_coins: int = 100

    movement_for_a_mile: int = 5
    longest_march_hours: int = 12
    forage_in_six: int = 1
    days_before_weary: int = 6
    rest_heals_die: int = 3
    dies_at_zero: bool = False
    whole_shares: bool = False
    water_only_where_dry: bool = False
    heat_doubles_water: bool = True
    cave_save_dc: int = 15
    cave_dexterity_cap: int | None = None
    torch_minutes: int = 60
    lantern_minutes: int = 360
    wandering_turns: int = 0
    wandering_in_six: int = 1
    rest_every_turns: int = 0

    climate: DiceClimate = DiceClimate.TEMPERATE
    terrains: tuple[Terrain, ...] = TERRAINS
    deleted_terrains: tuple[Terrain, ...] = ()
    animals_need_feed: bool = False

    climate_key: str = ""
    climates: tuple[Climate, ...] = ()
    regions: tuple[Region, ...] = ()
    season: str = ""
    month_seasons: tuple[tuple[str, str], ...] = ()
    calendar: Calendar | None = None
    accepted_mismatches: tuple[str, ...] = ()

    custom_rules: tuple[CustomRule, ...] = ()
    declined_rules: tuple[str, ...] = ()
    conveyances: tuple[ConveyanceTemplate, ...] = ()

    def feet_a_day(self, pace: Pace) -> int:
        return (self.slow_feet_a_day, self.normal_feet_a_day, self.fast_feet_a_day)[pace.rank()]

    def feet_an_hour(self, pace: Pace) -> int:
        paces = (self.slow_feet_an_hour, self.normal_feet_an_hour, self.fast_feet_an_hour)
        return paces[pace.rank()]

    def movement_at(self, feet_an_hour: int) -> float:
        return feet_an_hour * TRAVEL_HOURS * self.movement_for_a_mile / MILE

    @property
    def road_share(self) -> float:
        """Of the miles, on a road through any land."""
        return next((each for each in self.terrains if each.key == ROAD.key), ROAD).share

    @property
    def load_slows(self) -> bool:
        return self.load_rule is not LoadRule.WARNING

    @property
    def speed_is_movement(self) -> bool:
        """Whether a sheet's speed is on the scale that loads are, where 120 is a person's."""
        return self.preset is Preset.OLD_SCHOOL

    @property
    def purses_weigh(self) -> bool:
        return self.purses_always_weigh or self.load_slows

    @property
    def load_steps(self) -> tuple[tuple[float, int], ...]:
        """Up to so many pounds, at most that movement."""
        return (
            (self.light_load, self.light_load_movement),
            (self.medium_load, self.medium_load_movement),
            (self.heavy_load, self.heavy_load_movement),
            (self.most_load, self.most_load_movement),
        )

    def terrain(self, key: str) -> Terrain:
        """Open water is known even to a campaign that has yet to draw a map, for ships."""
        for terrain in chain(self.terrains, self.deleted_terrains, WATERS):
            if terrain.key == key:
                return terrain
        raise Refused("This campaign has no such terrain. Choose another.")

    def counts_water_in(self, terrain: str) -> bool:
        return not self.water_only_where_dry or self.terrain(terrain).dry

    def region(self, key: str) -> Region | None:
        return next((each for each in self.regions if each.key == key), None)

    @property
    def lands(self) -> list[Terrain]:
        return [each for each in self.terrains if each.water is None]

    def with_waters(self) -> "Ruleset":
        keys = {each.key for each in self.terrains}
        names = {each.name.casefold() for each in self.terrains}
        waters = (
            each.but(name=f"{each.name} (open water)") if each.name.casefold() in names else each
            for each in WATERS
            if each.key not in keys
        )
        return self.but(terrains=(*self.terrains, *waters))

    def with_terrain(self, terrain: Terrain) -> "Ruleset":
        by_key = {old.key: old for old in self.terrains} | {terrain.key: terrain}
        return self.but(terrains=tuple(by_key.values()))
