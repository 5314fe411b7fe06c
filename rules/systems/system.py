"""What a game system is."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from rules.party.shelves import Catalog
from rules.state.character import Character, Trait
from rules.state.plan import Pursuit
from rules.systems import parts


class Feature(StrEnum):
    """Something that only some games have. Pages ask, so that a table sees only its own game."""

    SKILLS = auto()
    DCS = auto()
    ADVANTAGE = auto()
    TRAITS = auto()
    HIT_DICE = auto()
    EXHAUSTION = auto()
    LONG_RESTS = auto()
    PACES = auto()
    ROLES = auto()
    SPELLS = auto()
    ARMOR_CLASS = auto()
    SAVING_THROWS = auto()
    MORALE = auto()
    MOVEMENT = auto()
    CHANCES = auto()
    DAYS_OF_REST = auto()


@dataclass(frozen=True)
class GameSystem:
    """A new member starts from the `blank_sheet`. `pursuits` are those in camp with no subject.

    `own_settings` are fields of a `Ruleset`, and `own_terrain_settings` of a `Terrain`. A field
    that no system lists belongs to them all. `coins` has the worth of each kind, in copper.
    `field_names` are its own words for the fields of a `Character`.
    """

    key: str
    name: str
    features: frozenset[Feature]
    own_settings: frozenset[str]
    own_terrain_settings: frozenset[str]
    least_level: int
    blank_sheet: Character
    coins: Mapping[str, int]
    catalog: Catalog
    trait_names: Mapping[Trait, str]
    field_names: Mapping[str, str]
    pursuits: tuple[Pursuit, ...]
    checks: parts.Checks
    custom_rules: parts.CustomRules
    movement: parts.Movement
    marching: parts.Marching
    navigation: parts.Navigation
    foraging: parts.Foraging
    surprise: parts.Surprise
    privation: parts.Privation
    rest: parts.Rest

    def has(self, feature: Feature) -> bool:
        return feature in self.features
