"""The things in a gear list's records, and in a roster's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from campaign.parsing import amounts
from campaign.parsing.text import Unreadable, quoted
from campaign.transfer.files.party.records import Cell, Record
from campaign.transfer.files.party.things import Thing, recognized
from rules.core import limits
from rules.core.units import GALLON, POUND
from rules.core.value import LabeledChoice
from rules.state.gear import Armor, Stowage, Use

_COUNT = r"([0-9]{1,6})"
_COUNTED = (
    re.compile(rf"(?P<name>.+?) ?[(\[] ?[x×]? ?{_COUNT} ?[x×]? ?[)\]]", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?),? [x×] ?{_COUNT}", re.IGNORECASE),
    re.compile(rf"{_COUNT} ?[x×] (?P<name>.+)", re.IGNORECASE),
    re.compile(rf"{_COUNT} days?['’]?(?: of)? (?P<name>.*(?:rations?|food))", re.IGNORECASE),
    re.compile(rf"{_COUNT} (?!ft\b|feet|foot|m\b|lbs?\b|[csegp]p\b)(?P<name>\D+s)", re.IGNORECASE),
)
_QUANTITY = amounts.count_of("x,day,pc,ea,each")
_FIGURES = {
    "food": (amounts.FOOD, limits.BULK * POUND),
    "eaten": (amounts.FOOD, limits.BULK * POUND),
    "capacity": (amounts.WATER, limits.BULK * GALLON),
    "water": (amounts.WATER, limits.BULK * GALLON * limits.QUANTITY),
    "seats": (amounts.COUNT, limits.BULK),
    "hands": (amounts.COUNT, 2),
    "usual": (amounts.COUNT, limits.QUANTITY),
    "keeps_until": (amounts.COUNT, limits.FIRST_DAY + limits.DAYS_SKIPPED),
}
_CHOICES: dict[str, type[LabeledChoice]] = {"stowage": Stowage, "armor": Armor, "use": Use}
_EACH = re.compile(r" ?(?:/ ?)?\b(?:each|ea)\b\.?$", re.IGNORECASE)
_DAYS = re.compile(r"(.*(?:rations?|food)),? \(?([0-9]{1,3}) (day|week)s?\)?", re.IGNORECASE)


def weighs_stacks(records: Sequence[Record]) -> bool | None:
    """Whether a plain "Weight" is for the whole line, going by the catalog. None if no matter."""
    votes, matters = 0, False
    for record in records:
        name, quantity = _name_and_quantity(record)
        if quantity > 1 and (cell := record.get("weight")):
            matters = True
            weight, usual = _weight(cell, []), recognized(name)
            if weight and len(usual) == 1 and usual[0].weight:
                one = usual[0].weight + usual[0].capacity
                votes += 1 if abs(weight / quantity - one) < abs(weight - one) else -1
    is_counted_apart = any("quantity" in each for each in records)
    return (votes > 0 if votes else not is_counted_apart) if matters else None


def read_thing(record: Record, remarks: list[str], *, by_stack: bool = False) -> Thing:
    name, quantity = _name_and_quantity(record)
    weight = None
    for key, is_stack in (("weight_each", False), ("weight", by_stack), ("weight_of_all", True)):
        if weight is None and (cell := record.get(key)):
            weight = _weight(cell, remarks)
            if weight and is_stack and not _EACH.search(cell.text):
                weight /= quantity or 1
    equipped = record["equipped"].is_yes if "equipped" in record else None
    price = _price(record["price"], remarks) if "price" in record else None
    if price and by_stack and not _EACH.search(record["price"].heading):
        price //= quantity or 1
    return Thing(name, quantity, weight, price, equipped, does=_does(record))


def things_of_a_member(record: Record, remarks: list[str]) -> Iterator[Thing]:
    """From numbered groups of columns, a cell that lists gear, and a column of rations."""
    groups: dict[str, Record] = defaultdict(dict)
    for key in record:
        if key[0].isdigit():
            number, _, part = key.partition(" ")
            groups[number][part] = record[key]
    if cell := record.get("worn"):
        body, *others = re.split(r" ?[+,&] ?(?=shield)| and ", cell.text, flags=re.IGNORECASE)
        if any(each.armor is not Armor.NONE for each in recognized(body)):
            yield from (Thing(each, equipped=True) for each in (body, *others))
        else:
            remarks.append(f"{cell.place}: {quoted(cell.text)} is no known armor, and is left out.")
    yield from (read_thing(each, remarks) for each in groups.values() if "item" in each)
    if cell := record.get("belongings"):
        for part in re.split(r"[,;](?![^(]{0,80}\))", cell.text):
            yield read_thing({"item": Cell(part.strip(), cell.row, cell.heading)}, remarks)
    if cell := record.get("rations"):
        yield read_thing({"item": Cell("Rations", cell.row, ""), "quantity": cell}, remarks)


def _name_and_quantity(record: Record) -> tuple[str, int]:
    name, each = record["item"].text, 1
    if "food" not in record and (days := _DAYS.fullmatch(name[:200])):
        name, each = days[1], int(days[2]) * (7 if days[3].casefold() == "week" else 1)
    if cell := record.get("quantity"):
        quantity = int(cell.amount(_QUANTITY, cell.text.casefold().replace("×", "x").lstrip("x")))
        if not 0 <= quantity <= limits.QUANTITY:
            raise cell.refusal(f"A quantity is 0 to {limits.QUANTITY:,}.")
        return name, quantity * each
    for pattern in _COUNTED if len(name) < 200 else ():
        if match := pattern.fullmatch(name):
            count = match[2] if match.start("name") == 0 else match[1]
            return match["name"], int(count)
    return name, each


def _weight(cell: Cell, remarks: list[str]) -> float | None:
    if not any(each.isnumeric() for each in cell.text):
        remarks.append(f"{cell.place}: {quoted(cell.text)} is no weight, and is left out.")
        return None
    weight = float(cell.amount(amounts.WEIGHT, _EACH.sub("", cell.text.partition("(")[0].strip())))
    if weight < 0:
        raise cell.refusal("A weight is 0 or more.")
    return weight


def _price(cell: Cell, remarks: list[str]) -> int | None:
    try:
        return round(cell.amount(amounts.MONEY, _EACH.sub("", cell.text)))
    except Unreadable:
        remarks.append(f"{cell.place}: {quoted(cell.text)} is no price, and is left out.")
        return None


def _does(record: Record) -> dict[str, Any]:
    does: dict[str, Any] = {
        key: record[key].is_yes for key in ("noisy", "private") if key in record
    }
    for key, (measure, most) in _FIGURES.items():
        if cell := record.get(key):
            does[key] = round(cell.amount(measure))
            if not 0 <= does[key] <= most:
                raise cell.refusal("That is out of bounds.")
    return does | {key: record[key].choice(kind) for key, kind in _CHOICES.items() if key in record}
