"""Values in which every game system answers."""

from fractions import Fraction

from rules.core.checks import Check
from rules.core.value import LabeledChoice, Value, Who
from rules.party.load import Load
from rules.state.choices import Pace


class Manner(Value, frozen=True):
    """How a leg is traveled. A game has either paces or the slowest member's `movement`.

    `laden` has the number and load of each member or vehicle whose load sets the party's speed.
    By movement, it is `slowed_by` any that are that slow with no load.
    """

    fastest: Pace | None = None
    slowest: Pace | None = None
    movement: int | None = None
    slowed_by: tuple[Who, ...] = ()
    guides: tuple[Who, ...] = ()
    is_sneaking: bool = False
    laden: tuple[tuple[int, Load], ...] = ()


class NoForaging(LabeledChoice):
    """Why those who would forage make no check on a leg."""

    DONE_TODAY = "done_today"
    PACE = "pace"
    SHORT_LEG = "short_leg"
    BARREN = "barren"
    FORCED_MARCH = "forced_march"


class ForageCheck(Value, frozen=True):
    """One check to forage, with whoever among those who share it has a trait that counts."""

    check: Check
    wanderer: Who | None = None
    explorer: Who | None = None
    finds_water: bool = True

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.wanderer else self.check.chance


class Strain(LabeledChoice):
    """What a leg costs, where nobody rolls against tiring."""

    WEARY = "weary"
    FORCED = "forced"
