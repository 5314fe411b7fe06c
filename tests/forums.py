"""Posts as their readers see them. Each is parsed by a library, as its forum would parse it."""

import sys
from dataclasses import dataclass
from html import escape
from importlib import import_module

import bbcode
import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from campaign.posts.markup import MARKUPS
from tests.table import select, values

_BLOCKS = "p, br, div, h1, h2, h3, li, tr, summary, blockquote"
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_DISCORD_TAGS = {"paragraph": "p", "bold": "strong", "italic": "em", "heading": "h2"}


@dataclass(frozen=True)
class Seen:
    """A post in its parts. What is read from it has single spaces, and nothing invisible."""

    markup: str
    parts: list[str]

    @property
    def text(self):
        return " ".join(self.lines)

    @property
    def lines(self):
        page = self._page()
        for block in page.css(_BLOCKS):
            block.insert_before("\f")
            block.insert_after("\f")
        for cell in page.css("th, td"):
            cell.insert_after(" ")
        return [line for line in map(_visible, page.body.text().split("\f")) if line]

    @property
    def bold(self):
        return self.all("strong")

    @property
    def italics(self):
        return self.all("em")

    @property
    def links(self):
        """Each one's words and address."""
        return [(_visible(e.text()), e.attributes["href"]) for e in self._page().css("a")]

    @property
    def spoilers(self):
        """The lines that a reader must click to see."""
        return self.all("details li, details p, spoiler")

    @property
    def mentions(self):
        return self.all("mention")

    @property
    def headings(self):
        """BBCode has none, and they are in `bold` there."""
        return self.all("h1, h2, h3")

    @property
    def items(self):
        return self.all("li")

    @property
    def rows(self):
        return [[_visible(e.text()) for e in row.css("th, td")] for row in self._page().css("tr")]

    @property
    def elements(self):
        """The name of everything that is not text, in order. Empty emphasis cannot be seen."""
        return [e.tag for e in self._page().css("body *") if e.tag != "u" or e.text()]

    def all(self, selector):
        return [_visible(each.text()) for each in self._page().css(selector)]

    def _page(self):
        as_html = _PARSERS[self.markup]
        return LexborHTMLParser("".join(f"<div>{as_html(part)}</div>" for part in self.parts))


def read(markup, blocks):
    """Blocks, as they are seen once they have been written for a forum."""
    return Seen(markup, MARKUPS[markup].parts(blocks))


def posted(table, *subject, **choices):
    """The post that a dialog offers, once these choices have been changed in it."""
    choices = values(table.get(*subject)) | {name: [e] for name, e in choices.items()}
    parts = select(table.get(*subject, **choices), "textarea")
    return Seen(choices["markup"][0], [each.text() for each in parts])


def _visible(text):
    return " ".join(text.replace("\N{ZERO WIDTH SPACE}", "").split())


def _parse_discord(part):
    if sys.platform != "linux":
        pytest.skip("The parser of Discord's markup is installed on Linux alone.")
    return _from_discord(import_module("discord_markdown").parse(part))


def _from_discord(node):
    match node:
        case list():
            return "".join(map(_from_discord, node))
        case {"type": "text", "value": text} | {"type": "emoji", "value": {"value": str(text)}}:
            return escape(text)
        case {"type": "link", "value": {"text": words, "url": address}}:
            return f'<a href="{escape(address)}">{_from_discord(words) or escape(address)}</a>'
        case {"type": "mention", "value": whom}:
            return f"<mention>@{whom.get('value', whom['type'])}</mention>"
        case {"type": "list", "value": {"items": items}}:
            return "".join(f"<li>{_from_discord(each['content'])}</li>" for each in items)
        case {"type": kind, "value": list(inside) | str(inside) | {"content": inside}}:
            tag = _DISCORD_TAGS.get(kind, kind)
            return f"<{tag}>{_from_discord(inside)}</{tag}>"
        case {"type": kind} if kind != "empty":
            return f"<{kind}></{kind}>"
    return escape(node) if isinstance(node, str) else ""


def _bbcode_parser():
    parser = bbcode.Parser(replace_links=False)
    parser.REPLACE_COSMETIC = ()
    parser.add_simple_formatter("img", "<img>")
    return parser


def _gamers_plane_parser():
    """With that forum's own tags. Its table has a row on each line, and a bar between cells."""

    def spoiler(name, inside, options, parent, context):
        lines = "".join(f"<p>{line}</p>" for line in inside.splitlines())
        return f"<details><summary>{escape(options.get(name, ''))}</summary>{lines}</details>"

    def table(name, inside, options, parent, context):
        rows = (f"<tr><td>{line.replace('|', '<td>')}" for line in inside.splitlines())
        return f"<table>{''.join(rows)}</table>"

    parser = _bbcode_parser()
    parser.add_simple_formatter("ooc", "<ooc>%(value)s</ooc>")
    for tag in (spoiler, table):
        parser.add_formatter(tag.__name__, tag, strip=True, transform_newlines=False)
    return parser


_PARSERS = {
    "html": str,
    "markdown": _MARKDOWN.render,
    "discord": _parse_discord,
    "gamers_plane": _gamers_plane_parser().format,
    "bbcode": _bbcode_parser().format,
}
