"""Turns at a site, which is remembered by its name."""

from rules.core.dice import Face
from rules.core.value import Who
from rules.state.events.base import Event, Public


class SiteEntered(Public, frozen=True, tag="site_entered"):
    site: str


class SiteLeft(Public, frozen=True, tag="site_left"):
    site: str


class TurnPassed(Public, frozen=True, tag="turn_passed"):
    site: str
    resting: bool = False


class LightLow(Public, frozen=True, tag="light_low"):
    """It will not outlast the next turn."""

    bearer: Who | None
    name: str


class GrewWeary(Public, frozen=True, tag="grew_weary"):
    who: tuple[Who, ...]


class CaughtBreath(Public, frozen=True, tag="caught_breath"):
    who: tuple[Who, ...]


class WanderingChecked(Event, frozen=True, tag="wandering_checked"):
    """One that is `forced` came of noise, and not of the turn."""

    turn: int
    face: Face
    in_six: int
    forced: bool = False
