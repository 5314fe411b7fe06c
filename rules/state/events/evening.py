from rules.core.rolls import Roll
from rules.core.value import LabeledChoice, Value, Who
from rules.state.choices import DayKind
from rules.state.events.base import Event, Public
from rules.state.events.camp import Healing
from rules.state.events.gear import Supply
from rules.state.spells import NO_SPELLS, Spells


class Serving(Value, frozen=True):
    """One character's food or water: what they needed, ordered and got."""

    who: Who
    need: int
    order: int
    got: int

    @property
    def full(self) -> bool:
        return self.got >= self.need

    @property
    def at_least_half(self) -> bool:
        return 2 * self.got >= self.need

    @property
    def missing(self) -> int:
        return max(0, self.order - self.got)


class MealSource(LabeledChoice):
    CARRIED = "carried"
    PROVIDED = "provided"
    UNTRACKED = "untracked"


class Ate(Public, frozen=True, tag="ate"):
    """`conjured` is how much of the food came from `spells`, of which `berries` were eaten.

    A party that is split has one for each place, and each is `apart`. `from_feed` is how much of
    the animals' food came from the units of `feed` that they used.
    """

    fare: MealSource
    fresh_water: bool
    food: tuple[Serving, ...]
    water: tuple[Serving, ...]
    spells: Spells = NO_SPELLS
    berries: int = 0
    conjured: int = 0
    apart: bool = False
    feed: int = 0
    from_feed: int = 0
    crew_food: Serving | None = None
    crew_water: Serving | None = None
    last_of_feed: bool = False

    @property
    def all_food(self) -> tuple[Serving, ...]:
        """The members' servings, and any crew's."""
        return (*self.food, self.crew_food) if self.crew_food else self.food

    @property
    def all_water(self) -> tuple[Serving, ...]:
        return (*self.water, self.crew_water) if self.crew_water else self.water

    @property
    def food_drawn(self) -> int:
        return sum(each.got for each in self.all_food) - self.conjured - self.from_feed

    @property
    def fell_short(self) -> bool:
        return any(serving.missing for serving in self.all_food + self.all_water)


class WaterLeftBehind(Public, frozen=True, tag="water_left_behind"):
    pints: int


class Thirsted(Public, frozen=True, tag="thirsted"):
    roll: Roll


class Hungered(Public, frozen=True, tag="hungered"):
    who: Who
    hunger: int
    grace: int | None


class Recovery(Value, frozen=True):
    who: Who
    hp: int
    hit_dice: int


class Rested(Public, frozen=True, tag="rested"):
    recoveries: tuple[Recovery, ...]


class DayOfRest(Public, frozen=True, tag="day_of_rest"):
    """The `unhealed` went short of food or water, or have an effect that keeps them ill."""

    healings: tuple[Healing, ...]
    unhealed: tuple[Who, ...]


class RestObstacle(LabeledChoice):
    TRAVEL = "travel"
    STRAIN = "strain"
    FIGHT = "fight"
    NO_HAVEN = "no_haven"


class Tranced(Public, frozen=True, tag="tranced"):
    """They had a long rest in a night too short for anyone who sleeps."""

    who: tuple[Who, ...]


class RestMissed(Public, frozen=True, tag="rest_missed"):
    who: tuple[Who, ...]
    hindrance: RestObstacle


class RecoveryBlocked(Public, frozen=True, tag="recovery_blocked"):
    """Exhaustion stayed because of the named effect, a lock, or else too little to eat.

    `wants` is what would undo a lock, where either of food and water can do so alone.
    """

    who: Who
    effect: str = ""
    locked: bool = False
    wants: tuple[Supply, ...] = ()


class Woke(Public, frozen=True, tag="woke"):
    who: Who


class Spoiled(Public, frozen=True, tag="spoiled"):
    name: str
    food: int


class DayEnded(Public, frozen=True, tag="day_ended"):
    """The figures as the day closed. Food and water are None when they are not tracked."""

    kind: DayKind
    feet: int
    total_feet: int
    food: int | None
    water: int | None
    exhaustion: dict[int, int]


class DaysSkipped(Public, frozen=True, tag="days_skipped"):
    days: int


class StopReason(LabeledChoice):
    DEATH = "death"
    ENCOUNTER = "encounter"
    EXHAUSTION = "exhaustion"
    SHORTFALL = "shortfall"
    REFUSAL = "refusal"
    ARRIVAL = "arrival"
    FIND = "find"
    RULE = "rule"
    WAGES = "wages"
    EFFECT = "effect"
    LANDING = "landing"
    BEARINGS = "bearings"
    WOUND = "wound"
    LOCATION = "location"
    MEETING = "meeting"


class RunStopped(Event, frozen=True, tag="run_stopped"):
    days_done: int
    days_planned: int
    halt: StopReason
    refusal: str = ""
