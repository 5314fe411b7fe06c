from rules.core.dice import DiceSum, Face
from rules.core.formulas import RolledFormula
from rules.core.value import LabeledChoice, Value
from rules.state.custom_rules import RuleName
from rules.state.events.base import Event, Public
from rules.state.hexes import Hex


class Ending(LabeledChoice):
    """Why a leg can go no farther on the map."""

    ARRIVED = "arrived"
    WATER = "water"
    EDGE = "edge"
    RIVER = "river"
    ROAD = "road"
    LANDED = "landed"


class Reached(Public, frozen=True, tag="reached"):
    """Where a leg ended. `place` names a location there."""

    hex: Hex
    place: str
    ending: Ending | None


class PartyPlaced(Public, frozen=True, tag="party_placed"):
    hex: Hex | None


class RouteSet(Event, frozen=True, tag="route_set"):
    stops: tuple[Hex, ...]


class FogChanged(Event, frozen=True, tag="fog_changed"):
    hexes: int
    revealed: bool


class LocationLost(Event, frozen=True, tag="location_lost"):
    name: str


class RolledNumber(Value, frozen=True):
    dice: DiceSum
    faces: tuple[Face, ...]


class TableRolled(Event, frozen=True, tag="table_rolled"):
    """`text` has its dice rolled, and is empty if the roll fell in a gap.

    It was rolled `by` a custom rule, or else for an encounter or on demand.
    """

    table: str
    faces: tuple[Face, ...]
    text: str
    counts: tuple[RolledNumber, ...]
    by: RuleName | None = None


class RolledOnDemand(Event, frozen=True, tag="rolled_on_demand"):
    """Either `dice`, or a table with those that it led to."""

    about: str
    secret: bool
    dice: RolledFormula | None = None
    tables: tuple[TableRolled, ...] = ()

    def for_players(self) -> Event | None:
        return None if self.secret else self
