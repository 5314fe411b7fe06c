"""What the party means to do: the inputs of a day. Characters are named by number."""

from typing import Any

from rules.core.checks import Reason
from rules.core.errors import Refused
from rules.core.value import LabeledChoice, Value
from rules.state.choices import DayKind, Direction, Pace, Role
from rules.state.conveyances import ON_FOOT, ConveyanceKind, Conveyed
from rules.state.places import Spot
from rules.state.rides import By, Ride
from rules.state.ruleset import HOURS_A_DAY, TRAVEL_HOURS
from rules.state.spells import NO_SPELLS, Spells
from rules.state.weather import Weather


class MapQuality(LabeledChoice):
    """The map that the party already has of the area."""

    NONE = "none"
    SKETCH = "sketch"
    SURVEYED = "surveyed"


class Encounters(LabeledChoice):
    ROLLED = "rolled"
    FORCED = "forced"
    SUPPRESSED = "suppressed"

    def unforced(self) -> "Encounters":
        return Encounters.ROLLED if self is Encounters.FORCED else self


class Quarry(Value, frozen=True):
    """Tracked against `dc`, or without one against its own d20 + `bonus`."""

    name: str
    bonus: int = 0
    dc: int | None = None


class Leg(Value, frozen=True):
    """`encounter_hour` counts from the leg's start; a forced encounter without one rolls it.

    `to_destination` follows the party's route, for as long as it has one, in place of `direction`.
    On a map, each stage of the leg has the `terrain` and `region` that are painted there.

    `river` is for any travel afloat. `seats` has the members whom the GM has seated, each with the
    number of their conveyance. A day's first leg lasts `hours_aboard` in place of `hours` if it
    starts with everyone at rest aboard. `ride` and `out_of_sight` (of land) are never planned, but
    worked out for each stage. One that `presses_on` sets out although a day of rest is owed.
    """

    direction: Direction = Direction.NORTH
    terrain: str = "grassland"
    pace: Pace = Pace.NORMAL
    hours: int = TRAVEL_HOURS
    roles: dict[int, Role] = {}
    carried: tuple[int, ...] = ()
    river: bool = False
    road: bool = False
    night: bool = False
    stealth: bool = False
    known_way: bool = False
    chart: MapQuality = MapQuality.NONE
    quarry: Quarry | None = None
    navigation_dc: int | None = None
    forage_dc: int | None = None
    boosts: dict[Role, Reason] = {}
    encounters: Encounters = Encounters.ROLLED
    encounter_hour: int | None = None
    to_destination: bool = False
    region: str = ""
    by: By = By.ANYTHING
    seats: dict[int, int] = {}
    hours_aboard: int = HOURS_A_DAY
    gallop: bool = False
    portage: bool = False
    upstream: bool = False
    ride: Ride | None = None
    out_of_sight: bool = False
    presses_on: bool = False

    @property
    def is_off_the_ground(self) -> bool:
        return self.river or (self.ride is not None and self.ride.kind is ConveyanceKind.FLYING)

    @property
    def is_restful(self) -> bool:
        return self.ride is not None and self.ride.restful_hours > 0

    @property
    def land(self) -> str | None:
        """The terrain underfoot, of which there is none afloat or aloft."""
        return None if self.river or (self.ride and self.is_off_the_ground) else self.terrain

    @property
    def conveyed(self) -> Conveyed:
        """What a stage of the leg is traveled by."""
        if self.ride:
            return Conveyed(self.ride.kind, self.ride.tags)
        return Conveyed(ConveyanceKind.PADDLED) if self.river else ON_FOOT

    def boost(self, role: Role) -> list[Reason]:
        return [self.boosts[role]] if role in self.boosts else []

    def unforced(self) -> "Leg":
        return self.but(encounters=self.encounters.unforced(), encounter_hour=None)

    def repeated(self) -> "Leg":
        """The leg without what the GM gave for that one leg alone."""
        return self.unforced().but(navigation_dc=None, forage_dc=None, boosts={}, presses_on=False)


