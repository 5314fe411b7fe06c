"""Foundry VTT's roll tables, as Export Data saves them."""

import html
import re
from collections.abc import Iterator

import msgspec

from campaign.parsing.cells import CellLine, tidy
from campaign.parsing.text import Unreadable
from campaign.world.files.table_blocks import Block

_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_BLOCK_TAG = re.compile(r"</?(?:p|br|li|div|h[1-6]|td)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
# Such as [[2d6]], [[/r 2d6 # Eels]] and [[/r 2d6]]{some}.
_ROLL = re.compile(r"\[\[(?:/[a-z]+ )?([^][#]*)(?:#[^][]*)?\]\](?:\{[^{}]*\})?")
# Such as @UUID[Actor.x1]{Hag} and @Actor[Hag].
_LINK = re.compile(r"[@&][A-Za-z]+\[([^][]*)\](?:\{([^{}]*)\})?")


class _Result(msgspec.Struct):
    """Version 13 has a `name` and a `description` where earlier ones have `text`."""

    range: list[int | None] = []
    text: str | None = None
    name: str | None = None
    description: str | None = None


class _RollTable(msgspec.Struct):
    results: list[_Result]
    name: str = ""
    formula: str | None = None


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def is_roll_table(text: str) -> bool:
    try:
        return is_json(text) and bool(_decoded(text))
    except Unreadable:
        return False


def roll_table_blocks(text: str) -> Iterator[Block]:
    for table in _decoded(text):
        rows = [CellLine(n, _cells(result)) for n, result in enumerate(table.results, 1)]
        yield Block(tidy(table.name), (f"Roll {table.formula or ''}".strip(), "Result"), rows)


def _decoded(text: str) -> list[_RollTable]:
    try:
        read: _RollTable | list[_RollTable] = msgspec.json.decode(
            text, type=_RollTable | list[_RollTable]
        )
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"That JSON is not a roll table from Foundry VTT. {error}.") from None
    return read if isinstance(read, list) else [read]


def _cells(result: _Result) -> tuple[str, str]:
    texts = map(_plain, filter(None, (result.name, result.description or result.text)))
    return "-".join(map(str, result.range)), ": ".join(dict.fromkeys(filter(None, texts)))


def _plain(markup: str) -> str:
    text = _ROLL.sub(r"\1", _TAG.sub("", _BLOCK_TAG.sub(" ", markup)))
    return tidy(_LINK.sub(lambda link: link[2] or link[1], html.unescape(text)))
