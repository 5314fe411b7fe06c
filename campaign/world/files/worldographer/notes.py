"""A note's HTML as plain text, with its paragraphs and lists."""

import re
from collections.abc import Sequence
from html.parser import HTMLParser
from xml.etree.ElementTree import Element

from campaign.parsing.cells import tidy
from campaign.parsing.text import Unreadable, quoted
from campaign.world.files.worldographer.document import Damaged

MOST_IN_A_NOTE = 500_000
MOST_IN_ALL = 5_000_000

_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=]+")
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "blockquote", "hr"}
_LINES = {"div", "li", "tr", "dt", "dd", "pre"}
_UNSEEN = {"script", "style", "title"}
_BULLET = "- "


def read_texts(notes: Sequence[Element]) -> list[str]:
    """The limits are in characters of HTML, not counting pasted pictures."""
    pages = [_PICTURE.sub("", each.findtext("notetext", "")) for each in notes]
    for note, html in zip(notes, pages, strict=True):
        if len(html) > MOST_IN_A_NOTE:
            title = quoted(note.get("title", ""))
            raise Unreadable(
                f"The note {title} has over {MOST_IN_A_NOTE:,} characters. Shorten it."
            )
    if sum(map(len, pages)) > MOST_IN_ALL:
        raise Unreadable(f"That map’s notes have over {MOST_IN_ALL:,} characters in all.")
    return list(map(plain_text, pages))


def plain_text(html: str) -> str:
    reader = _Reader()
    try:
        # The parser raises on a marked section that it does not know, and holds back unended text.
        reader.feed(html.replace("<![", "<!") + "<br>")
    except ValueError:
        raise Damaged("a note cannot be read") from None
    lines = (tidy(line) for line in "".join(reader.parts).split("\n"))
    text = "\n".join(line for line in lines if line != _BULLET.strip())
    return re.sub(r"\n{3,}", "\n\n", text).strip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.is_unseen = False
        self.keeps_lines = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.is_unseen = tag in _UNSEEN
        if tag in _PARAGRAPHS | _LINES | {"html", "body"}:
            self.keeps_lines = tag == "pre"
        self._break_at(tag)
        if tag == "br":
            self.parts.append("\n")
        elif tag == "li":
            self.parts.append(_BULLET)
        elif tag in ("td", "th") and not self._is_at_line_start:
            self.parts.append(" | ")

    def handle_endtag(self, tag: str) -> None:
        self.is_unseen = False
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        is_indent = data.isspace() and (self._is_at_line_start or self.parts[-1] == _BULLET)
        if not (self.is_unseen or is_indent):
            self.parts.append(data if self.keeps_lines else data.replace("\n", " "))

    @property
    def _is_at_line_start(self) -> bool:
        return not self.parts or self.parts[-1].endswith("\n")

    def _break_at(self, tag: str) -> None:
        if tag == "p" and self.parts[-1:] == [_BULLET]:
            return
        if tag in _PARAGRAPHS:
            self.parts.append("\n\n")
        elif tag in _LINES and not self._is_at_line_start:
            self.parts.append("\n")