class LegRefused(Refused):
    """A refusal that comes with the way out: `offer` describes `remedy`, a leg that would do."""

    def __init__(self, message: str, offer: str, remedy: Leg) -> None:
        super().__init__(message)
        self.offer = offer
        self.remedy = remedy


class Pursuit(LabeledChoice):
    MAKE_CAMP = "make_camp"
    COOK = "cook"
    MEND_GEAR = "mend_gear"
    FORAGE = "forage"
    HUNT = "hunt"
    USE_A_KIT = "use_a_kit"
    EXPLORE = "explore"
    CRAFT = "craft"
    RESEARCH = "research"
    OTHER = "other"
    SEARCH = "search"

    @property
    def label(self) -> str:
        return "Search this hex" if self is Pursuit.SEARCH else super().label

    @property
    def is_an_exertion(self) -> bool:
        """Whether a day with any of it is no day of rest."""
        return self in (Pursuit.EXPLORE, Pursuit.HUNT, Pursuit.SEARCH)


class Activity(Value, frozen=True):
    """`subject` is the number of the lead or project. Without `minutes`, it takes the usual."""

    pursuit: Pursuit
    subject: int | None = None
    minutes: int | None = None
    note: str = ""


class Share(LabeledChoice):
    FULL = "full"
    HALF = "half"
    NONE = "none"

    def of(self, need: int) -> int:
        if self is Share.HALF:
            return (need + 1) // 2
        return need if self is Share.FULL else 0


NO_WATCH = 0


class Evening(Value, frozen=True):
    """`watches` gives a character's turn, 1 being first. Anyone left out takes a later turn.

    With the party split, `water_at` and `spells_at` say where the fresh water is and where the
    spells are cast. None is the main camp.
    """

    food: dict[int, Share] = {}
    water: dict[int, Share] = {}
    watches: dict[int, int] = {}
    fresh_water: bool = False
    provided: bool = False
    strain_rounds: int = 0
    overtime_strains: bool = False
    encounters: Encounters = Encounters.ROLLED
    spells: Spells = NO_SPELLS
    haven: bool = False
    water_at: Spot | None = None
    spells_at: Spot | None = None

    def repeated(self) -> "Evening":
        """Water away from the main camp is for one night, or it would follow the party out."""
        return self.but(
            strain_rounds=0,
            encounters=self.encounters.unforced(),
            fresh_water=self.fresh_water and self.water_at is None,
            water_at=None,
        )


class Plan(Value, frozen=True):
    """`weather` of None is rolled. `further_hours` is the length of a leg after the first.

    With `takes_rest_days`, a run or a forecast stays in camp on a day when rest is due.
    """

    kind: DayKind = DayKind.TRAVEL
    weather: Weather | None = Weather()
    leg: Leg = Leg()
    further_hours: int | None = None
    activities: dict[int, Activity] = {}
    evening: Evening = Evening()
    takes_rest_days: bool = True

    def repeated(self) -> "Plan":
        return self.but(
            leg=self.leg.repeated(), further_hours=None, evening=self.evening.repeated()
        )

    def heading_as(self, leg: Leg) -> "Plan":
        """With what setting a route decides taken from that leg."""
        return self.but(leg=self.leg.but(to_destination=leg.to_destination, river=leg.river))

    def with_order_of(self, other: "Plan", number: int) -> "Plan":
        """This plan with one member's role, activity and shares taken from another."""

        def taken(own: dict[int, Any], theirs: dict[int, Any]) -> dict[int, Any]:
            kept = {n: order for n, order in own.items() if n != number}
            return kept | {n: order for n, order in theirs.items() if n == number}

        return self.but(
            leg=self.leg.but(roles=taken(self.leg.roles, other.leg.roles)),
            activities=taken(self.activities, other.activities),
            evening=self.evening.but(
                food=taken(self.evening.food, other.evening.food),
                water=taken(self.evening.water, other.evening.water),
            ),
        )

    def with_orders_of(self, other: "Plan") -> "Plan":
        """This plan with each member's role, activity and shares taken from another."""
        return self.but(
            leg=self.leg.but(roles=other.leg.roles),
            activities=other.activities,
            evening=self.evening.but(food=other.evening.food, water=other.evening.water),
        )
