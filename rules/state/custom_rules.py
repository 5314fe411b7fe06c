"""A GM's own rule, as data. `rules.custom` plays it."""

from collections.abc import Iterable

from rules.core.abilities import CONSTITUTION_SAVE, CheckKind
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.tags import Tags, as_tags
from rules.core.value import LabeledChoice, Value
from rules.state.character import Character, MemberKind
from rules.state.choices import DayKind, Role
from rules.state.effects import Effect
from rules.state.weather import Sky, Temperature, Wind

MOST_DC = 40
MOST_BONUS = 30


class When(LabeledChoice):
    DAWN = "dawn"
    HOUR = "hour"
    HEX = "hex"
    BEFORE_MEAL = "before_meal"
    AFTER_MEAL = "after_meal"
    NIGHT = "night"
    TURN = "turn"
    DATE = "date"
    CALLED = "called"

    @property
    def is_daily(self) -> bool:
        return self in (When.DAWN, When.BEFORE_MEAL, When.AFTER_MEAL, When.NIGHT)

    @property
    def is_in_travel(self) -> bool:
        return self in (When.HOUR, When.HEX)

    @property
    def can_stop_the_day(self) -> bool:
        """After the others there is nothing left to stop."""
        return self not in (When.NIGHT, When.TURN, When.CALLED)

    @property
    def moment(self) -> "When":
        """A date's rules are asked with those of its dawn."""
        return When.DAWN if self is When.DATE else self


class Lack(LabeledChoice):
    NO_WATER = "no_water"
    SHORT_OF_WATER = "short_of_water"


class Going(LabeledChoice):
    """On foot, or by a `ConveyanceKind`, which has the same value."""

    ON_FOOT = "on_foot"
    MOUNT = "mount"
    WHEELED = "wheeled"
    SLED = "sled"
    PADDLED = "paddled"
    SAILED = "sailed"
    FLYING = "flying"


class Conditions(Value, frozen=True, omit_defaults=True):
    """All that are given must hold, each by any one of its alternatives.

    `terrains` and `regions` are keys, and `seasons` and `effects` are names in any case. One of
    `tags` may be on the ground, the region, the weather, the conveyance or the member.
    """

    terrains: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    seasons: tuple[str, ...] = ()
    days: tuple[DayKind, ...] = ()
    conveyances: tuple[Going, ...] = ()
    skies: tuple[Sky, ...] = ()
    temperatures: tuple[Temperature, ...] = ()
    winds: tuple[Wind, ...] = ()
    tags: Tags = ()
    lack: Lack | None = None
    drank_found_water: bool = False
    days_without_food: int = 0
    went_without_water: bool = False
    effects: tuple[str, ...] = ()

    @property
    def are_of_the_weather(self) -> bool:
        return bool(self.skies or self.temperatures or self.winds)

    @property
    def are_of_the_conveyance(self) -> bool:
        """A tag may be on what the party travels by."""
        return bool(self.conveyances or self.tags)

    @property
    def are_of_thirst(self) -> bool:
        return self.lack is Lack.SHORT_OF_WATER or self.went_without_water


class Whom(LabeledChoice):
    EVERYONE = "everyone"
    PEOPLE = "people"
    ANIMALS = "animals"
    HIRELINGS = "hirelings"
    ROLE = "role"
    NAMED = "named"
    ONE_AT_RANDOM = "one_at_random"
    PARTY = "party"


class Unless(Value, frozen=True, omit_defaults=True):
    """A member is spared by the first of these that serves. Each lists alternatives."""

    has: Tags = ()
    covered_by: Tags = ()
    uses_up: Tags = ()


class RuleCheck(Value, frozen=True, tag="check", tag_field="roll"):
    """The DC is `rise` higher for each of the day's hours of travel after the first.

    Any of `hindering_tags` gives disadvantage, and so may medium or heavy armor. A game with no
    DCs has a `bonus` to the roll instead.
    """

    kind: CheckKind = CONSTITUTION_SAVE
    dc: int = 10
    rise: int = 0
    group: bool = False
    edge: Edge = Edge.NONE
    hindering_tags: Tags = ()
    armor_hinders: bool = False
    hides_dc: bool = False
    bonus: int = 0


class Chance(Value, frozen=True, tag="chance", tag_field="roll"):
    """It comes up on a die of so many `sides` that shows `most` or less."""

    most: int
    sides: int = 6


class Result(Value, frozen=True, tag_field="result"):
    """Tags are stored, and so never change."""


class Exhaust(Result, frozen=True, tag="exhaust"):
    """Whoever has had the `most_a_day` from the rule is asked no more that day."""

    levels: int = 1
    most_a_day: int | None = None


class Hurt(Result, frozen=True, tag="hurt"):
    """It is rolled once for all, or `for_each`.

    Whoever the rule has hurt `most_a_day` times is asked no more that day.
    """

    dice: DiceSum
    for_each: bool = False
    most_a_day: int | None = None


