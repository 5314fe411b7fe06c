"""A GM's narration. It has Markdown's bold, italics and links, and all else stays as typed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_ADDRESS_START = r"(?<![^\W_])(?:https?://|www\.)\w"
# It has nothing that could close the markup around it, and does not end with its sentence's mark.
_IN_AN_ADDRESS = r"""[^\s<>\[\]()|\\`"“”—–]"""
ADDRESS = re.compile(
    rf"({_ADDRESS_START}(?:{_IN_AN_ADDRESS}|\({_IN_AN_ADDRESS}*\))*(?<![.,:;!?*'’…]))",
    re.IGNORECASE,
)
# As in 2d6*10.
_TIMES = r"(?<=[0-9])\*+(?=[a-z0-9(])|(?<=[a-z)])\*+(?=[0-9])"
_TEXT = re.compile(rf"(?:\\[*_]|{_TIMES}|(?!{_ADDRESS_START})[^*_\[\]<])+", re.IGNORECASE)
# The arm of a shrug is no escape.
_ESCAPE = re.compile(r"(?<!¯)\\(?=[*_])")
_BETWEEN_PARAGRAPHS = re.compile(r"(\n\s*\n)")


class Span(NamedTuple):
    """Text in one style. It is a link if it has an address."""

    text: str
    bold: bool = False
    italic: bool = False
    address: str = ""

    @property
    def is_bare_address(self) -> bool:
        return with_scheme(self.text) == self.address


@lru_cache(maxsize=256)
def spans_of(narration: str) -> tuple[Span, ...]:
    spans: list[Span] = []
    for paragraph in _BETWEEN_PARAGRAPHS.split(narration):
        for span in _read(paragraph):
            if spans and spans[-1][1:] == span[1:] and not span.is_bare_address:
                spans[-1] = span._replace(text=spans[-1].text + span.text)
            elif span.text:
                spans.append(span)
    return tuple(spans)


def lines_of(narration: str) -> list[list[Span]]:
    """Without the space at either end of each, which a forum would drop or take for code."""
    lines: list[list[Span]] = [[]]
    for span in spans_of("\n".join(line.strip() for line in narration.splitlines())):
        first, *others = (span._replace(text=text) for text in span.text.split("\n"))
        lines[-1].append(first)
        lines += ([each] for each in others)
    return [[span for span in line if span.text] for line in lines]


def unmarked(narration: str) -> str:
    """Its words as they are read."""
    return "".join(span.text for span in spans_of(narration))


def to_search(narration: str) -> str:
    """Its words, and where its links lead."""
    return " ".join([unmarked(narration), *(e.address for e in spans_of(narration) if e.address)])


def with_scheme(address: str) -> str:
    return f"https://{address}" if address.lower().startswith("www.") else address


def _read(paragraph: str) -> Iterator[Span]:
    depth = {"strong": 0, "em": 0}
    links = []
    is_wordless = False
    for token in _MARKDOWN.parseInline(paragraph)[0].children or ():
        style = Span("", depth["strong"] > 0, depth["em"] > 0)
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type == "link_open":
            links.append(token)
            is_wordless = True
        elif token.type == "link_close":
            link = links.pop()
            if is_wordless:
                yield style._replace(text=str(link.attrs["href"]), address=str(link.attrs["href"]))
            if title := link.attrs.get("title"):
                yield style._replace(text=f" ({title})")
        else:
            is_wordless = is_wordless and not token.content.strip()
            address = str(links[0].attrs["href"]) if links else ""
            yield style._replace(text=token.content, address=address)


def _text(state: StateInline, silent: bool) -> bool:
    """Markdown's own rule for text would read on into an address, and stop at the star of 2*3."""
    if found := _TEXT.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else _ESCAPE.sub("", found[0])
        state.pos = found.end()
    return bool(found)


def _bare_address(state: StateInline, silent: bool) -> bool:
    """It is taken whole, so that no star or underscore within it is emphasis."""
    if not (found := ADDRESS.match(state.src, state.pos, state.posMax)):
        return False
    address = found[0]
    if address.endswith("_") and _is_after_an_open_underscore(state):
        address = address.rstrip("_.,:;!?")
    if not silent:
        state.push("link_open", "a", 1).attrSet("href", with_scheme(address))
        state.push("text", "", 0).content = address
        state.push("link_close", "a", -1)
    state.pos += len(address)
    return True


def _is_after_an_open_underscore(state: StateInline) -> bool:
    return sum(e.open - e.close for e in state.delimiters if e.marker == ord("_")) > 0


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return super().normalizeLink(with_scheme(url))

    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Only a web address makes a link. Any other stays as it was typed."""
        return bool(re.match(r"https?://\w", url, re.IGNORECASE))


_MARKDOWN = _Markdown("zero").enable(["emphasis", "link", "autolink"])
_MARKDOWN.inline.ruler.at("text", _text)
_MARKDOWN.inline.ruler.after("text", "bare_address", _bare_address)
