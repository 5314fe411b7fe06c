"""JSON from another program, whose shape and types vary from version to version."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from campaign.parsing.cells import tidy
from campaign.parsing.text import Unreadable

_LARGEST = 10**12


@dataclass(frozen=True)
class Node:
    """Part of a document. Whatever is missing, or of another type, reads as nothing."""

    value: Any = None

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __iter__(self) -> Iterator["Node"]:
        """The items of a list, or of an object that is keyed by their ids."""
        items = self.value.values() if isinstance(self.value, dict) else self.value
        return map(Node, items if isinstance(self.value, dict | list) else ())

    def has(self, *keys: str) -> bool:
        return all(self[key].value is not None for key in keys)

    @property
    def text(self) -> str:
        return tidy(str(self.value)) if isinstance(self.value, str | int | float) else ""

    @property
    def number(self) -> float:
        try:
            number = float(self.value)
        except (TypeError, ValueError, OverflowError):
            return 0
        return number if abs(number) < _LARGEST else 0

    @property
    def whole(self) -> int:
        return math.floor(self.number)


def read_document(text: str) -> Node:
    try:
        return Node(json.loads(text, strict=False))
    except RecursionError:
        raise Unreadable("That JSON is nested too deeply to be a character.") from None
    except ValueError as error:
        where = f" at line {error.lineno:,}" if isinstance(error, json.JSONDecodeError) else ""
        raise Unreadable(f"That JSON is cut short or damaged{where}. Save it again.") from None
