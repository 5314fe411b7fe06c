"""What a game's own catalog has for a thing that a file names."""

from functools import cache, lru_cache

from campaign.transfer.files.party.conveyances import vehicle_named
from rules.core import limits
from rules.core.units import POUND
from rules.party.catalog import RATIONS
from rules.party.namesakes import recognized, words_of
from rules.party.shelves import Catalog
from rules.state.gear import Gear

_WEEK = "week"
_OTHER_NAMES = {
    "Plate armor": "Plate mail",
    "Rope, hempen (50 ft)": "Rope",
    "Lantern, hooded": "Lantern",
    "Longsword": "Sword",
    "Quarterstaff": "Staff",
    "Piton": "Iron spike",
    "Hammer": "Hammer, small",
    "Sack": "Sack, large",
}


@lru_cache(maxsize=2 * limits.GEAR_LINES_IN_PLAY)
def counterparts(name: str, catalog: Catalog) -> tuple[Gear, ...]:
    """Its line, or all that a kit holds. What this catalog lacks is as the standard one has it."""
    lines = _own(name, catalog) or vehicle_named(name, catalog)
    lines = lines or tuple(_in_place_of(each, catalog) for each in recognized(name))
    is_by_the_week = _WEEK in name.casefold() or len(lines) > 1
    return tuple(e if is_by_the_week or _WEEK not in e.name else _for_a_day(e) for e in lines)


def _own(name: str, catalog: Catalog) -> tuple[Gear, ...]:
    words, index = words_of(name), _index(catalog)
    return index.get(frozenset(words)) or index.get("".join(words), ())


@cache
def _index(catalog: Catalog) -> dict[frozenset[str] | str, tuple[Gear, ...]]:
    """A name's words may come in any order, or be run together as in "Shortsword"."""
    lines = [(words_of(name), goods.contents) for name, goods in catalog.goods.items()]
    return {key: each for words, each in lines for key in (frozenset(words), "".join(words))}


def _in_place_of(line: Gear, catalog: Catalog) -> Gear:
    if line.name == RATIONS.name:
        return _for_a_day(catalog.rations.contents[0]).but(name=line.name, quantity=line.quantity)
    own = _own(line.name, catalog) or _own(_OTHER_NAMES.get(line.name, line.name), catalog)
    return own[0].but(quantity=line.quantity) if own else line


def _for_a_day(food: Gear) -> Gear:
    """Files count rations in days, though a catalog may sell them by the week."""
    days = food.food // POUND
    return food.but(
        weight=food.weight / days,
        price=round(food.price / days),
        food=POUND,
        per_slot=food.per_slot and food.per_slot * days,
    )
