"""Money that a gear list has among its things."""

import re

from campaign.parsing import amounts
from campaign.parsing.amounts import METALS
from campaign.transfer.files.party import bounds
from campaign.transfer.files.party.records import Cell, Record
from rules.core.value import Value
from rules.party.coinage import with_coins
from rules.state.character import Character

_METAL = re.compile(rf"\b({'|'.join(METALS)})(?: pieces?| coins?)?\b")
_SUM = r"(?:[~≈]?[0-9][0-9,. ]*[csegp]p\b[ ,.]*)+"
_PURSE = "(?:party )?(?:purse|coins?|money|cash|funds)"
_IN_NAME = re.compile(rf"(?:(?:{_PURSE}|gp)[ :(]*)?({_SUM})\)?")
_ONE_COIN = re.compile(rf"(?:([csegp]p)(?: \([csegp]p\))?|{_PURSE})[ :(x×]*([0-9][0-9,. ]*)?\)?")
_LONGEST = 60
_ONE_EACH = amounts.Measure(amounts.MONEY.example, dict.fromkeys(amounts.MONEY.units, 1))


class Coins(Value, frozen=True):
    """What they are worth, and how many they are."""

    copper: int = 0
    count: int = 0

    def plus(self, other: "Coins") -> "Coins":
        return Coins(self.copper + other.copper, self.count + other.count)

    def as_facts(self) -> dict[str, int | None]:
        counted = with_coins(Character(0, "", purse=self.copper), self.count)
        return {"purse": counted.purse, "coin_count": counted.coin_count}


def in_cell(cell: Cell, money: amounts.Measure, text: str | None = None) -> Coins:
    return Coins(round(cell.amount(money, text)), max(0, int(cell.amount(_ONE_EACH, text))))


def metal_named(name: str) -> str | None:
    """Such as "gp", for a thing that is named "GP", "Gold pieces" or "Coins (gold)"."""
    words = _abbreviated(name)
    others = {*re.findall(r"\w+", words)} - {"coin", "coins"}
    return others.pop() if len(others) == 1 and others <= {*METALS.values()} else None


def read_coins(
    record: Record, remarks: list[str], money: amounts.Measure = amounts.MONEY
) -> Coins | None:
    """Those in "25 gp", "Gold pieces x25" or the like. None if the line is of a thing."""
    cell = record["item"]
    name = _abbreviated(cell.text)
    count = record.get("quantity")
    if "coins" in record:
        cell, typed = record["coins"], record["coins"].text
    elif "use" in record:
        return None
    elif listed := _IN_NAME.fullmatch(name):
        typed = listed[1].strip(" ,.")
    elif (coin := _ONE_COIN.fullmatch(name)) and (coin[2] or (count and coin[1])):
        cell = count if count and not coin[2] else cell
        typed = f"{coin[2] or cell.text.casefold().removesuffix(coin[1])} {coin[1] or ''}"
    elif coin and count and count.text != "1":
        cell, typed = count, count.text
    else:
        return None
    with cell.reading(remarks):
        coins = in_cell(cell, money, typed)
        bounds.within_bounds("purse", coins.copper)
        return _as_counted(coins, record, remarks)
    return Coins()


def _as_counted(coins: Coins, record: Record, remarks: list[str]) -> Coins:
    """An export says how many coins the party's purse has."""
    if cell := record.get("coins_counted"):
        with cell.reading(remarks):
            count = bounds.within_bounds("coin_count", int(cell.amount(amounts.COUNT)))
            return coins.but(count=count)
    return coins


def _abbreviated(name: str) -> str:
    """In lower case, with "gp" for "gold pieces"."""
    return _METAL.sub(lambda metal: METALS[metal[1]], name[:_LONGEST].casefold())
