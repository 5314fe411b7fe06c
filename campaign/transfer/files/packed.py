"""A long list of values that stays as JSON. Decoded all at once, it would take gigabytes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


@dataclass(frozen=True)
class Packed(Sequence[T]):
    """A value is decoded each time that it is asked for, which may raise ValueError."""

    kind: type[T]
    encoded: Sequence[msgspec.Raw]

    def __len__(self) -> int:
        return len(self.encoded)

    def __getitem__(self, place: int | slice) -> Any:
        if isinstance(place, slice):
            return list(Packed(self.kind, self.encoded[place]))
        return msgspec.json.decode(self.encoded[place], type=self.kind)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)
