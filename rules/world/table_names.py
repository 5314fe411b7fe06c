"""How a row of one encounter table names another."""

import re
from collections.abc import Sequence

from rules.world.tables import EncounterTable, TableRow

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


class TablesByName:
    """Of two with one name, the first. An exact name counts before a short one."""

    def __init__(self, tables: Sequence[EncounterTable]) -> None:
        self._exact = {each.name.casefold(): each for each in reversed(tables)}
        self._short = {short_name(each.name): each for each in reversed(tables)}

    def named(self, name: str) -> EncounterTable | None:
        return self._exact.get(name.casefold())

    def led_to(self, row: TableRow) -> EncounterTable | None:
        whole, inner, short = names_in(row.text)
        return self._exact.get(whole) or self._exact.get(inner) or self._short.get(short)


def leads_among(tables: Sequence[EncounterTable]) -> list[list[str]]:
    """For each table, the names of the others that lead to it."""
    by_name = TablesByName(tables)
    sources: dict[int, dict[str, None]] = {id(each): {} for each in tables}
    for table in tables:
        for row in table.rows:
            if (target := by_name.led_to(row)) and target is not table:
                sources[id(target)][table.name] = None
    return [list(sources[id(each)]) for each in tables]
