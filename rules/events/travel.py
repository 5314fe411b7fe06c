from typing import Self

from rules.checks import Check, Roll
from rules.dice import DiceSum, Face
from rules.events.base import Event, Public
from rules.plan import Direction, Weather
from rules.ruleset import Pace
from rules.today import Encounter, Moment
from rules.value import Named, Who


class WeatherSet(Public, frozen=True, tag="weather"):
    weather: Weather
    faces: tuple[Face, ...] = ()


class Traveled(Public, frozen=True, tag="traveled"):
    direction: Direction
    terrain: str
    pace: Pace
    river: bool
    road: bool
    night: bool
    stealth: bool
    hours: int
    lost_hours: int
    feet: int
    sentry: Check | None
    carried: tuple[Who, ...]
    collapsed: tuple[Who, ...]


class Navigated(Public, frozen=True, tag="navigated"):
    hour: int
    roll: Roll
    lost_face: Face | None = None
    lost_hours: int = 0
    surveyed: bool = False


class Foraged(Public, frozen=True, tag="foraged"):
    """`faces` are the food die and the water die."""

    roll: Roll
    faces: tuple[Face, ...] = ()
    modifier: int = 0
    food: int = 0
    water: int = 0


class QuarryHid(Event, frozen=True, tag="quarry_hid"):
    quarry: str
    face: Face
    bonus: int


class Tracked(Public, frozen=True, tag="tracked"):
    """The roll's DC is the quarry's own roll, so players get the result alone."""

    quarry: str
    who: Who
    kept: bool
    roll: Roll | None

    def for_players(self) -> Self:
        return self.but(roll=None)


class Marched(Public, frozen=True, tag="marched"):
    hour: int
    rolls: tuple[Roll, ...]


class EncounterChecked(Event, frozen=True, tag="encounter_checked"):
    moment: Moment
    hour: int
    face: Face
    chance: int


class EncounterTimed(Event, frozen=True, tag="encounter_timed"):
    face: Face


class EncounterBegan(Event, frozen=True, tag="encounter_began"):
    encounter: Encounter


class ThreatNamed(Event, frozen=True, tag="threat_named"):
    encounter: Encounter


class Sequel(Named):
    GO_ON = "go_on"
    CAMP = "camp_there"
    IGNORE = "ignore"


class EncounterSettled(Event, frozen=True, tag="encounter_settled"):
    moment: Moment
    sequel: Sequel


class CheckCalled(Public, frozen=True, tag="check_called"):
    """`group_passed` is None when each rolled for themselves."""

    occasion: str
    rolls: tuple[Roll, ...]
    group_passed: bool | None


class DamageRolled(Public, frozen=True, tag="damage_rolled"):
    damage: DiceSum
    faces: tuple[Face, ...]
