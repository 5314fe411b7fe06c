from rules.core import limits
from rules.core.value import Value
from rules.state.hexes import Hex

TOO_MANY = (
    f"That has over {limits.LOCATIONS:,} entries, the most that a map can have. "
    "Leave out the empty hexes, or join the entries that share one."
)


class KeyEntry(Value, frozen=True, array_like=True):
    """`name` is empty unless the key gives one. `line` is where the entry starts, from 1."""

    line: int
    hex: Hex
    name: str
    text: str


class Stray(Value, frozen=True, array_like=True):
    """Lines that belong to no entry, and the words that they start with."""

    first: int
    last: int
    words: str

    def __str__(self) -> str:
        if self.first == self.last:
            return f"Line {self.first:,}: {self.words}"
        return f"Lines {self.first:,} to {self.last:,}: {self.words}"


class Doubt(Value, frozen=True):
    """A line that starts with a hex's number, but was kept as text of the entry above it."""

    line: int
    words: str


class Unfilled(Value, frozen=True):
    """A table's row that lists a hex, and has neither a name nor text for it."""

    hex: Hex


Finding = KeyEntry | Stray | Doubt | Unfilled
