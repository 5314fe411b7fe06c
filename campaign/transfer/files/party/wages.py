"""A wage by the day, the week or the month, as copper for a day."""

import re
from fractions import Fraction

from campaign.parsing import amounts
from campaign.parsing.text import Unreadable
from campaign.transfer.files.party.bounds import within_bounds
from campaign.transfer.files.party.records import Cell
from rules.core.units import coins

_DAYS = {"d|days?|daily|diem": 1, "wk?|weeks?|weekly": 7, "mo?|mth|months?|monthly": 30}
_PERIOD = re.compile(rf"(?:/ ?|\b(?:per|a|each) |\b(?=[a-z]+ly\b))({'|'.join(_DAYS)})\b\.?")
_EXTRA = re.compile(r" ?(?:(?<![0-9]e)[+&;(]|,(?![0-9])| and | plus )(?! ?[0-9]+ ?[csegp]p\b).*")
_COIN = re.compile(r"\b[csegp]p\b")


def read_wage(cell: Cell, remarks: list[str], money: amounts.Measure) -> int:
    """The cell or its heading says for how long. Otherwise it is for a day."""
    typed, heading = cell.text[: 2 * amounts.LONGEST].casefold(), cell.heading.casefold()
    pay = _EXTRA.sub("", _PERIOD.sub("", typed).replace("()", "")).strip(" ,")
    if not pay or "share" in pay or "%" in pay:
        raise Unreadable("Enter a wage, such as 1 sp/day or 5 gp/month. Shares are not kept.")
    if coin := _COIN.search(heading):
        money = money.also(money.units[coin[0]], "")
    days = _days(typed) or _days(heading) or 1
    copper = cell.amount(money, pay) / days
    wage = within_bounds("wage", max(1, round(copper)) if copper > 0 else round(copper))
    if days > 1 and Fraction(wage) != copper:
        remarks.append(
            f"A wage of {coins(round(copper * days))} for {days} days is {coins(wage)} a day."
        )
    if re.search("share|%", typed):
        remarks.append(f"{cell.place}: the share of treasure is left out.")
    return wage


def _days(text: str) -> int | None:
    period = _PERIOD.search(text)
    return period and next(n for words, n in _DAYS.items() if re.fullmatch(words, period[1]))
