"""How a row of one encounter table names another."""

import re

_DIE = r"[1-9]?d(?:[1-9][0-9]{0,5}|%)"
DICE_SUM = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,2}}"
_DICE_IN_A_TITLE = re.compile(
    rf"[ ,:–—-]{{0,3}}[([](?:roll )?{DICE_SUM}[])]|[ ,:–—-]{{1,3}}{DICE_SUM}(?=:|$)"
    rf"|^{DICE_SUM}[ :]+",
    re.IGNORECASE,
)
_REQUEST = re.compile(rf"(?:roll (?:(?:an? )?{DICE_SUM} )?on|see) (?:the )?")
_AROUND_A_NAME = re.compile(r"^the |^table [\w.-]+: | (?:sub-?)?table$")
_AFTER_A_NAME = re.compile(
    rf" (?:\((?:below|above|(?:page|p\.) ?[0-9]+|{DICE_SUM})\)|below|above|(?:on )?page [0-9]+)$"
)
_LONGEST_REQUEST = 150


def without_dice(title: str) -> str:
    return _DICE_IN_A_TITLE.sub("", title) or title


def short_name(title: str) -> str:
    """Of "The Bandits Table (d4)", "bandits"."""
    return _AROUND_A_NAME.sub("", without_dice(title).casefold())


def names_in(row_text: str) -> tuple[str, str, str]:
    """The row as it stands, the name within it, and that as a short name.

    Only a row that asks for a roll is shortened: "2d6 wolves" does not name the table Wolves.
    """
    whole = row_text.casefold().rstrip(".")
    request = _REQUEST.match(whole)
    inner = whole[request.end() if request else 0 :].removesuffix(" table")
    if request is None or len(whole) > _LONGEST_REQUEST:
        return whole, inner, inner
    return whole, inner, _AROUND_A_NAME.sub("", _AFTER_A_NAME.sub("", inner).rstrip(","))
