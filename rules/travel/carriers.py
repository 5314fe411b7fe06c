"""A party's conveyances, animals and gear alike, and where each can go."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from rules.core.tags import Tags
from rules.core.value import Value
from rules.party.exhaustion import can_walk
from rules.party.hauling import PORTABLE_POUNDS
from rules.state.character import Character
from rules.state.conveyances import Conveyance, ConveyanceKind, Medium, Tires, paddling_speed
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain, Water
from rules.state.weather import Sky, Weather, Wind
from rules.systems.games import system_of

# What a conveyance must be able to go on, any one of which will do.
Footing = frozenset[Medium]
RIVER = frozenset({Medium.RIVER})
LAKE = frozenset({Medium.LAKE})
COAST = frozenset({Medium.COAST, Medium.OPEN_SEA})
OPEN_SEA = frozenset({Medium.OPEN_SEA})

_ANY_WATER = (Medium.RIVER, Medium.LAKE, Medium.OPEN_SEA)
_figures = attrgetter("conveyance")
_SNOWING = (Sky.SNOW, Sky.BLIZZARD)


class Carrier(Value, frozen=True):
    """An `animal`, or `count` units of gear that weigh `weight` in all.

    A plain boat is gear that has seats and no other figures. It goes wherever the party does.
    """

    number: int
    name: str
    figures: Conveyance
    tags: Tags = ()
    count: int = 1
    weight: float = 0
    animal: Character | None = None
    is_plain_boat: bool = False

    @classmethod
    def of_gear(cls, line: Gear) -> "Carrier":
        plain = Conveyance(ConveyanceKind.PADDLED, _ANY_WATER, Tires.PEOPLE, line.seats)
        return cls(
            line.number,
            line.name,
            line.conveyance or plain,
            line.tags,
            line.quantity,
            line.weight * line.quantity,
            is_plain_boat=line.conveyance is None,
        )

    @property
    def kind(self) -> ConveyanceKind:
        return self.figures.kind

    @property
    def seats(self) -> int:
        return self.figures.seats * self.count

    @property
    def is_mount(self) -> bool:
        return self.animal is not None or self.kind is ConveyanceKind.MOUNT

    @property
    def is_portable(self) -> bool:
        is_light = 0 < self.weight <= PORTABLE_POUNDS * self.count
        return is_light and self.kind is ConveyanceKind.PADDLED

    @property
    def hands_short(self) -> int:
        """How many of the party must work it, for want of a hired crew."""
        return max(0, self.figures.crew_needed * self.count - self.figures.crew.count)

    def can_cross(self, footings: Iterable[Footing]) -> bool:
        goes = self.figures.goes
        return Medium.ANYWHERE in goes or not any(each.isdisjoint(goes) for each in footings)

    def feet_an_hour(self, weather: Weather, ruleset: Ruleset, *, upstream: bool) -> int | None:
        """None if it goes by pace."""
        own = self.figures.feet_an_hour
        if self.kind is ConveyanceKind.PADDLED:
            return paddling_speed(own or ruleset.river_feet_an_hour, upstream=upstream)
        if self.kind is ConveyanceKind.SAILED:
            under_sail = own or ruleset.river_feet_an_hour
            if weather.sky.is_storm:
                return under_sail // 2
            return self.figures.oars_feet_an_hour if weather.wind is Wind.CALM else under_sail
        if self.kind is ConveyanceKind.FLYING and self.animal and not own:
            return system_of(ruleset).movement.flying_speed(self.animal, ruleset)
        return own


def has_conveyances(party: Party) -> bool:
    """Whether anything but feet and plain boats could come into a leg, cached or not."""
    return any(map(_figures, party.gear)) or any(map(_figures, party.characters))


def animals_of(party: Party, ruleset: Ruleset) -> list[Carrier]:
    return [
        Carrier(each.number, each.name, each.conveyance, each.tags, animal=each)
        for each in party.active
        if each.conveyance and each.is_animal and can_walk(each, ruleset)
    ]


def vehicles_among(lines: Sequence[Gear]) -> list[Carrier]:
    return [Carrier.of_gear(e) for e in lines if e.quantity and (e.conveyance or e.seats)]


def land_footing(terrain: Terrain, weather: Weather, *, road: bool) -> Footing:
    is_snowy = "arctic" in (terrain.key, terrain.look, *terrain.tags) or weather.sky in _SNOWING
    media = {
        Medium.LAND: True,
        Medium.EASY_GROUND: road or not terrain.difficult,
        Medium.SNOW: is_snowy,
    }
    return frozenset(medium for medium, holds in media.items() if holds)


def water_footing(water: Water, *, out_of_sight: bool) -> Footing:
    if water is Water.FRESH:
        return LAKE
    return OPEN_SEA if out_of_sight else COAST
