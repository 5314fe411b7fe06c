"""Some of the party stay behind at a place, or rejoin it."""

from typing import Self

from rules.core.value import Value, Who
from rules.state.events.base import Event
from rules.state.gear import Cache


class Band(Value, frozen=True):
    """Those who stay or rejoin together. Whoever was merely away comes from no `place`.

    `conveyances` and `goods` are names and quantities, and `hands` are the crews'.
    """

    place: Cache | None
    people: tuple[Who, ...] = ()
    conveyances: tuple[tuple[str, int], ...] = ()
    hands: int = 0
    goods: tuple[tuple[str, int], ...] = ()

    @property
    def as_believed(self) -> "Band":
        return self.but(place=self.place and self.place.as_believed)


class Regrouped(Event, frozen=True, tag="regrouped"):
    """Public, but for where a party that was astray really parted."""

    rejoined: tuple[Band, ...] = ()
    stayed: Band | None = None

    def for_players(self) -> Self:
        return self.but(
            rejoined=tuple(each.as_believed for each in self.rejoined),
            stayed=self.stayed and self.stayed.as_believed,
        )
