"""A mount, vehicle or ship as the catalog offers it, or as the GM has saved it."""

from rules.core.tags import Tags
from rules.core.value import Value
from rules.state.character import Size, Trait
from rules.state.conveyances import Conveyance


class AnimalSheet(Value, frozen=True):
    """Each field is the `Character`'s of the same name."""

    size: Size = Size.LARGE
    speed: int = 40
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    intelligence: int = 2
    wisdom: int = 10
    charisma: int = 6
    level: int = 2
    hit_die: int = 10
    max_hp: int = 11
    traits: tuple[Trait, ...] = ()
    food_need: int | None = None
    water_need: int | None = None


class ConveyanceTemplate(Value, frozen=True):
    """With an `animal` it joins the party as a member, and otherwise as gear of that `weight`.

    `weight` is in pounds and `price` in copper.
    """

    name: str
    conveyance: Conveyance
    weight: float = 0
    price: int = 0
    tags: Tags = ()
    animal: AnimalSheet | None = None
