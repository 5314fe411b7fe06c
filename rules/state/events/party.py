import msgspec

from rules.core.value import LabeledChoice, Who
from rules.state.character import Presence
from rules.state.effects import Effect
from rules.state.events.base import Caused, Event, Public


class Joined(Public, frozen=True, tag="joined"):
    who: Who


class Imported(Event, frozen=True, tag="imported"):
    joined: tuple[Who, ...]
    updated: tuple[Who, ...]
    lines: int


class SheetRevised(Public, frozen=True, tag="sheet_revised"):
    who: Who
    fields: tuple[str, ...]


class Reordered(Public, frozen=True, tag="reordered"):
    who: Who
    place: int


class PresenceChanged(Public, frozen=True, tag="presence_changed"):
    who: Who
    presence: Presence


class HitPointsChanged(Caused, frozen=True, tag="hit_points_changed"):
    who: Who
    before: int
    after: int


class HitDiceChanged(Public, frozen=True, tag="hit_dice_changed"):
    who: Who
    before: int
    after: int


class ExhaustionCause(LabeledChoice):
    """Why exhaustion changed."""

    GM = "gm"
    MARCH = "march"
    THIRST = "thirst"
    HUNGER = "hunger"
    CHECK = "check"
    REST = "rest"
    RULE = "rule"


class ExhaustionChanged(Caused, frozen=True, tag="exhaustion_changed"):
    who: Who
    before: int
    after: int
    cause: ExhaustionCause = msgspec.field(name="toll")


class Died(Public, frozen=True, tag="died"):
    who: Who


class Raised(Public, frozen=True, tag="raised"):
    who: Who
    hp: int
    exhaustion: int


class EffectBegan(Caused, frozen=True, tag="effect_began"):
    who: Who
    effect: Effect


class EffectEnded(Caused, frozen=True, tag="effect_ended"):
    who: Who
    name: str


class Corrected(Public, frozen=True, tag="corrected"):
    day: int
    made_on: int
    note: str


class MilesAdjusted(Public, frozen=True, tag="miles_adjusted"):
    before: int
    after: int


class DieChanged(Event, frozen=True, tag="die_changed"):
    sides: int
    before: int
    after: int
    rerolled: bool
