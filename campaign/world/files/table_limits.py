"""How much one import of encounter tables may hold."""

from collections import Counter

from campaign.parsing.text import MOST_TEXT, Unreadable
from rules.core import limits

_MOST_COLUMNS = 100
# A book's tables for every terrain and level come to a few thousand rows.
_MOST = {
    "tables": limits.TABLES,
    "lines": 20_000,
    "rows": 20_000,
    "cells": 100_000,
    # A column's heading or notes are repeated in rows, so they can come to more than the text did.
    "characters": 2 * MOST_TEXT,
}


class Tally:
    def __init__(self) -> None:
        self._counts = Counter[str]()

    def add(self, **counts: int) -> None:
        self._counts.update(counts)
        require_room(**self._counts)


def require_room(**counts: int) -> None:
    for name, count in counts.items():
        if count > _MOST[name]:
            raise Unreadable(f"That comes to over {_MOST[name]:,} {name}. Add fewer at a time.")


def require_fit(*, rows: int, columns: int = 0) -> None:
    if rows > limits.TABLE_ROWS:
        raise Unreadable(f"A table can have at most {limits.TABLE_ROWS} rows.")
    if columns > _MOST_COLUMNS:
        raise Unreadable(f"A table can have at most {_MOST_COLUMNS} columns.")
