"""How far the current day has come."""

from rules.core.value import Value
from rules.state.astray import Veer
from rules.state.choices import DayKind
from rules.state.conveyances import ON_FOOT, Conveyed
from rules.state.custom_rules import When
from rules.state.encounter import Encounter
from rules.state.location_stops import LocationStop
from rules.state.plan import Activity, Pursuit
from rules.state.weather import Weather

_FAIR = Weather()


class Halt(Value, frozen=True):
    """The day has stopped, with any hours to go. Any step goes on.

    It is for a rule, a location, a landing, or a meeting with those who were left waiting.
    """

    hours_left: int = 0
    is_a_landing: bool = False
    is_a_meeting: bool = False


class Toil(Value, frozen=True):
    """The `days` of travel since the last day of rest, and whether yesterday was a forced march."""

    days: int = 0
    marched: bool = False


class Today(Value, frozen=True):
    """`busy` is each character's minutes of camp time used.

    `nourished` is None until the meal, then those who had enough to recover.
    `cave_minutes` is each cave's clock, and `stretches` how many each character has tried.
    `turns_owed` ended on a clock while no dice could be rolled, as in a change of armor.
    `site` is the cave that the party has entered to spend turns in, until it leaves or sets out.
    `terrain`, `region`, `by_road`, `by_river` (afloat) and `by_water` (fresh, on the map) are of
    where the party now stands, and `conveyed` is what it came there by.
    Of its `hours`, `hours_aboard` were spent at rest on a ship, and `thin_hours` in thin air.
    `day_checks_due` has the hours of the encounter checks to come, once they have been rolled.
    `orders_done` is what each has carried out in camp, and None where that was not recorded.
    Where a lost party strays, `veer` is what a failed check turns today's steps by. It is secret.
    A location that the day has `stopped_at` comes with a `halt` or an `encounter`. If that hour
    would have taken the party beyond its hex, going on starts with the `spare_feet` that are left
    of it, and `hexes_this_hour` is how many it has entered so far.

    For custom rules: `asked` has the moments that are over, and `levels_from_rules` the exhaustion
    that each rule has given each member, as `hurts_from_rules` has the times that it has hurt them.
    `delay` is lost hours that have yet to pass, on the way or else in camp.
    `clean_water` is the part of `found_water` that rules gave.
    `yesterdays_weather` is the name of the row that was rolled, which may linger.
    """

    steps: int = 0
    kind: DayKind = DayKind.TRAVEL
    terrain: str = "grassland"
    weather: Weather | None = None
    legs: int = 0
    hours: int = 0
    feet: int = 0
    lost_hours: int = 0
    passed_dc: int | None = None
    foraged: bool = False
    found_water: int = 0
    checked_by_day: bool = False
    checked_by_night: bool = False
    day_checks_due: tuple[int, ...] | None = None
    night_checks_made: int = 0
    encounter: Encounter | None = None
    called_checks: int = 0
    short_rests: int = 0
    camped: bool = False
    camp_foragers: tuple[int, ...] = ()
    busy: dict[int, int] = {}
    nourished: tuple[int, ...] | None = None
    cave_minutes: dict[int, int] = {}
    stretches: dict[int, int] = {}
    staying_apart: bool = False
    by_road: bool = False
    by_water: bool = False
    orders_done: dict[int, tuple[Activity, ...]] | None = None
    region: str = ""
    conveyed: Conveyed = ON_FOOT
    hours_aboard: int = 0
    thin_hours: int = 0
    galloped: bool = False
    yesterdays_weather: str = ""
    asked: tuple[When, ...] = ()
    levels_from_rules: dict[int, dict[int, int]] = {}
    hurts_from_rules: dict[int, dict[int, int]] = {}
    delay: int = 0
    halt: Halt | None = None
    clean_water: int = 0
    drank_found_water: tuple[int, ...] = ()
    water_short: int = 0
    toil: Toil = Toil()
    way_checked: bool = False
    veer: Veer | None = None
    site: int = 0
    turns_since_rest: int = 0
    turns_owed: dict[int, int] = {}
    by_river: bool = False
    stopped_at: LocationStop | None = None
    spare_feet: int = 0
    hexes_this_hour: int = 0

    def is_past(self, when: When) -> bool:
        """A rule that is turned on later in the day waits for tomorrow."""
        if when is When.DAWN and (self.legs or self.camped):
            return True
        return when in self.asked or (self.has_eaten and when in (When.DAWN, When.BEFORE_MEAL))

    @property
    def hours_left(self) -> int | None:
        """Of a leg that was stopped."""
        stop = self.encounter or self.halt
        return stop.hours_left if stop else None

    @property
    def is_stopped(self) -> bool:
        return self.encounter is not None or self.halt is not None

    @property
    def may_be_stopped_in_secret(self) -> bool:
        """Whether players have been told since is for the day's records to say."""
        if self.encounter:
            return not self.encounter.shown
        return self.stopped_at is not None and self.stopped_at.is_secret

    @property
    def has_eaten(self) -> bool:
        return self.nourished is not None

    @property
    def has_hunted(self) -> bool:
        done = (self.orders_done or {}).values()
        return any(each.pursuit is Pursuit.HUNT for orders in done for each in orders)

    @property
    def tiring_hours(self) -> int:
        return self.hours - self.hours_aboard

    @property
    def wilds(self) -> str | None:
        """The terrain that the party is out in, if it is not in town or at a site."""
        return self.terrain if self.kind.is_wild else None

    @property
    def conditions(self) -> Weather:
        return self.weather or _FAIR
