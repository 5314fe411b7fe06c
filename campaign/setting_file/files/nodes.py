"""YAML as plain text, lists and keys, each with its line. Nothing in it is run or expanded."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import yaml
from django.core.exceptions import ValidationError

from campaign.parsing.text import MOST_TEXT, Unreadable, quoted, require_size
from rules.core.errors import Refused

MOST_VALUES = 100_000
_DEEPEST = 12
_FENCE = re.compile(r"^```[a-z]*(?=\r?$)", re.MULTILINE)
_MISWRITTEN_DASH = re.compile(r" *(?:[–—•]|-[^\s-])")
# A PyYAML that was built without libyaml has only the slower one.
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Fault(Unreadable):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line:,}: {cause}")
        self.line = line


class UnknownName(Fault):
    def __init__(self, node: "Node", cause: str) -> None:
        super().__init__(node.line, f"{quoted(node.key)}: {cause}")
        self.name = node.text


@dataclass(frozen=True, slots=True)
class Node:
    """`key` is the one that it stands under, in lower case."""

    line: int
    key: str
    content: "str | list[Node] | dict[str, Node]"

    def fault(self, cause: str) -> Fault:
        return Fault(self.line, f"{quoted(self.key)}: {cause}" if self.key else cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """What a form's field or a rule refuses becomes a fault of this line."""
        try:
            yield
        except Fault:
            raise
        except ValidationError as error:
            raise self.fault(error.messages[0]) from None
        except Refused as refusal:
            raise self.fault(str(refusal)) from None

    @property
    def text(self) -> str:
        if not isinstance(self.content, str):
            raise self.fault(
                "One value belongs here. If it has a colon or brackets, put it in quotes."
            )
        return " ".join(self.content.split())

    @property
    def items(self) -> list["Node"]:
        """One alone need not be written as a list."""
        if isinstance(self.content, list):
            return self.content
        return [self] if self.content else []

    @property
    def entries(self) -> dict[str, "Node"]:
        if self.content and not isinstance(self.content, dict):
            raise self.fault("Keys with their values belong here, each written as “key: value”.")
        return self.content if isinstance(self.content, dict) else {}


def parse(text: str) -> Node:
    """A forum's code fence may be around it, and a web page's no-break spaces in it."""
    require_size(len(text), MOST_TEXT)
    text = _FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return _document(_events(text))
    except yaml.MarkedYAMLError as error:
        raise _bad_syntax(error, text) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise Fault(line, "It has a control character, which is not text.") from None


def _events(text: str) -> Iterator[Any]:
    """The library would build any depth, and follow any alias, so it is asked only for these."""
    for count, event in enumerate(yaml.parse(text, _PARSER)):
        if count > MOST_VALUES:
            raise Fault(_line(event), f"A file can have {MOST_VALUES:,} keys and values. Split it.")
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise Fault(
                _line(event),
                "YAML’s anchors, aliases and tags are not read. "
                "Put text that begins with &, * or ! in quotes.",
            )
        if not isinstance(event, yaml.StreamStartEvent | yaml.DocumentStartEvent):
            yield event


def _document(events: Iterator[Any]) -> Node:
    first = next(events)
    if isinstance(first, yaml.StreamEndEvent):
        return Node(1, "", "")
    document = _node(first, events, _line(first), "", 0)
    for event in events:
        if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
            raise Fault(_line(event), "A second setting begins here. Load one at a time.")
    return document


def _node(start: Any, events: Iterator[Any], line: int, key: str, depth: int) -> Node:
    if isinstance(start, yaml.ScalarEvent):
        return Node(line, key, start.value)
    if depth > _DEEPEST:
        raise Fault(line, "Nothing in a setting is nested so deep.")
    inner = iter(lambda: _unless_the_end(next(events)), None)
    if isinstance(start, yaml.SequenceStartEvent):
        return Node(line, key, [_node(each, events, _line(each), key, depth + 1) for each in inner])
    entries: dict[str, Node] = {}
    for each in inner:
        name = _node(each, events, _line(each), key, depth + 1).text.casefold().replace("_", " ")
        if name in entries:
            again = f"{quoted(name)} is given twice, here and on line {entries[name].line:,}."
            raise Fault(_line(each), again)
        entries[name] = _node(next(events), events, _line(each), name, depth + 1)
    return Node(line, key, entries)


def _unless_the_end(event: Any) -> Any:
    return None if isinstance(event, yaml.CollectionEndEvent) else event


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _bad_syntax(error: yaml.MarkedYAMLError, text: str) -> Fault:
    """What was left open is noticed only later, so there the fault is where it began."""
    is_left_open = any(each in (error.context or "") for each in ("flow", "quoted", "simple key"))
    mark = error.context_mark if is_left_open else error.problem_mark
    lines = text.splitlines()
    number = min(mark.line + 1 if mark else 1, len(lines))
    written = lines[number - 1]
    if "\t" in written[: len(written) - len(written.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif _MISWRITTEN_DASH.match(written):
        advice = "An item of a list begins with a hyphen and a space."
    elif "simple key" in (error.context or ""):
        advice = "A key needs a colon and a space after it."
    elif is_left_open:
        advice = "Close each bracket and quote that it opens."
    else:
        advice = "Line it up with the lines around it, and put text that has a colon in quotes."
    return Fault(number, f"{quoted(written.strip())} cannot be read as YAML. {advice}")
