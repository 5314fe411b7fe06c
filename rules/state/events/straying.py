from rules.core.dice import Face
from rules.core.rolls import Roll
from rules.core.value import LabeledChoice
from rules.state.astray import Veer
from rules.state.choices import Direction
from rules.state.events.base import Event, Public
from rules.state.hexes import Hex


class WayChecked(Event, frozen=True, tag="way_checked"):
    """The day's one secret check. A failure has a `veer`, and the `face` that gave it."""

    roll: Roll
    face: Face | None = None
    veer: Veer | None = None


class Strayed(Event, frozen=True, tag="strayed"):
    """Where a leg really ended, and how far and which way that is from the believed hex."""

    hex: Hex
    feet: int
    direction: Direction


class Veered(Event, frozen=True, tag="veered"):
    """With no map, a leg that was `meant` to go one way has gone another."""

    meant: Direction
    veer: Veer


class Cue(LabeledChoice):
    """What shows a party where it is."""

    KNOWN_GROUND = "known_ground"
    LANDMARK = "landmark"
    ROAD = "road"
    RIVER = "river"
    SHORE = "shore"
    EDGE = "edge"
    GOAL = "goal"
    GM = "gm"


class BearingsFound(Public, frozen=True, tag="bearings_found"):
    """The party is in `hex`, so many `feet` in a `direction` from where it believed it was.

    With no map, it has only been going the wrong way.
    """

    cue: Cue
    hex: Hex | None = None
    feet: int = 0
    direction: Direction = Direction.NORTH
