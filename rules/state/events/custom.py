"""What a GM's own rule did. Its dice are as secret as it is, and what it costs is not."""

from rules.core.dice import DiceSum, Face
from rules.core.rolls import Roll
from rules.core.value import Value, Who
from rules.state.custom_rules import Change, RuleName, Stuff, When
from rules.state.events.base import Caused, Event, Public


class OfARule(Event, frozen=True):
    by: RuleName

    def for_players(self) -> "Event | None":
        return None if self.by.secret else self


class ChanceRoll(Value, frozen=True):
    """Without a `who`, it was rolled once for everyone."""

    who: Who | None
    face: Face
    most: int

    @property
    def came_up(self) -> bool:
        return self.face.value <= self.most


class RuleAsked(OfARule, frozen=True, tag="rule_asked"):
    """It touched `who`, and its results for a failure fell on those who `failed`.

    `hour` is the day's hours of travel so far. With `as_one`, all shared one fate.
    """

    when: When
    hour: int
    who: tuple[Who, ...]
    failed: tuple[Who, ...]
    as_one: bool = False
    rolls: tuple[Roll, ...] = ()
    chances: tuple[ChanceRoll, ...] = ()


class MemberPicked(OfARule, frozen=True, tag="member_picked"):
    who: Who
    face: Face


class AmountRolled(OfARule, frozen=True, tag="amount_rolled"):
    """For the result that follows it. With a `who`, it is their damage or their effect's delay."""

    dice: DiceSum
    faces: tuple[Face, ...]
    who: Who | None = None
    is_damage: bool = False


class EffectCaught(OfARule, frozen=True, tag="effect_caught"):
    """It will begin on the morning of `day`."""

    who: Who
    name: str
    day: int


class EffectAverted(Event, frozen=True, tag="effect_averted"):
    """The GM called it off before it began."""

    who: Who
    name: str
    secret: bool

    def for_players(self) -> "Event | None":
        return None if self.secret else self


class DateCame(OfARule, frozen=True, tag="date_came"):
    pass


class DayStopped(Event, frozen=True, tag="day_stopped"):
    """At a moment that cannot stop the day, it is only a note for the GM."""

    by: RuleName
    note: str
    when: When
    hour: int
    turn: int = 0


class GearUsedUp(Public, frozen=True, tag="gear_used_up"):
    name: str
    count: int


class HoursLost(Caused, frozen=True, tag="hours_lost"):
    hours: int


class StoresChanged(Caused, frozen=True, tag="stores_changed"):
    """`amount` is in eighths of a pound, pints, copper, or units of the `thing`."""

    change: Change
    stuff: Stuff
    amount: int
    thing: str = ""


class Wage(Value, frozen=True):
    """A hireling's or, by the name of their ship, a crew's. `owed` is what is left unpaid."""

    name: str
    paid: int
    owed: int
    is_crew: bool = False


class WagesPaid(Caused, frozen=True, tag="wages_paid"):
    wages: tuple[Wage, ...]

    @property
    def owed(self) -> int:
        return sum(each.owed for each in self.wages)
