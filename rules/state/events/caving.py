"""Places are remembered by name, and feet count from where the character came in."""

from rules.core.dice import Face
from rules.core.rolls import Roll
from rules.core.value import LabeledChoice, Value, Who
from rules.state.attempt import Attempt, Mishap
from rules.state.events.base import Public
from rules.state.places import Gait


class Entered(Public, frozen=True, tag="entered"):
    who: Who
    passage: str
    chamber: str
    feet_first: bool


class AttemptRolls(Value, frozen=True):
    """An attempt with as many of its three rolls as it came to."""

    attempt: Attempt
    face: Face | None = None
    save: Roll | None = None
    mishap_face: Face | None = None


class Stretched(Public, frozen=True, tag="stretched"):
    who: Who
    passage: str
    gait: Gait
    start: int
    end: int
    minutes: int
    out_of_breath: bool
    tried: AttemptRolls | None

    @property
    def mishap(self) -> Mishap | None:
        face = self.tried and self.tried.mishap_face
        return tuple(Mishap)[face.value - 1] if face else None


class GearLost(Public, frozen=True, tag="gear_lost"):
    """The name is empty if there was nothing to lose."""

    who: Who
    name: str
    face: Face | None = None


class Stopped(Public, frozen=True, tag="stopped"):
    who: Who
    feet: int


class Paused(Public, frozen=True, tag="paused"):
    who: Who
    passage: str
    feet: int


class TurnedBack(Public, frozen=True, tag="turned_back"):
    who: Who
    feet_first: bool


class Emerged(Public, frozen=True, tag="emerged"):
    """The chamber is empty for outside. Someone who is not `through` is back where they began."""

    who: Who
    passage: str
    chamber: str
    through: bool


class Halted(Public, frozen=True, tag="halted"):
    refusal: str


class RescueMethod(LabeledChoice):
    PULLED = "pulled"
    GREASED = "greased"
    CHIPPED = "chipped"
    OTHER = "other"


class Freed(Public, frozen=True, tag="freed"):
    who: Who
    way: RescueMethod
    rescuers: tuple[Who, ...]
    strength: int
    minutes: int
    back: bool
    face: Face | None
    note: str


class PackLeft(Public, frozen=True, tag="pack_left"):
    who: Who
    to_haul: bool


class PickedUp(Public, frozen=True, tag="picked_up"):
    who: Who
    goods: tuple[tuple[str, int], ...]


class RopeRigged(Public, frozen=True, tag="rope_rigged"):
    passage: str
    coils: int


class Lit(Public, frozen=True, tag="lit"):
    who: Who
    name: str
    minutes: int


class Doused(Public, frozen=True, tag="doused"):
    who: Who
    name: str


class LightOut(Public, frozen=True, tag="light_out"):
    bearer: Who | None
    name: str


class Waited(Public, frozen=True, tag="waited"):
    minutes: int


class Moved(Public, frozen=True, tag="moved"):
    who: Who
    chamber: str


class PacksSettled(Public, frozen=True, tag="packs_settled"):
    owners: tuple[Who, ...]
    fetched: bool


class RopesSettled(Public, frozen=True, tag="ropes_settled"):
    coils: int
    fetched: bool


class StayedApart(Public, frozen=True, tag="stayed_apart"):
    pass
