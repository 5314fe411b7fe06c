"""What a member carries, against what they can, and how much that slows them.

A conveyance carries itself, whoever holds it.
"""

from rules.core.value import LabeledChoice, Value
from rules.party.burdens import Burden, burden_of, burdens
from rules.party.coinage import coins_in
from rules.state.character import Character, Size, Trait
from rules.state.gear import Armor
from rules.state.party import Party
from rules.state.ruleset import FULL_MOVEMENT, LoadRule, Ruleset

POUNDS_PER_STRENGTH = 15
# An animal or a vehicle takes so many times its capacity, at half speed.
HEAVY_TIMES = 2
SIZE_FACTOR = {
    Size.TINY: 0.5,
    Size.SMALL: 1,
    Size.MEDIUM: 1,
    Size.LARGE: 2,
    Size.HUGE: 4,
    Size.GARGANTUAN: 8,
}


class Encumbrance(LabeledChoice):
    """What a load does under variant encumbrance."""

    NONE = "none"
    ENCUMBERED = "encumbered"
    HEAVILY_ENCUMBERED = "heavily_encumbered"


POUNDS_PER_STRENGTH_BEFORE = {Encumbrance.HEAVILY_ENCUMBERED: 10, Encumbrance.ENCUMBERED: 5}
FEET_LOST = {Encumbrance.NONE: 0, Encumbrance.ENCUMBERED: 10, Encumbrance.HEAVILY_ENCUMBERED: 20}


class Slots(Value, frozen=True):
    filled: float
    capacity: int


class Load(Value, frozen=True):
    """It leaves its bearer a `share` of their speed, and a person at most that `movement`.

    A person's has its `slots`, or its `armor` and whether it `has_treasure`, if those count.
    """

    weight: float
    capacity: float
    encumbrance: Encumbrance = Encumbrance.NONE
    share: float = 1
    movement: int | None = None
    slots: Slots | None = None
    armor: Armor | None = None
    has_treasure: bool = False

    @property
    def over(self) -> bool:
        if self.slots:
            return round(self.slots.filled, 2) > self.slots.capacity
        return round(self.weight, 2) > self.capacity

    @property
    def room(self) -> float:
        return max(0, self.capacity - self.weight)


def capacity(character: Character) -> float:
    """By their Strength, or a mount's own figure."""
    return round(POUNDS_PER_STRENGTH * _carrying_strength(character), 2)


def load_of(party: Party, character: Character, ruleset: Ruleset) -> Load:
    lines = (line for line in party.held_by(character.number) if not line.conveyance)
    return load_under(burden_of(lines, coins_in(character), ruleset), character, ruleset)


def loads(party: Party, ruleset: Ruleset) -> dict[int, Load]:
    """Each character's own load, without any share of the stores."""
    own = burdens(party, ruleset)
    return {each.number: load_under(own[each.number], each, ruleset) for each in party.characters}


def load_under(burden: Burden, character: Character, ruleset: Ruleset) -> Load:
    """An animal's goes by weight, however people's are counted."""
    rule, pounds = ruleset.load_rule, burden.pounds
    encumbrance = _encumbrance(pounds, character, ruleset)
    if character.is_animal:
        return hauled(pounds, capacity(character), ruleset).but(encumbrance=encumbrance)
    by_strength = ruleset.strength_sets_capacity and rule is not LoadRule.WEIGHT
    load = Load(pounds, capacity(character) if by_strength else ruleset.most_load, encumbrance)
    if rule is LoadRule.WEIGHT:
        fitting = (movement for most, movement in ruleset.load_steps if round(pounds, 2) <= most)
        return _at_most(load, next(fitting, 0))
    if rule is LoadRule.ARMOR:
        load = load.but(armor=burden.armor, has_treasure=_has_treasure(burden, ruleset))
        return _at_most(load, _by_armor(burden, ruleset))
    if rule is LoadRule.SLOTS:
        load = load.but(slots=Slots(burden.slots, max(character.strength, ruleset.least_slots)))
        return _at_most(load, ruleset.overfilled_movement) if load.over else load
    return load


def hauled(pounds: float, most: float, ruleset: Ruleset) -> Load:
    """The load of an animal or a vehicle, which takes the `most` at full speed."""
    load = Load(pounds, most)
    if not (ruleset.load_slows and load.over):
        return load
    return load.but(share=0.5 if round(pounds, 2) <= HEAVY_TIMES * most else 0)


def _has_treasure(burden: Burden, ruleset: Ruleset) -> bool:
    return round(burden.treasures, 6) > 0 or burden.coins > ruleset.pocket_coins


def _by_armor(burden: Burden, ruleset: Ruleset) -> int:
    lighter = {Armor.NONE: ruleset.unarmored_movement, Armor.LIGHT: ruleset.light_armor_movement}
    movement = lighter.get(burden.armor, ruleset.heavy_armor_movement)
    return max(0, movement - ruleset.treasure_slows_by * _has_treasure(burden, ruleset))


def _at_most(load: Load, movement: int) -> Load:
    return load.but(movement=movement, share=min(1, movement / FULL_MOVEMENT))


def _carrying_strength(character: Character) -> float:
    """Strength, scaled by the size that they carry as. A mount's own cargo replaces both."""
    if character.conveyance and character.conveyance.cargo:
        return character.conveyance.cargo / POUNDS_PER_STRENGTH
    size = character.size.larger if Trait.POWERFUL_BUILD in character.traits else character.size
    return character.strength * SIZE_FACTOR[size]


def _encumbrance(weight: float, character: Character, ruleset: Ruleset) -> Encumbrance:
    if ruleset.variant_encumbrance:
        for encumbrance, pounds in POUNDS_PER_STRENGTH_BEFORE.items():
            if round(weight, 2) > pounds * _carrying_strength(character):
                return encumbrance
    return Encumbrance.NONE
