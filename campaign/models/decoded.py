import json
from typing import Any, Generic, TypeVar, cast

import msgspec
from django.db import models

T = TypeVar("T")


def plain(value: object) -> Any:
    """A rules value as data that a JSON column takes."""
    return msgspec.to_builtins(value, str_keys=True)


class CompactEncoder(json.JSONEncoder):
    """With no spaces, for the columns that grow with every day."""

    item_separator, key_separator = ",", ":"


class Decoded(Generic[T]):
    """Reads and writes a model's JSON column as a rules value."""

    def __init__(self, column: str, kind: Any) -> None:
        self._column = column
        self._kind = kind

    def __get__(self, row: models.Model | None, owner: type) -> T:
        if row is None:
            return cast(T, self)
        return cast(T, msgspec.convert(getattr(row, self._column), self._kind, str_keys=True))

    def __set__(self, row: models.Model, value: T) -> None:
        setattr(row, self._column, plain(value))
