"""Money that a gear list has among its things."""

import re

from campaign.parsing import amounts
from campaign.transfer.files.party import bounds
from campaign.transfer.files.party.records import Record

_METALS = {"gold": "gp", "silver": "sp", "copper": "cp", "platinum": "pp", "electrum": "ep"}
_METAL = re.compile(rf"\b({'|'.join(_METALS)})(?: pieces?| coins?)?\b")
_SUM = r"(?:[~≈]?[0-9][0-9,. ]*[csegp]p\b[ ,.]*)+"
_PURSE = "(?:party )?(?:purse|coins?|money|cash|funds)"
_IN_NAME = re.compile(rf"(?:(?:{_PURSE}|gp)[ :(]*)?({_SUM})\)?")
_ONE_COIN = re.compile(rf"(?:([csegp]p)(?: \([csegp]p\))?|{_PURSE})[ :(x×]*([0-9][0-9,. ]*)?\)?")
_LONGEST = 60


def read_coins(record: Record, remarks: list[str]) -> int | None:
    """The copper in "25 gp", "Gold pieces x25" or the like. None if the line is of a thing."""
    cell = record["item"]
    name = _METAL.sub(lambda metal: _METALS[metal[1]], cell.text[:_LONGEST].casefold())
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
        return bounds.within_bounds("purse", round(cell.amount(amounts.MONEY, typed)))
    return 0
