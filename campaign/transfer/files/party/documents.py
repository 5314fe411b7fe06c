"""JSON from another program, whose shape and types vary from version to version."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from campaign.parsing.cells import tidy
from campaign.parsing.text import Unreadable

_LARGEST = 10**12
_LONGEST_TEXT = 300
_MOST_STEPS = 1_000_000


@dataclass(slots=True)
class Allowance:
    """The work that the files of one import may cost, in steps of about one look-up each.

    Size alone does not bound it: a small file can list a million empty items.
    """

    steps: int = _MOST_STEPS

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Unreadable("That is too much for one import. Try fewer sheets, or smaller ones.")


@dataclass(slots=True)
class Node:
    """Part of a document. Whatever is missing, or of another type, reads as nothing."""

    value: Any = None
    allowance: Allowance = field(default_factory=Allowance)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, path: str) -> "Node":
        self.allowance.spend(1)
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, self.allowance)

    def __iter__(self) -> Iterator["Node"]:
        """The items of a list, or of an object that is keyed by their ids."""
        if isinstance(self.value, dict | list):
            self.allowance.spend(len(self.value))
            for each in self.value.values() if isinstance(self.value, dict) else self.value:
                yield Node(each, self.allowance)

    def has(self, *keys: str) -> bool:
        return all(self[key].value is not None for key in keys)

    @property
    def text(self) -> str:
        if not isinstance(self.value, str | int | float):
            return ""
        text = str(self.value)
        self.allowance.spend(1 + len(text) // 3)
        return tidy(text[:_LONGEST_TEXT])

    @property
    def number(self) -> float:
        try:
            number = float(self.value if isinstance(self.value, int | float) else self.text or 0)
        except (ValueError, OverflowError):
            return 0
        return number if abs(number) < _LARGEST else 0

    @property
    def whole(self) -> int:
        return math.floor(self.number)


def read_document(text: str, allowance: Allowance | None = None) -> Node:
    allowance = allowance or Allowance()
    # Paid in advance, as 10 MB of brackets would parse into 500 MB of lists.
    allowance.spend(len(text) // 40 + text.count(",") // 2 + text.count("[") + text.count("{"))
    try:
        return Node(json.loads(text, strict=False), allowance)
    except RecursionError:
        raise Unreadable("That JSON is nested too deeply to be a character.") from None
    except ValueError as error:
        where = f" at line {error.lineno:,}" if isinstance(error, json.JSONDecodeError) else ""
        raise Unreadable(f"That JSON is cut short or damaged{where}. Save it again.") from None
