from rules.core.tags import Tags
from rules.core.units import WATER_POUNDS_A_PINT, divided_up
from rules.core.value import LabeledChoice, Value
from rules.state.conveyances import Conveyance, Crew
from rules.state.hexes import Hex
from rules.state.places import Spot

HANDS = 2
_IDLE_FIELDS = (
    *("number", "name", "holder", "quantity", "usual"),
    *("weight", "price", "stowage", "private", "hands", "per_slot", "treasure"),
)
_NO_CREW = Crew()


class Stowage(LabeledChoice):
    PACKED = "packed"
    WORN = "worn"
    HELD = "held"


class Armor(LabeledChoice):
    NONE = "none"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Use(LabeledChoice):
    """A job that the rules look for, whatever the thing is called."""

    NONE = "none"
    MAPPING = "mapping"
    PACK = "pack"
    ROPE = "rope"
    OIL = "oil"
    TORCH = "torch"
    LANTERN = "lantern"
    BREAKING_ROCK = "breaking_rock"


class Cache(Value, frozen=True):
    """Where gear was left. Without a map it has no `hex`.

    A party that is astray believes in that, and the `true_hex` is for the GM alone.
    One that is `attended` is where some of the party wait, with their stores.
    """

    name: str = ""
    hex: Hex | None = None
    map_number: int = 0
    true_hex: Hex | None = None
    attended: bool = False

    @property
    def site(self) -> Hex | None:
        return self.true_hex or self.hex

    @property
    def as_believed(self) -> "Cache":
        return self.but(true_hex=None)

    @property
    def put_right(self) -> "Cache":
        return self.but(hex=self.site, true_hex=None)


class Gear(Value, frozen=True):
    """A line of gear: some units of one thing, held by a character or (None) by the stores.

    Weight (pounds), price (copper), food (eighths), capacity (pints), seats and hands are
    for one unit. `eaten` is what is gone from the opened unit, `water` what the whole line
    holds, and `usual` the quantity that restocking brings it back to. `lies` is where it was
    put down or lost, and `fuel` the minutes left in a light that has been started. A rigged
    rope is `to_take_up` until the GM says that it stays. A unit `covers` so many members where
    a custom rule looks for its tag, as a tent does two. What is in a `cache` has no holder.
    So many units go `per_slot`: with 0 they take none, and with None their weight decides.
    """

    number: int
    name: str
    holder: int | None = None
    quantity: int = 1
    usual: int = 0
    weight: float = 0
    price: int = 0
    stowage: Stowage = Stowage.PACKED
    private: bool = False
    food: int = 0
    eaten: int = 0
    keeps_until: int | None = None
    capacity: int = 0
    water: int = 0
    seats: int = 0
    armor: Armor = Armor.NONE
    noisy: bool = False
    hands: int = 1
    use: Use = Use.NONE
    lies: Spot | None = None
    fuel: int = 0
    lit: bool = False
    to_take_up: bool = False
    tags: Tags = ()
    covers: int = 1
    conveyance: Conveyance | None = None
    cache: Cache | None = None
    per_slot: float | None = None
    treasure: bool = False

    @property
    def is_lost(self) -> bool:
        return self.lies is not None and self.holder is None

    @property
    def crew(self) -> Crew:
        """That of the whole line, which is why a line that has one joins no stack."""
        return self.conveyance.crew if self.conveyance else _NO_CREW

    @property
    def is_idle(self) -> bool:
        """Whether it is a mere thing: it differs from one only in what no day's rule asks about."""
        plain = {name: getattr(self, name) for name in _IDLE_FIELDS}
        return self == Gear(**plain)

    @property
    def food_left(self) -> int:
        return self.quantity * self.food - self.eaten

    @property
    def room(self) -> int:
        return self.quantity * self.capacity - self.water

    @property
    def total_weight(self) -> float:
        units = self.food_left / self.food if self.food else self.quantity
        return units * self.weight + self.water * WATER_POUNDS_A_PINT

    def with_crew(self, crew: Crew) -> "Gear":
        return self.but(conveyance=self.conveyance and self.conveyance.but(crew=crew))

    def with_food(self, eighths: int) -> "Gear":
        quantity = divided_up(eighths, self.food)
        return self.but(quantity=quantity, eaten=quantity * self.food - eighths).clamped()

    @property
    def without_amounts(self) -> "Gear":
        return self.but(number=0, quantity=0, usual=0, eaten=0, water=0)

    def stacks_with(self, other: "Gear") -> bool:
        is_namesake = self.name == other.name and not self.lit and not self.crew.count
        return is_namesake and self.without_amounts == other.without_amounts

    def stacked_with(self, other: "Gear") -> "Gear":
        stack = self.but(
            quantity=self.quantity + other.quantity,
            usual=self.usual + other.usual,
            water=self.water + other.water,
        )
        return stack.with_food(self.food_left + other.food_left) if self.food else stack

    @property
    def _can_burn(self) -> bool:
        in_the_open = self.lies is not None or (self.stowage is Stowage.HELD and bool(self.holder))
        return (
            in_the_open and self.use in (Use.TORCH, Use.LANTERN) and self.fuel * self.quantity > 0
        )

    def clamped(self) -> "Gear":
        """The same line with every figure brought within what the others allow."""
        return self.but(
            eaten=self.eaten if self.quantity and self.eaten < self.food else 0,
            water=min(self.water, self.quantity * self.capacity),
            stowage=Stowage.PACKED if self.holder is None else self.stowage,
            private=self.private and self.holder is not None,
            lit=self.lit and self._can_burn,
            to_take_up=self.to_take_up and self.lies is not None,
        )


class Weightless(Gear, frozen=True):
    """Supplies that are only supposed, as a forecast's are, and so burden nobody. Never stored."""

    @property
    def total_weight(self) -> float:
        return 0