class Heal(Result, frozen=True, tag="heal"):
    dice: DiceSum


class StartEffect(Result, frozen=True, tag="start_effect"):
    """It begins `after` so many days, and with no `days` lasts until it is ended."""

    effect: Effect
    after: DiceSum = DiceSum()
    days: int | None = None


class EndEffects(Result, frozen=True, tag="end_effects"):
    names: tuple[str, ...]


class LoseHours(Result, frozen=True, tag="lose_hours"):
    dice: DiceSum


class Change(LabeledChoice):
    GAIN = "gain"
    LOSE = "lose"
    SPOIL = "spoil"


class Stuff(LabeledChoice):
    FOOD = "food"
    WATER = "water"
    GEAR = "gear"
    COINS = "coins"


class Basis(LabeledChoice):
    """While a rule's party is short of water, `AT_THE_COST_OF_ONE` goes on using units up."""

    PARTY = "party"
    EACH_MEMBER = "each_member"
    EACH_UNIT = "each_unit"
    AT_THE_COST_OF_ONE = "at_the_cost_of_one"


class ChangeStores(Result, frozen=True, tag="change_stores"):
    """Each point of `dice` is so many eighths of a pound, pints, things or copper: its `unit`.

    `thing` is the name or a tag of the gear, and `tag` marks the gear that the `basis` counts.
    """

    change: Change
    stuff: Stuff
    dice: DiceSum
    unit: int = 1
    thing: str = ""
    basis: Basis = Basis.PARTY
    tag: str = ""

    @property
    def gives_water(self) -> bool:
        return self.change is Change.GAIN and self.stuff is Stuff.WATER


class PayWages(Result, frozen=True, tag="pay_wages"):
    pass


class RollOnTable(Result, frozen=True, tag="roll_on_table"):
    name: str


class StopTheDay(Result, frozen=True, tag="stop_the_day"):
    note: str = ""


AnyResult = (
    Exhaust
    | Hurt
    | Heal
    | StartEffect
    | EndEffects
    | LoseHours
    | ChangeStores
    | PayWages
    | RollOnTable
    | StopTheDay
)


class RuleName(Value, frozen=True, array_like=True):
    """A rule as an event remembers it."""

    number: int
    name: str
    secret: bool


class CustomRule(Value, frozen=True, omit_defaults=True):
    """`on_failure` also follows a chance that comes up, and a rule that has no roll.

    A daily rule comes `every` so many days after `since`, the day on which it was turned on.
    `date` is a day's number. `role` and `named` go with those choices of `whom`. `origin` is the
    ready-made rule that it began as a copy of.
    """

    number: int
    name: str
    when: When = When.DAWN
    every: int = 1
    since: int = 1
    date: int = 1
    only_if: Conditions = Conditions()
    whom: Whom = Whom.EVERYONE
    role: Role = Role.NAVIGATOR
    named: tuple[int, ...] = ()
    unless: Unless = Unless()
    roll: RuleCheck | Chance | None = None
    on_failure: tuple[AnyResult, ...] = ()
    on_success: tuple[AnyResult, ...] = ()
    secret: bool = False
    is_on: bool = True
    origin: str = ""

    @property
    def results(self) -> tuple[AnyResult, ...]:
        return self.on_failure + self.on_success

    @property
    def is_hoped_for(self) -> bool:
        """Whether only a success does anything."""
        return bool(self.on_success and not self.on_failure)

    @property
    def tags(self) -> Tags:
        """All that it looks for, with the names of the things that it gives or takes."""
        unless, stores = self.unless, [e for e in self.results if isinstance(e, ChangeStores)]
        hindering = self.roll.hindering_tags if isinstance(self.roll, RuleCheck) else ()
        sought = (*self.only_if.tags, *unless.has, *unless.covered_by, *unless.uses_up, *hindering)
        return as_tags([*sought, *(word for each in stores for word in (each.tag, each.thing))])

    @property
    def named_as(self) -> RuleName:
        return RuleName(self.number, self.name, self.secret)

    def may_touch(self, members: Iterable[Character]) -> list[Character]:
        """Which of them, by what they are, whatever the day. Any person may come to hold a role."""
        if isinstance(roll := self.roll, RuleCheck):
            members = [each for each in members if each.can_be_asked_for(roll.kind)]
        match self.whom:
            case Whom.PEOPLE | Whom.ROLE:
                return [each for each in members if not each.is_animal]
            case Whom.ANIMALS:
                return [each for each in members if each.is_animal]
            case Whom.HIRELINGS:
                return [each for each in members if each.kind is MemberKind.HIRELING]
            case Whom.NAMED:
                return [each for each in members if each.number in self.named]
        return list(members)

    def next_day(self, day: int) -> int | None:
        """The first day, from that one on, that its date or its count of days allows."""
        if self.when is When.DATE:
            return self.date if self.date >= day else None
        if self.every == 1 or not self.when.is_daily:
            return day
        first = max(day, self.since + 1)
        return first + (self.since - first) % self.every
