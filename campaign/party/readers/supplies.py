from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from campaign.web.game import Game
from campaign.words.gear import amount_of
from rules.core.tags import Tags, as_tags
from rules.core.units import counted, listed
from rules.custom import coming_up
from rules.day.phases import circumstances
from rules.party.catalog import FEED
from rules.party.tagged import answers_to
from rules.state.events.gear import Supply
from rules.state.party import Party
from rules.state.places import OUTSIDE, Spot
from rules.state.reach import gear_at, groups, main_camp
from rules.survival.grazing import has_grazing, units_of_feed
from rules.survival.melting import melting_here, meltwater
from rules.survival.needs import doubles_thirst
from rules.survival.restocking import restock_cost, run_down
from rules.survival.sittings import is_well_watered
from rules.survival.stocking import Stock, stock_of
from rules.survival.supply_pool import room_for_water


@dataclass(frozen=True)
class Gauge:
    """What `is_plentiful` is found wherever the party now goes, and so is not drawn on.

    Its days count the pints `to_melt`, which the rule named `melting` would make of gear.
    """

    stock: Stock
    is_plentiful: bool = False
    to_melt: int = 0
    melting: str = ""
    in_rations: bool = False

    @property
    def amount(self) -> str:
        return amount_of(self.stock.supply, self.stock.amount, in_rations=self.in_rations)

    @cached_property
    def days(self) -> Fraction:
        """Rounded down to a half, so that it never promises more than there is."""
        in_all = self.stock.but(amount=self.stock.amount + self.to_melt)
        return Fraction(int(2 * (in_all.days or 0)), 2)

    @property
    def lasts(self) -> str:
        if self.is_plentiful:
            return "plentiful"
        if self.stock.days is None:
            return "unused" if self.stock.amount else "none"
        if not self.days:
            return "under ½ day" if self.stock.amount else "none"
        return counted(self.days, "day")

    @property
    def note(self) -> str:
        if self.to_melt and not self.is_plentiful:
            return f"That counts {self.melting}."
        if self.stock.for_animals and not self.stock.feed:
            return "With no grazing and no feed, the animals share the food."
        return ""

    @cached_property
    def low(self) -> bool:
        return not self.is_plentiful and self.stock.days is not None and self.days < 2


@dataclass(frozen=True)
class GearGauge:
    """Feed where there is no grazing, or gear that custom rules use up on days when they hold."""

    name: str
    stock: coming_up.GearStock

    @property
    def lasts(self) -> str:
        if days := self.stock.days_left:
            return counted(days, "day")
        return "under a day" if self.stock.units else "none"

    @property
    def low(self) -> bool:
        return self.stock.days_left < 2


@dataclass(frozen=True)
class Filling:
    """The room for water `beside` one member. `where` is empty unless the party is split."""

    beside: int
    where: str
    room: int


@dataclass(frozen=True)
class Group:
    """What those in one place can reach."""

    where: str
    gauges: list[Gauge]


@dataclass(frozen=True)
class Supplies:
    """Only a split party has `groups`. `restock_cost` is None when nothing is run down."""

    gauges: list[Gauge]
    gear: list[GearGauge]
    groups: list[Group]
    fillings: list[Filling]
    restock_cost: int | None
    affordable: bool


def stock_today(game: Game, supply: Supply) -> Stock:
    return _stock(game, game.planned, supply)


def read_supplies(game: Game) -> Supplies:
    party, camp = game.party, main_camp(game.party)
    tracked = list(Supply) if game.ruleset.tracks_supplies else []
    by_spot = groups(party)
    is_split = len(by_spot) > 1
    gauges = [_gauge(game, game.planned, supply) for supply in tracked]
    cost = restock_cost(party, camp) if run_down(party, camp) else None
    return Supplies(
        gauges=gauges,
        gear=_feed_gauges(gauges) + (_gear_gauges(game) if game.ruleset.custom_rules else []),
        groups=[_group(game, spot) for spot in by_spot] if is_split and tracked else [],
        fillings=[
            Filling(members[0].number, game.place_name(spot) if is_split else "", room)
            for spot, members in by_spot.items()
            if tracked and (room := room_for_water(party, spot))
        ],
        restock_cost=cost,
        affordable=camp == OUTSIDE and (cost or 0) <= party.purse,
    )


def _feed_gauges(gauges: list[Gauge]) -> list[GearGauge]:
    stocks = (each.stock for each in gauges if each.stock.for_animals and each.stock.feed)
    return [
        GearGauge(FEED, coming_up.GearStock((FEED,), each.feed, units_of_feed(each.for_animals)))
        for each in stocks
    ]


def _gear_gauges(game: Game) -> list[GearGauge]:
    """Only of what the party has or has run out of."""
    party, plan, ruleset = game.party, game.plan, game.ruleset
    stocks = coming_up.stocks(party, circumstances(party, plan, ruleset), plan.leg.hours, ruleset)
    return [GearGauge(name, each) for each in stocks if (name := _gear_named(party, each.tags))]


def _gear_named(party: Party, tags: Tags) -> str:
    """Such as "oil and firewood". A size in parentheses is left out."""
    lines = (each for each in party.gear_at_hand if not answers_to(each).isdisjoint(tags))
    return listed(as_tags(line.name.partition(" (")[0] for line in lines))


def _gauge(game: Game, party: Party, supply: Supply) -> Gauge:
    stock = _stock(game, party, supply)
    if supply is Supply.FOOD:
        return Gauge(stock, in_rations=game.ruleset.weights_in_coins)
    is_plentiful = is_well_watered(party, game.ruleset)
    rule = melting_here(party, game.ruleset)
    if rule is None or all(each.spot.cave for each in party.active):
        return Gauge(stock, is_plentiful)
    return Gauge(stock, is_plentiful, meltwater(party, rule), rule.name)


def _stock(game: Game, party: Party, supply: Supply) -> Stock:
    doubled = doubles_thirst(party.today.conditions, game.ruleset)
    grazing = has_grazing(party, game.ruleset)
    return stock_of(party, supply, game.plan.evening, doubled=doubled, grazing=grazing)


def _group(game: Game, spot: Spot) -> Group:
    party = game.planned
    alone = party.but(characters=tuple(groups(party)[spot]), gear=tuple(gear_at(party, [spot])))
    if spot != OUTSIDE:
        alone = alone.with_today(found_water=0)
    return Group(game.place_name(spot), [_gauge(game, alone, each) for each in Supply])
