import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from campaign.posts.blocks import TableBlock
from campaign.posts.markup.base import BREAK, Markup
from campaign.words.narration import Span


class Markdown(Markup):
    label = "Markdown"

    def escaped(self, text: str) -> str:
        text = re.sub(r"[\\`*_\[\]<>|~&#$]", r"\\\g<0>", text)
        text = re.sub(r"^([0-9]+(?=[.)])|(?=[-+=]))", r"\1\\", text)
        return text.replace("@", f"@{BREAK}")

    def link(self, address: str) -> str:
        return f"<{address}>"

    def named_link(self, words: str, address: str) -> str:
        return f"[{words}]({self.link(address)})"

    def emphasized(self, written: Sequence[tuple[str, Span]]) -> str:
        pieces = [each for text, span in written for each in _with_stars(text, span)]
        line = ""
        for (text, stars), (after, stars_after) in pairwise([*pieces, ("", "")]):
            if stars:
                line += BREAK if line.endswith("*") else ""
                following = BREAK if stars_after else after[:1]
                text = _to_flank(line[-1:], text[0]) + text + _to_flank(following, text[-1])
            elif text.startswith("[") and line.endswith("!"):
                # Or the link would be an image.
                line = line.removesuffix("!") + r"\!"
            line += stars + text + stars
        return line

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def heading(self, text: str) -> str:
        return f"## {text}"

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return ["\n\n".join(filter(None, lines))]

    def bullets(self, lines: Sequence[str]) -> Iterable[str]:
        return (f"- {line}" for line in lines)

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        return [f"<details><summary>{title}</summary>", "", *self.bullets(lines), "", "</details>"]

    def table(self, table: TableBlock) -> Iterable[str]:
        head, *rows = (
            f"| {' | '.join(map(self.plain, row))} |" for row in (table.head, *table.rows)
        )
        return [head, "|---" * len(table.head) + "|", *rows]


def _with_stars(text: str, span: Span) -> list[tuple[str, str]]:
    """Stars must touch their text, so any space at its ends goes outside them."""
    before, inside, after = text.partition(text.strip()) if text.strip() else (text, "", "")
    stars = "**" * span.bold + "*" * span.italic
    return [each for each in ((before, ""), (inside, stars), (after, "")) if each[0]]


def _to_flank(outside: str, inside: str) -> str:
    """Markdown ignores stars that have a sign inside them and a letter outside."""
    is_clear = not outside.strip() or unicodedata.category(outside).startswith("P")
    return "" if is_clear or inside.isalnum() else BREAK
