"""The things in a gear list's records, and in a roster's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from campaign.parsing import amounts
from campaign.parsing.text import Unreadable, quoted
from campaign.transfer.files.party import counts
from campaign.transfer.files.party.coins import read_coins
from campaign.transfer.files.party.counterparts import counterparts
from campaign.transfer.files.party.headings import meaning
from campaign.transfer.files.party.records import Cell, Record
from campaign.transfer.files.party.things import Thing
from rules.core import limits
from rules.core.units import FINEST_SHARE, GALLON, POUND
from rules.core.value import LabeledChoice
from rules.party.namesakes import recognized
from rules.party.shelves import Catalog
from rules.state.gear import Armor, Stowage, Use
from rules.systems.old_school.conveyance_catalog import COINS_A_POUND

_WEIGHED = re.compile(r"[(,] ?([0-9][0-9./]* ?(?:lb|pound|kg|cn)s?)\.?\)?$", re.IGNORECASE)
_BETWEEN = re.compile(r"(?:;|(?<![0-9]),|,(?![0-9]{3}))(?![^(]{0,80}\))(?: and )?")
_HALFWAY_TO_COINS = COINS_A_POUND**0.5
_LONGEST_NAME = 2 * limits.NAME_LENGTH
_WEIGHT = amounts.WEIGHT.also(Fraction(1, COINS_A_POUND), "cn,coin,c")
_COINS = amounts.Measure("coins, such as 80 or 1,600", _WEIGHT.units, is_large=True)
_IN_COINS = re.compile(r"(?<![a-z])(?:cn|coins?)\b", re.IGNORECASE)
_SLOTS = amounts.Measure("a number, such as 1 or ½", {"": 1, "slot": 1})
_QUANTITY = amounts.count_of(f"x,day,{counts.UNITS}")
_DAYS_OF_FOOD = _QUANTITY.also(7, "week")
_DAY = (amounts.COUNT, limits.FIRST_DAY + limits.DAYS_SKIPPED)
_FIGURES = {
    "food": (amounts.FOOD, limits.BULK * POUND),
    "eaten": (amounts.FOOD, limits.BULK * POUND),
    "capacity": (amounts.WATER, limits.BULK * GALLON),
    "water": (amounts.WATER, limits.BULK * GALLON * limits.QUANTITY),
    "seats": (amounts.COUNT, limits.BULK),
    "hands": (amounts.COUNT, 2),
    "usual": (amounts.COUNT, limits.QUANTITY),
    "keeps_until": _DAY,
}
_CHOICES: dict[str, type[LabeledChoice]] = {"stowage": Stowage, "armor": Armor, "use": Use}
_TICKS = ("noisy", "private", "equipped", "treasure")
_FIELDS = {*_FIGURES, *_CHOICES, *_TICKS, "price", "tags", "covers", "per_slot"}
_EACH = re.compile(r" ?(?:/ ?)?\b(?:each|ea)\b\.?$", re.IGNORECASE)


def weighs_stacks(records: Sequence[Record], catalog: Catalog) -> bool | None:
    """Whether a plain "Weight" is for the whole line, going by the catalog. None if no matter."""
    votes, matters = 0, False
    for record in (each for each in records if "weight" in each):
        name, quantity = _name_and_quantity(record, [])
        if quantity > 1:
            matters = True
            weight, usual = _weight(record["weight"], []), counterparts(name, catalog)
            if weight and len(usual) == 1 and usual[0].weight:
                one = usual[0].weight + usual[0].capacity
                votes += 1 if abs(weight / quantity - one) < abs(weight - one) else -1
    is_counted_apart = any("quantity" in each for each in records)
    return (votes > 0 if votes else not is_counted_apart) if matters else None


def weighs_in_coins(records: Sequence[Record], key: str, catalog: Catalog) -> bool:
    """Whether the bare figures of a column are coins, unless the catalog says they are pounds."""
    votes = 0
    for record in (each for each in records if key in each and "item" in each):
        name, quantity = _name_and_quantity(record, [])
        figure, usual = _weight(record[key], []), counterparts(name, catalog)
        if figure and quantity == 1 and len(usual) == 1 and usual[0].weight:
            votes += 1 if figure > _HALFWAY_TO_COINS * usual[0].weight else -1
    return votes >= 0


def read_thing(
    record: Record, remarks: list[str], money: amounts.Measure, *, by_stack: bool = False
) -> Thing:
    name, quantity = _name_and_quantity(record, remarks)
    weight = None
    for key, is_stack in (("weight_each", False), ("weight", by_stack), ("weight_of_all", True)):
        if weight is None and (cell := record.get(key)):
            weight = _weight(cell, remarks)
            if weight and is_stack and not _EACH.search(cell.text):
                weight /= quantity or 1
    if (
        weight is None
        and quantity == 1
        and not recognized(name)
        and (said := _WEIGHED.search(name))
    ):
        weight = _weight(record["item"].but(text=said[1]), remarks)
    does = {}
    for key in (each for each in record if each in _FIELDS):
        with record[key].reading(remarks):
            does[key] = _field(key, record[key], money)
    if "covers" in does and "use" in does:
        # An export's empty cell says that it has none, whatever the catalog's has.
        does.setdefault("tags", ())
    if "treasure" in does and "use" in does:
        does.setdefault("per_slot", None)
    if cell := record.get("slots"):
        with cell.reading(remarks):
            slots = _slots(cell)
            does.setdefault("per_slot", slots and min((quantity or 1) / slots, limits.QUANTITY))
    equipped, price = does.pop("equipped", None), does.pop("price", None)
    if price and by_stack and not _EACH.search(record["price"].heading):
        price //= quantity or 1
    return Thing(name, quantity, weight, price, equipped, does=does)


def day_of_count(record: Record, remarks: list[str]) -> int | None:
    if cell := record.get("counted_on"):
        with cell.reading(remarks):
            return _figure(cell, *_DAY)
    return None


def gear_of_a_member(record: Record, remarks: list[str]) -> Iterator[Record]:
    """From a roster's armor, numbered groups of columns, cell that lists gear, and rations."""
    if cell := record.get("worn"):
        worn = re.split(r" ?[+,&] ?(?=shield)| and ", cell.text, flags=re.IGNORECASE)
        if any(each.armor is not Armor.NONE for each in recognized(worn[0])) or (
            cell.text.casefold() == "shield"
        ):
            yield from ({"item": cell.but(text=e), "equipped": cell.but(text="yes")} for e in worn)
        else:
            remarks.append(f"{cell.place}: {quoted(cell.text)} is no known armor, and is left out.")
    groups: dict[str, Record] = defaultdict(dict)
    for key in (each for each in record if each[0].isdigit()):
        number, _, part = key.partition(" ")
        groups[number][part] = record[key]
    yield from (each for each in groups.values() if "item" in each)
    if cell := record.get("belongings"):
        yield from ({"item": cell.but(text=each)} for each in separated(cell.text))
    if cell := record.get("rations"):
        yield {"item": cell.but(text="Rations"), "quantity": cell}


