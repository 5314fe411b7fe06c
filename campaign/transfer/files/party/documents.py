"""JSON from another program, whose shape and types vary from version to version."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from campaign.parsing.cells import tidy
from campaign.parsing.text import MEGABYTE, Unreadable

# A real sheet is 0.1 to 0.8 MB, with up to 220 entries and 6,000 brackets.
MOST_JSON, MOST_ENTRIES = 15 * MEGABYTE, 6_000
_TOO_MUCH = (
    f"One import can have {MOST_JSON // MEGABYTE} MB of JSON, with {MOST_ENTRIES:,} items, "
    "features and effects in all. Import fewer sheets at a time."
)
# Parsed, 10 MB of nothing but brackets would take 500 MB.
_MOST_BRACKETS = 300_000
_LARGEST = 10**12
_LONGEST_TEXT = 300


@dataclass
class Allowance:
    """What the files of one import may still hold. A list counts once, when it is first read."""

    size: int = MOST_JSON
    entries: int = MOST_ENTRIES
    brackets: int = _MOST_BRACKETS
    _counted: set[int] = field(default_factory=set)

    def count_file(self, text: str) -> None:
        self._counted.clear()
        self.size -= len(text)
        self.brackets -= text.count("[") + text.count("{")
        if self.size < 0 or self.brackets < 0:
            raise Unreadable(_TOO_MUCH)

    def count_list(self, entries: list[Any] | dict[str, Any]) -> None:
        if id(entries) not in self._counted:
            self._counted.add(id(entries))
            self.entries -= len(entries)
        if self.entries < 0:
            raise Unreadable(_TOO_MUCH)


@dataclass(slots=True)
class Node:
    """Part of a document. Whatever is missing, or of another type, reads as nothing."""

    value: Any = None
    _allowance: Allowance = field(default_factory=Allowance)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, self._allowance)

    def __iter__(self) -> Iterator["Node"]:
        """The entries of a list, or of an object that is keyed by their ids."""
        if isinstance(self.value, dict | list):
            self._allowance.count_list(self.value)
            for each in self.value.values() if isinstance(self.value, dict) else self.value:
                yield Node(each, self._allowance)

    def __contains__(self, entry: str | int) -> bool:
        return isinstance(self.value, list) and entry in self.value

    def has(self, *keys: str) -> bool:
        return all(self[key].value is not None for key in keys)

    @property
    def text(self) -> str:
        is_text = isinstance(self.value, str | int | float)
        return tidy(str(self.value)[:_LONGEST_TEXT]) if is_text else ""

    @property
    def number(self) -> float:
        return as_number(self.text if isinstance(self.value, str) else self.value)

    @property
    def whole(self) -> int:
        return math.floor(self.number)


def as_number(value: Any) -> float:
    """0 for what is no number, or is absurdly large."""
    try:
        number = float(value or 0)
    except (TypeError, ValueError, OverflowError):
        return 0.0
    return number if abs(number) < _LARGEST else 0.0


def read_document(text: str, allowance: Allowance) -> Node:
    allowance.count_file(text)
    try:
        return Node(json.loads(text, strict=False), allowance)
    except RecursionError:
        raise Unreadable("That JSON is nested too deeply to be a character.") from None
    except ValueError as error:
        where = f" at line {error.lineno:,}" if isinstance(error, json.JSONDecodeError) else ""
        raise Unreadable(f"That JSON is cut short or damaged{where}. Save it again.") from None
