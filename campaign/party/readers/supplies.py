from dataclasses import dataclass
from fractions import Fraction

from campaign.web.game import Game
from campaign.words.gear import amount_of
from rules.core.units import counted
from rules.state.events.gear import Supply
from rules.state.places import OUTSIDE
from rules.state.reach import groups, is_split, main_camp
from rules.survival.needs import doubles_thirst
from rules.survival.stocking import Stock, restock_cost, run_down, stock_of
from rules.survival.supply_pool import room_for_water


@dataclass(frozen=True)
class Gauge:
    stock: Stock

    @property
    def amount(self) -> str:
        return amount_of(self.stock.supply, self.stock.amount)

    @property
    def days(self) -> Fraction:
        """Rounded down to a half, so that it never promises more than there is."""
        return Fraction(int(2 * (self.stock.days or 0)), 2)

    @property
    def lasts(self) -> str:
        if self.stock.days is None:
            return "unused" if self.stock.amount else "none"
        if not self.days:
            return "under ½ day" if self.stock.amount else "none"
        return counted(self.days, "day")

    @property
    def low(self) -> bool:
        return self.stock.days is not None and self.stock.days < 2


@dataclass(frozen=True)
class Filling:
    """The room for water `beside` one member. `where` is empty unless the party is split."""

    beside: int
    where: str
    room: int


@dataclass(frozen=True)
class Supplies:
    """`restock_cost` is None when nothing is run down."""

    gauges: list[Gauge]
    fillings: list[Filling]
    restock_cost: int | None
    affordable: bool


def stock_today(game: Game, supply: Supply) -> Stock:
    hot = doubles_thirst(game.planned.today.conditions, game.ruleset)
    return stock_of(game.planned, supply, game.plan.evening, hot=hot)


def read_supplies(game: Game) -> Supplies:
    party, camp = game.party, main_camp(game.party)
    tracked = Supply if game.ruleset.tracks_supplies else ()
    cost = restock_cost(party, camp) if run_down(party, camp) else None
    return Supplies(
        gauges=[Gauge(stock_today(game, supply)) for supply in tracked],
        fillings=_fillings(game),
        restock_cost=cost,
        affordable=camp == OUTSIDE and (cost or 0) <= party.purse,
    )


def _fillings(game: Game) -> list[Filling]:
    party = game.party
    return [
        Filling(members[0].number, game.place_name(spot) if is_split(party) else "", room)
        for spot, members in groups(party).items()
        if (room := room_for_water(party, spot))
    ]