def separated(text: str) -> list[str]:
    """At commas and semicolons, except within brackets or a number."""
    return [each for each in map(str.strip, _BETWEEN.split(text)) if each]


def is_mostly_in_the_catalog(cells: Sequence[Cell]) -> bool:
    names = (_name_and_quantity({"item": each}, [])[0] for each in cells)
    return 2 * sum(bool(recognized(each)) for each in names) > len(cells)


def looks_like_gear(cell: Cell) -> bool:
    """It is in the catalog, or is coins, or has a count and is no figure such as "Level: 3"."""
    name, _ = _name_and_quantity({"item": cell}, [])
    is_counted = name != cell.text[:_LONGEST_NAME] and not meaning(name)
    return is_counted or bool(recognized(name)) or read_coins({"item": cell}, []) is not None


def _name_and_quantity(record: Record, remarks: list[str]) -> tuple[str, int]:
    item, count = record["item"], 1
    listed = item.text[:_LONGEST_NAME]
    if "quantity" not in record:
        listed, count = counts.split_off_count(listed)
    # A file that says what a thing does, as an export does, has counted it already.
    is_exact = {"food", "use"} & record.keys()
    name, each = (listed, 1) if is_exact else counts.unbundled(listed)
    if cell := record.get("quantity"):
        measure = _DAYS_OF_FOOD if any(line.food for line in recognized(name)) else _QUANTITY
        typed = cell.text.casefold().replace("×", "x").lstrip("x").partition("(")[0].strip()
        with cell.reading(remarks, f"{quoted(name)} is counted as {each}"):
            count = _figure(cell, measure, limits.QUANTITY // (each or 1), typed)
            if measure is _DAYS_OF_FOOD and re.search("day|week", typed):
                each = 1
    if min(count, each) > 1:
        remarks.append(f"{item.place}: {count} of {quoted(listed)} are counted as {count * each}.")
    elif not is_exact and counts.may_hide_a_count(name):
        remarks.append(
            f"{item.place}: {quoted(name)} is counted as {count * each}. "
            "The figure in its name is not used."
        )
    return name, count * each


def _weight(cell: Cell, remarks: list[str]) -> float | None:
    with cell.reading(remarks):
        weight = cell.amount(
            _COINS if _IN_COINS.search(f"{cell.heading} {cell.text}") else _WEIGHT,
            _of_one(cell.text.partition("(")[0].strip()),
        )
        if not 0 <= weight <= limits.WEIGHT:
            raise Unreadable(f"A weight is 0 to {limits.WEIGHT:,} lb.")
        return float(weight)
    return None


def _of_one(text: str) -> str:
    return _EACH.sub("", text[: 2 * amounts.LONGEST])


def _field(key: str, cell: Cell, money: amounts.Measure) -> Any:
    if key in _TICKS:
        return cell.is_yes
    if key in _CHOICES:
        return cell.choice(_CHOICES[key])
    if key == "tags":
        return cell.tags
    if key == "per_slot":
        return _slots(cell)
    if key == "covers":
        return max(1, _figure(cell, amounts.COUNT, limits.BULK))
    if key == "price":
        return _figure(cell, money, limits.COPPER, _of_one(cell.text))
    return _figure(cell, *_FIGURES[key])


def _slots(cell: Cell) -> float:
    """A third that an export has rounded is a third again."""
    figure = cell.amount(_SLOTS).limit_denominator(FINEST_SHARE)
    if not 0 <= figure <= limits.QUANTITY:
        raise Unreadable(f"Enter 0 to {limits.QUANTITY:,}.")
    return float(figure)


def _figure(cell: Cell, measure: amounts.Measure, most: int, text: str | None = None) -> int:
    figure = round(cell.amount(measure, text))
    if not 0 <= figure <= most:
        raise Unreadable("That is too much." if figure > 0 else "Enter 0 or more.")
    return figure
