"""What a game has for sale, and the makings of such a list. Prices are given in gold pieces."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.core.units import COINS
from rules.party.inventory import Goods
from rules.state.character import Character
from rules.state.conveyance_templates import ConveyanceTemplate
from rules.state.conveyances import ConveyanceKind
from rules.state.gear import Armor, Gear, Stowage
from rules.state.ruleset import Ruleset

OWN_SHELF = "Your own"


@dataclass(frozen=True, eq=False)
class Catalog:
    """Stocking up buys the `rations`, the containers, the `feed` and the `animal_blanket`, and of
    the `usual` things those that a rule looks for. An animal joins as a `blank_animal` does.
    """

    shelves: Mapping[str, tuple[Goods, ...]]
    conveyances: Mapping[str, tuple[ConveyanceTemplate, ...]]
    rations: Goods
    waterskin: Goods
    keg: Goods
    barrel: Goods
    feed: Goods
    animal_blanket: Goods
    usual: tuple[Goods, ...]
    blank_animal: Character

    @cached_property
    def goods(self) -> dict[str, Goods]:
        return {goods.name: goods for shelf in self.shelves.values() for goods in shelf}

    @cached_property
    def arms(self) -> frozenset[str]:
        """The names of weapons and armor, in lower case."""
        shelves = (self.shelves["Weapons"], self.shelves["Armor"])
        return frozenset(goods.name.casefold() for shelf in shelves for goods in shelf)

    @cached_property
    def usual_for_tag(self) -> dict[str, Goods]:
        return {goods.contents[0].tags[0]: goods for goods in (*self.usual, self.feed)}

    def search(self, query: str) -> dict[str, list[Goods]]:
        """The goods, by shelf, whose name, tags or shelf has every word of the query."""
        words = [word.removesuffix("es").removesuffix("s") for word in _plain(query).split()]
        found = {
            shelf: [each for each in stock if all(w in _words_for(each, shelf) for w in words)]
            for shelf, stock in self.shelves.items()
        }
        return {shelf: goods for shelf, goods in found.items() if goods}

    def named(self, name: str) -> Goods | None:
        return next((e for e in self.goods.values() if _plain(e.name) == _plain(name)), None)

    def conveyance_shelves(self, ruleset: Ruleset) -> dict[str, tuple[ConveyanceTemplate, ...]]:
        """The GM's own come first, and replace any of the catalog's that have their names."""
        own = {each.name.casefold() for each in ruleset.conveyances}
        stock = {
            shelf: tuple(each for each in templates if each.name.casefold() not in own)
            for shelf, templates in self.conveyances.items()
        }
        return {shelf: e for shelf, e in ({OWN_SHELF: ruleset.conveyances} | stock).items() if e}

    def usual_conveyance(self, kind: ConveyanceKind) -> ConveyanceTemplate:
        every = (each for shelf in self.conveyances.values() for each in shelf)
        return next(each for each in every if each.conveyance.kind is kind)

    def conveyance_named(self, name: str, ruleset: Ruleset) -> ConveyanceTemplate | None:
        offered = (each for shelf in self.conveyance_shelves(ruleset).values() for each in shelf)
        return next((each for each in offered if each.name.casefold() == name.casefold()), None)


def thing(name: str, weight: float, gold: float, **does: Any) -> Goods:
    return Goods.single(Gear(0, name, weight=weight, price=round(gold * COINS["gp"]), **does))


def weapon(name: str, weight: float, gold: float, hands: int = 1, **does: Any) -> Goods:
    return thing(name, weight, gold, hands=hands, stowage=Stowage.WORN, **does)


def armor(name: str, weight: float, gold: float, kind: Armor, **does: Any) -> Goods:
    return thing(name, weight, gold, armor=kind, stowage=Stowage.WORN, **does)


def kit(name: str, gold: int, *contents: tuple[Goods, int]) -> Goods:
    lines = tuple(goods.contents[0].but(quantity=count) for goods, count in contents)
    return Goods(name, gold * COINS["gp"], lines)


def _words_for(goods: Goods, shelf: str) -> str:
    tags = (tag for line in goods.contents for tag in line.tags)
    return _plain(" ".join((goods.name, *tags, shelf)))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "").replace("'", "").replace("armour", "armor")
