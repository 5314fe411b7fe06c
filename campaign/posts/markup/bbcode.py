import re
from collections.abc import Iterable, Sequence

from campaign.posts.blocks import TableBlock
from campaign.posts.markup.base import BREAK, Markup
from campaign.words.narration import Span


class BBCode(Markup):
    label = "BBCode"

    def escaped(self, text: str) -> str:
        """A parser may read on from a bracket that is left open, unless an empty tag stops it."""
        text = re.sub(r"[\[<@]", rf"\g<0>{BREAK}", text)
        return re.sub(rf"\[{BREAK}(?![^\[\]=]*])", r"\g<0>[u][/u]", text)

    def link(self, address: str) -> str:
        return f"[url]{address}[/url]"

    def named_link(self, words: str, address: str) -> str:
        return f"[url={address}]{words}[/url]"

    def emphasized(self, written: Sequence[tuple[str, Span]]) -> str:
        line = ""
        for text, span in written:
            text = f"[i]{text}[/i]" if span.italic else text
            line += self.bold(text) if span.bold else text
        return line

    def bold(self, text: str) -> str:
        return f"[b]{text}[/b]"

    def bullets(self, lines: Sequence[str]) -> Iterable[str]:
        return ["[list]", *(f"[*]{line}" for line in lines), "[/list]"]

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        return [f"[quote][i]{title}[/i]", *lines, "[/quote]"]


class GamersPlane(BBCode):
    label = "Gamers’ Plane"

    def bullets(self, lines: Sequence[str]) -> Iterable[str]:
        return (f"• {line}" for line in lines)

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        return [f'[spoiler="{title}"]', *lines, "[/spoiler]"]

    def table(self, table: TableBlock) -> Iterable[str]:
        """A bar always splits a cell there, so one in the text becomes its look-alike."""
        rows = ((self.plain(c).replace("|", "∣") for c in row) for row in (table.head, *table.rows))
        return ['[table="ht grid"]', *(" | ".join(row) for row in rows), "[/table]"]
