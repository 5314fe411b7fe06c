"""A line of a rule's sentence: words with controls among them, and rare parts added by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import Formatter
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from campaign.custom.forms.offers import Offers

Pieces = list[tuple[str, forms.BoundField | None]]


@dataclass(frozen=True)
class Extra:
    """A rare part. Its `words` have fields in braces. With no field of its `name`, it is a flag."""

    name: str
    title: str
    words: str


class Line(forms.Form):
    """It has only the fields that its words name, and its words depend on what has been chosen.

    `stored` is the rule's values by field, and the extras that it `has`. A field that was not
    posted, as it has only now come into the line, takes the stored value or else its initial one.
    """

    menu: ClassVar[str] = "+ Add"
    topic: ClassVar[str]

    def __init__(
        self,
        offers: Offers,
        prefix: str,
        posted: QueryDict | None,
        stored: dict[str, Any],
        has: set[str],
    ) -> None:
        self.offers, self.stored = offers, stored
        self.every_field = self.make_fields()
        self.posted = posted or QueryDict()
        self.has = set(posted.getlist(f"{prefix}-parts")) if posted else has
        typed = QueryDict(mutable=True)
        super().__init__(typed, auto_id="rule-%s", prefix=prefix)
        for name, field in self.every_field.items():
            typed.setlist(self.add_prefix(name), self._typed(name, field))
            field.widget.attrs |= {"class": "control", "aria-label": field.label}
        self.added = [each for each in self.extras() if each.name in self.has]
        words = " ".join([self.words(), *(each.words for each in self.added)])
        self.fields = {name: self.every_field[name] for _, name in _parsed(words) if name}

    def make_fields(self) -> dict[str, forms.Field]:
        """All that the line can have."""
        raise NotImplementedError

    def words(self) -> str:
        raise NotImplementedError

    def extras(self) -> list[Extra]:
        """Those that go with what has been chosen."""
        raise NotImplementedError

    def chosen(self, name: str) -> str:
        return str(self.data.get(self.add_prefix(name), ""))

    def given(self, *names: str) -> dict[str, Any]:
        """The values of those of these fields and flags that the line has."""
        values = dict.fromkeys((each.name for each in self.added), True) | self.cleaned_data
        return {name: values[name] for name in names if name in values}

    @property
    def pieces(self) -> Pieces:
        return self._pieces(self.words())

    @property
    def chips(self) -> list[tuple[Extra, Pieces]]:
        return [(each, self._pieces(each.words)) for each in self.added]

    @property
    def not_added(self) -> list[Extra]:
        return [each for each in self.extras() if each not in self.added]

    @property
    def set_aside(self) -> Iterator[tuple[str, str]]:
        """What was entered for another choice, which goes on being posted in case it comes back."""
        for name in sorted(self.every_field.keys() - self.fields.keys()):
            key = self.add_prefix(name)
            if key in self.posted:
                yield from ((key, value) for value in self.posted.getlist(key))
        for name in sorted(self.has - {each.name for each in self.added}):
            yield self.add_prefix("parts"), name

    def _pieces(self, words: str) -> Pieces:
        return [(text, self[name] if name else None) for text, name in _parsed(words)]

    def _typed(self, name: str, field: forms.Field) -> list[str]:
        if (key := self.add_prefix(name)) in self.posted:
            return self.posted.getlist(key)
        value = field.prepare_value(self.stored.get(name) or field.initial)
        values = value if isinstance(value, list | tuple) else [value]
        return ["" if each is None else str(each) for each in values]


def _parsed(words: str) -> list[tuple[str, str | None]]:
    return [(text, name) for text, name, _, _ in Formatter().parse(words)]


def differing(value: Any) -> set[str]:
    """The names of a value's fields that are not at their defaults."""
    return set(value.differences_from(type(value)()))
