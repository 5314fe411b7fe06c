"""In these events a holder or purse of None is the party's own."""

from rules.core.value import LabeledChoice, Who
from rules.state.events.base import Public
from rules.state.gear import Stowage


class GearAdded(Public, frozen=True, tag="gear_added"):
    holders: tuple[Who | None, ...]
    name: str
    quantity: int
    cost: int


class GearCounted(Public, frozen=True, tag="gear_counted"):
    holder: Who | None
    name: str
    before: int
    after: int


class GearRevised(Public, frozen=True, tag="gear_revised"):
    """`private` is given if it is all that changed."""

    holder: Who | None
    name: str
    private: bool | None = None


class GearRemoved(Public, frozen=True, tag="gear_removed"):
    holder: Who | None
    name: str


class GearPutBack(Public, frozen=True, tag="gear_put_back"):
    holder: Who | None
    name: str


class GearStowed(Public, frozen=True, tag="gear_stowed"):
    holder: Who
    name: str
    stowage: Stowage


class HandedOver(Public, frozen=True, tag="handed_over"):
    giver: Who | None
    taker: Who | None
    goods: tuple[tuple[str, int], ...]


class Restocked(Public, frozen=True, tag="restocked"):
    goods: tuple[tuple[str, int], ...]


class StockedUp(Public, frozen=True, tag="stocked_up"):
    """`gear` is what else it brought, and how many of each."""

    days: int
    food: int
    water: int
    gear: tuple[tuple[str, int], ...] = ()


class WentWithout(Public, frozen=True, tag="went_without"):
    pass


class Filled(Public, frozen=True, tag="filled"):
    pints: int
    leaves_some: bool = False


class Supply(LabeledChoice):
    FOOD = "food"
    WATER = "water"


class SupplyAdjusted(Public, frozen=True, tag="supply_adjusted"):
    supply: Supply
    before: int
    after: int


class Paid(Public, frozen=True, tag="paid"):
    purse: Who | None
    copper: int


class PurseAdjusted(Public, frozen=True, tag="purse_adjusted"):
    purse: Who | None
    before: int
    after: int


class CoinsCounted(Public, frozen=True, tag="coins_counted"):
    purse: Who | None
    count: int


class LoadsEvened(Public, frozen=True, tag="loads_evened"):
    pass


class CoinsShared(Public, frozen=True, tag="coins_shared"):
    giver: Who | None
    takers: tuple[Who | None, ...]
    each: int
