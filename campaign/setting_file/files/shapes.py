"""How a value is written in the file, and read back. One shape does both, so that they agree."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, Protocol

from django import forms

from campaign.parsing.text import quoted
from campaign.setting_file.files.nodes import Node, UnknownName
from campaign.web.fields import AmountField, TextField
from campaign.web.tags import TagsField
from rules.core.tags import Tags
from rules.core.units import listed
from rules.core.value import LabeledChoice

_MOST_OFFERED = 12
_SINGULAR = set("⅛¼⅜½⅝¾⅞1")


class Shape(Protocol):
    def read(self, node: Node) -> Any: ...

    def write(self, value: Any) -> Any:
        """Text, or lists and dictionaries of it."""


def folded(words: str) -> str:
    return " ".join(words.casefold().replace("’", "'").replace("_", " ").split())


def suggestion(typed: str, offered: Iterable[str]) -> str:
    by_fold = {folded(each): each for each in offered}
    if close := get_close_matches(folded(typed)[:80], by_fold, n=1, cutoff=0.7):
        return f" Is it {quoted(by_fold[close[0]])}?"
    if 0 < len(by_fold) <= _MOST_OFFERED:
        return f" Use {listed(map(quoted, by_fold.values()), 'or')}."
    return ""


@dataclass(frozen=True)
class Typed:
    """What would be typed into a form's field, which reads it and bounds it."""

    form_field: forms.Field
    written: Callable[[Any], str] = lambda value: " ".join(str(value).split())

    def read(self, node: Node) -> Any:
        with node.blamed():
            return self.form_field.clean(node.text)

    def write(self, value: Any) -> str:
        return self.written(value)


@dataclass(frozen=True)
class Amount:
    """With its unit, as `pattern` has it. If the field may be empty, `none` is the word for it."""

    form_field: forms.Field
    pattern: str = "{}"
    none: str = "none"

    def read(self, node: Node) -> Any:
        text = folded(node.text)
        text = "" if text == self.none else text.removeprefix("dc").strip()
        with node.blamed():
            return self.form_field.clean(text)

    def write(self, value: Any) -> str:
        if value is None:
            return self.none
        figure = str(self.form_field.prepare_value(value))
        return (self.pattern.removesuffix("s") if figure in _SINGULAR else self.pattern).format(
            figure
        )


@dataclass(frozen=True)
class OneOf:
    """`words` has each value's own, and `also` others that are read. `lacking` starts a fault."""

    words: Mapping[Any, str]
    also: Mapping[str, Any] = field(default_factory=dict)
    lacking: str = "There is no such choice as"

    def read(self, node: Node) -> Any:
        spellings = [*((word, value) for value, word in self.words.items()), *self.also.items()]
        typed = node.text
        for spelled in (str, folded):
            for word, value in spellings:
                if spelled(word) == spelled(typed):
                    return value
        hint = suggestion(typed, self.words.values())
        if not typed:
            raise node.fault(f"This cannot be empty.{hint}")
        raise UnknownName(node, f"{self.lacking} {quoted(typed)}.{hint}")

    def write(self, value: Any) -> str:
        return self.words[value]


@dataclass(frozen=True)
class Several:
    """A list of alternatives, each of which counts once. Its brackets may be left off."""

    each: Shape
    most: int = 100

    def read(self, node: Node) -> tuple[Any, ...]:
        if isinstance(node.content, str):
            words = filter(str.strip, node.content.split(","))
            node = replace(node, content=[replace(node, content=each) for each in words])
        return tuple(dict.fromkeys(map(self.each.read, at_most(node, self.most))))

    def write(self, values: Iterable[Any]) -> list[Any]:
        return [self.each.write(value) for value in values]


class Rows(Several):
    """A list whose order and repeats matter."""

    def read(self, node: Node) -> tuple[Any, ...]:
        return tuple(map(self.each.read, at_most(node, self.most)))


class TagList:
    def read(self, node: Node) -> Tags:
        with node.blamed():
            return TagsField().clean(", ".join(each.text for each in node.items))

    def write(self, tags: Tags) -> list[str]:
        return list(tags)


class OneLine(dict[str, Any]):
    """Keys that are written side by side, as a row of a table."""


@dataclass(frozen=True)
class Record:
    """`keys` has each key's field and shape. What is as in `usual` is left out, unless `needed`."""

    usual: Any
    keys: Mapping[str, tuple[str, Shape]]
    needed: tuple[str, ...] = ()
    written_as: type[dict[str, Any]] = dict

    def read(self, node: Node) -> Any:
        entries = require_keys(node, self.keys, self.needed)
        given = ((self.keys[key], inner) for key, inner in entries.items())
        return self.usual.but(**{name: shape.read(inner) for (name, shape), inner in given})

    def write(self, value: Any) -> dict[str, Any]:
        return self.written_as(
            (key, shape.write(getattr(value, name)))
            for key, (name, shape) in self.keys.items()
            if key in self.needed or getattr(value, name) != getattr(self.usual, name)
        )


def require_keys(node: Node, known: Iterable[str], needed: Iterable[str] = ()) -> dict[str, Node]:
    entries, keys = node.entries, list(known)
    for key, inner in entries.items():
        if key not in keys:
            raise inner.fault(f"There is no such key here.{suggestion(key, keys)}")
    for key in needed:
        if key not in entries:
            raise node.fault(f"This needs the key {quoted(key)}.")
        if not entries[key].content:
            raise entries[key].fault("This cannot be empty.")
    return entries


def require_distinct(identities: Iterable[str], nodes: Iterable[Node]) -> None:
    lines: dict[str, int] = {}
    for identity, node in zip(identities, nodes, strict=True):
        if identity in lines:
            raise node.fault(f"This is given twice, here and on line {lines[identity]:,}.")
        lines[identity] = node.line


def without(node: Node, *keys: str) -> Node:
    return Node(node.line, node.key, {k: v for k, v in node.entries.items() if k not in keys})


def at_most(node: Node, most: int) -> list[Node]:
    if len(node.items) > most:
        raise node.items[most].fault(f"That is more than {most:,}, which is the most.")
    return node.items


def one_of(kind: type[LabeledChoice]) -> OneOf:
    return OneOf({each: each.words for each in kind})


def needed(form_field: forms.Field) -> forms.Field:
    """A form may fill in a blank. A file leaves out the key instead."""
    required = copy(form_field)
    required.required = True
    return required


def count(least: int, most: int, *, required: bool = True) -> Amount:
    return Amount(AmountField(least=least, most=most, required=required))


NAME = Typed(TextField())
TAGS = TagList()
YES_OR_NO = OneOf(
    {True: "yes", False: "no"}, {"true": True, "false": False, "on": True, "off": False}
)
