from collections.abc import Iterable
from typing import Self

import msgspec

from rules.core.checks import Check
from rules.core.dice import DiceSum, Face
from rules.core.rolls import Roll
from rules.core.value import LabeledChoice, Value, Who
from rules.state.choices import Direction, Pace
from rules.state.conveyances import ConveyanceKind
from rules.state.encounter import Encounter, Moment
from rules.state.events.base import Event, Public
from rules.state.weather import Weather


class WeatherSet(Public, frozen=True, tag="weather"):
    """The `faces` are three d20s or, with a `season`, its table's die, unless it lingered."""

    weather: Weather
    faces: tuple[Face, ...] = ()
    season: str = ""
    linger_face: Face | None = None


class Means(Value, frozen=True):
    """One way in which a leg was traveled. `walkers` are the people who kept up on foot."""

    kind: ConveyanceKind | None = None
    names: tuple[str, ...] = ()
    walkers: tuple[Who, ...] = ()


class Traveled(Public, frozen=True, tag="traveled"):
    """`pace` is the fastest that was in force, and `slowed_to` the slowest if it differs.

    A game without paces has None. `means` is empty if no conveyance was used.
    """

    direction: Direction
    terrain: str
    pace: Pace | None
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
    slowed_to: Pace | None = None
    guides: tuple[Who, ...] = ()
    delayed_hours: int = 0
    means: tuple[Means, ...] = ()
    galloped: bool = False
    upstream: bool = False


class Navigated(Public, frozen=True, tag="navigated"):
    hour: int
    roll: Roll
    lost_face: Face | None = None
    lost_hours: int = 0
    surveyed: bool = False


class Foraged(Public, frozen=True, tag="foraged"):
    """`faces` are the food die and the water die.

    `explorer` doubled the food, and `wanderer` made up what the dice did not find.
    """

    roll: Roll
    faces: tuple[Face, ...] = ()
    modifier: int = 0
    food: int = 0
    water: int = 0
    explorer: Who | None = None
    wanderer: Who | None = None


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
    """It finds an encounter on a `face` at or under the `chance`."""

    moment: Moment
    hour: int
    face: Face
    chance: int


class ChecksTimed(Event, frozen=True, tag="checks_timed"):
    """The `hours` of the waking day at which its encounter checks fall."""

    faces: tuple[Face, ...]
    hours: tuple[int, ...]


class EncounterTimed(Event, frozen=True, tag="encounter_timed"):
    face: Face
    hours_before: int = 0


class ThreatSeen(Public, frozen=True, tag="threat_seen"):
    """An encounter as players are told of it: no dice, and none of its figures."""

    moment: Moment
    hour: int
    name: str
    unseen: bool
    noticed: bool = True
    has_surprise_dice: bool = False
    is_happening: bool = False

    @classmethod
    def of(cls, met: Encounter) -> "ThreatSeen":
        seen = cls(met.moment, met.hour, met.threat.name, met.unseen, met.noticed)
        return seen.but(has_surprise_dice=bool(met.surprise), is_happening=met.is_happening)


class EncounterBegan(Event, frozen=True, tag="encounter_began"):
    """What players know of it depends on what follows: see `rules.state.meetings`."""

    encounter: Encounter


class ThreatNamed(Event, frozen=True, tag="threat_named"):
    encounter: Encounter


class EncounterShown(Public, frozen=True, tag="encounter_shown"):
    pass


class EncounterRolledAgain(Event, frozen=True, tag="encounter_rolled_again"):
    pass


class EndingNoted(Event, frozen=True, tag="ending_noted"):
    text: str


class EncounterEnded(Event, frozen=True, tag="encounter_ended"):
    """How it ended, in the GM's words. `is_told` is whether players know of the encounter."""

    text: str
    is_told: bool

    def for_players(self) -> Self | None:
        return self if self.is_told else None


def as_last_described(events: Iterable[Event]) -> dict[int, Event]:
    """The events by their place, with each encounter once, as the GM last described it."""
    told: dict[int, Event] = {}
    began = None
    for place, event in enumerate(events):
        if isinstance(event, ThreatNamed) and began is not None:
            told[began] = EncounterBegan(event.encounter)
            continue
        if isinstance(event, EncounterBegan):
            began = place
        told[place] = event
    return told


class EncounterChoice(LabeledChoice):
    GO_ON = "go_on"
    CAMP = "camp_there"
    IGNORE = "ignore"


class EncounterSettled(Event, frozen=True, tag="encounter_settled"):
    moment: Moment
    choice: EncounterChoice = msgspec.field(name="sequel")


class CheckCalled(Public, frozen=True, tag="check_called"):
    """`group_passed` is None when each rolled for themselves."""

    occasion: str
    rolls: tuple[Roll, ...]
    group_passed: bool | None


class DamageRolled(Public, frozen=True, tag="damage_rolled"):
    damage: DiceSum
    faces: tuple[Face, ...]
