from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self

import msgspec


class Value(msgspec.Struct, frozen=True):
    """The base of everything that the rules take or return."""

    if TYPE_CHECKING:

        def but(self, **changes: Any) -> Self: ...

    else:
        but = msgspec.Struct.__replace__

    def differences_from(self, earlier: Self) -> dict[str, Any]:
        """The fields that differ, as plain data that `revised` takes."""
        return {
            name: msgspec.to_builtins(getattr(self, name), str_keys=True)
            for name in self.__struct_fields__
            if getattr(self, name) != getattr(earlier, name)
        }

    def revised(self, changes: dict[str, Any]) -> Self:
        fields = msgspec.to_builtins(self, str_keys=True) | changes
        return msgspec.convert(fields, type(self), str_keys=True)


class LabeledChoice(StrEnum):
    """A choice whose value, with spaces for underscores, is its name at the table."""

    @property
    def words(self) -> str:
        return self.value.replace("_", " ")

    @property
    def label(self) -> str:
        return self.words.capitalize()


class Who(Value, frozen=True, array_like=True):
    """A character as an event remembers them, so that it reads well after they have gone."""

    number: int
    name: str


class Adjustment(Value, frozen=True):
    """A change such as -7, or a new figure such as 12."""

    amount: int
    relative: bool = True

    def applied_to(self, figure: int) -> int:
        return figure + self.amount if self.relative else self.amount
