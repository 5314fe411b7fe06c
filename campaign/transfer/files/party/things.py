"""Gear as a file lists it, given the meaning that the catalog has for it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from campaign.parsing.text import Unreadable, quoted, some
from campaign.transfer.files.party.counterparts import counterparts
from rules.core import limits
from rules.core.units import WATER_POUNDS_A_PINT
from rules.core.value import Value
from rules.party.catalog import STANDARD, WATERSKIN
from rules.party.namesakes import usual_tags, words_of
from rules.party.shelves import Catalog
from rules.state.gear import Armor, Gear, Stowage, Use

_VERY_HEAVY, _MOST_FAULTS = 300, 20


class Thing(Value, frozen=True):
    """Weight and price are for one, and None where the file is silent, as is `equipped`.

    `does` has any fields of `Gear` that the file gives itself. What is `weightless` is in a bag of
    holding. `kind` is the books' name for a thing that has been renamed.
    """

    name: str
    quantity: int = 1
    weight: float | None = None
    price: int | None = None
    equipped: bool | None = None
    weightless: bool = False
    does: dict[str, Any] = {}
    kind: str = ""
    catalog: Catalog = STANDARD

    @property
    def in_the_catalog(self) -> tuple[Gear, ...]:
        return counterparts(self.name, self.catalog) or counterparts(self.kind, self.catalog)


def require_few_lines(count: int, most: int = limits.GEAR_LINES_IN_PLAY) -> None:
    if count > most:
        raise Unreadable(
            f"That has over {limits.GEAR_LINES:,} lines of gear, the most there can be."
        )


def as_gear(things: Iterable[Thing]) -> tuple[tuple[Gear, ...], list[str]]:
    """One holder's lines, and remarks on what was guessed."""
    named = list(islice((each for each in things if each.name), limits.GEAR_LINES_IN_PLAY + 1))
    require_few_lines(sum(len(_unpacked(each)) for each in named))
    if any(line.capacity for each in named for line in each.in_the_catalog):
        named = [each for each in named if not _is_in_a_waterskin(each)]
    pairs = [(single, _line(single)) for each in named for single in _unpacked(each)]
    faults = [
        f"{quoted(line.name)} {_fault(line)}, and is left out." for _, line in pairs if _fault(line)
    ]
    lines = _with_one_suit_worn([pair for pair in pairs if not _fault(pair[1])])
    return tuple(lines), [*faults[:_MOST_FAULTS], *_remarks(named, lines)]


def _is_in_a_waterskin(thing: Thing) -> bool:
    """Foundry lists the water in a waterskin apart, and here a waterskin comes full."""
    is_from_a_sheet = thing.equipped is not None
    return is_from_a_sheet and "pint" in thing.name.casefold() and words_of(thing.name) == ["water"]


def _with_one_suit_worn(pairs: list[tuple[Thing, Gear]]) -> list[Gear]:
    """Where a file does not say what is worn, the first suit of armor is."""
    things, lines = [thing for thing, _ in pairs], [line for _, line in pairs]
    suits = [place for place, line in enumerate(lines) if line.armor is not Armor.NONE]
    unsaid = [n for n in suits if things[n].equipped is None and "stowage" not in things[n].does]
    is_armored = any(lines[place].stowage is Stowage.WORN for place in {*suits} - {*unsaid})
    stowages = {place: _worn_if(place == unsaid[0] and not is_armored) for place in unsaid}
    return [line.but(stowage=stowages.get(n, line.stowage)) for n, line in enumerate(lines)]


def _worn_if(is_worn: bool) -> Stowage:
    return Stowage.WORN if is_worn else Stowage.PACKED


def _unpacked(thing: Thing) -> list[Thing]:
    """A sheet that marks what is equipped lists a kit's contents too, and a plain list does not."""
    contents = thing.in_the_catalog
    if len(contents) < 2 or thing.equipped is not None or "use" in thing.does:
        return [thing]
    return [
        Thing(each.name, each.quantity * thing.quantity, catalog=thing.catalog) for each in contents
    ]


def _line(thing: Thing) -> Gear:
    usual = next(iter(thing.in_the_catalog), Gear(0, ""))
    line = usual.but(name=thing.name, quantity=thing.quantity, usual=thing.quantity)
    line = line.but(tags=line.tags or usual_tags(thing.name) or usual_tags(thing.kind))
    if thing.weight is not None and (thing.weight or not usual.food or thing.does):
        line = line.but(weight=thing.weight)
    if usual.capacity == WATERSKIN.contents[0].capacity and "water" not in thing.does:
        # The books give the weight of a full one.
        empty = line.weight - line.capacity * WATER_POUNDS_A_PINT
        line = line.but(
            water=0 if "empty" in thing.name.casefold() else line.quantity * line.capacity,
            weight=empty if empty > 0 else line.weight,
        )
    line = line.but(price=line.price if thing.price is None else thing.price).but(**thing.does)
    if thing.equipped is not None and line.use is not Use.PACK:
        is_wearable = line.armor is not Armor.NONE or usual.stowage is Stowage.WORN
        line = line.but(stowage=_worn_if(thing.equipped and is_wearable))
    return line.but(
        name=line.name[: limits.NAME_LENGTH],
        weight=0 if thing.weightless else round(line.weight, 6),
        price=min(max(line.price, 0), limits.COPPER),
    )


def _fault(line: Gear) -> str:
    if not 0 <= line.quantity <= limits.QUANTITY:
        return f"has a quantity outside 0 to {limits.QUANTITY:,}"
    if not 0 <= line.weight <= limits.WEIGHT:
        return f"has a weight outside 0 to {limits.WEIGHT:,} lb"
    return "cannot both be food and hold water" if line.food and line.capacity else ""


def _remarks(things: list[Thing], lines: list[Gear]) -> list[str]:
    suits = [each for each in lines if each.armor is not Armor.NONE]
    is_armored = any(each.stowage is Stowage.WORN for each in suits)
    is_said = any("stowage" in each.does for each in things)
    plain = [each for each in things if each.weight is None]
    groups: dict[str, Sequence[Gear | Thing]] = {
        "Not equipped, so packed": [] if is_armored or is_said else suits,
        "In a bag of holding, so given no weight": [each for each in things if each.weightless],
        f"Over {_VERY_HEAVY} lb, so check the weight": [
            e for e in lines if e.total_weight > _VERY_HEAVY and not e.conveyance
        ],
        "Unpacked": [e for e in things if len(_unpacked(e)) > 1],
        "Weighed as in the catalog": [each for each in plain if len(each.in_the_catalog) == 1],
        "No weight given": [each for each in plain if not each.in_the_catalog],
        f"Cut to {limits.NAME_LENGTH} letters": [e for e in things if e.name[limits.NAME_LENGTH :]],
    }
    return [f"{what}: {some(e.name for e in each)}." for what, each in groups.items() if each]
