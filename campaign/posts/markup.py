"""Each forum's markup. Every piece of text goes through `plain`, so that it stays text."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from campaign.posts.blocks import Block, Bullets, Fold, Heading, Prose, TableBlock

# It cannot be seen, and it breaks up a mention or a tag where markup has no escape of its own.
BREAK = "\N{ZERO WIDTH SPACE}"


class Markup:
    label: str

    def parts(self, blocks: Iterable[Block]) -> list[str]:
        """The post, in as many messages as the forum needs."""
        return ["\n\n".join("\n".join(self._lines(block)) for block in blocks)]

    def _lines(self, block: Block) -> Iterable[str]:
        match block:
            case Heading(text):
                return [self.heading(self.plain(text))]
            case Prose(text):
                return self.prose(text.splitlines())
            case Bullets(lines):
                return self.bullets([self.plain(line) for line in lines])
            case Fold(title, lines):
                return self.fold(title, [self.plain(line) for line in lines])
            case TableBlock():
                return self.table(block)

    def plain(self, text: str) -> str:
        raise NotImplementedError

    def bold(self, text: str) -> str:
        raise NotImplementedError

    def heading(self, text: str) -> str:
        return self.bold(text)

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return map(self.plain, lines)

    def bullets(self, lines: Sequence[str]) -> Iterable[str]:
        raise NotImplementedError

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        raise NotImplementedError

    def table(self, table: TableBlock) -> Iterable[str]:
        rows = table.as_lines()
        return self.bullets(
            [f"{self.bold(self.plain(n))} – {self.plain(rest)}" for n, rest in rows]
        )


class Markdown(Markup):
    label = "Markdown"

    def plain(self, text: str) -> str:
        text = re.sub(r"[\\`*_\[\]<>|~&#$]", r"\\\g<0>", text.strip())
        text = re.sub(r"^([0-9]+(?=[.)])|(?=[-+=]))", r"\1\\", text)
        return text.replace("@", f"@{BREAK}")

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def heading(self, text: str) -> str:
        return f"## {text}"

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return ["\n\n".join(self.plain(line) for line in lines if line.strip())]

    def bullets(self, lines: Sequence[str]) -> Iterable[str]:
        return (f"- {line}" for line in lines)

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        return [f"<details><summary>{title}</summary>", "", *self.bullets(lines), "", "</details>"]

    def table(self, table: TableBlock) -> Iterable[str]:
        head, *rows = (
            f"| {' | '.join(map(self.plain, row))} |" for row in (table.head, *table.rows)
        )
        return [head, "|---" * len(table.head) + "|", *rows]


class Discord(Markdown):
    label = "Discord"
    LONGEST = 2000
    # Escaping at most doubles a line, and so does counting an emoji as two.
    _LONGEST_LINE = 900

    def plain(self, text: str) -> str:
        """Its own markup starts with these, and a backslash before any other sign would show."""
        text = re.sub(r"[\\`*_\[\]<>|~#]", r"\\\g<0>", text.strip())
        text = re.sub(r"^([0-9]+(?=\.)|(?=-))", r"\1\\", text)
        return text.replace("@", f"@{BREAK}")

    def parts(self, blocks: Iterable[Block]) -> list[str]:
        (whole,) = super().parts(map(self._short_lines, blocks))
        parts = [""]
        for line in whole.splitlines():
            if _length(f"{parts[-1]}{line}") > self.LONGEST:
                parts.append("")
            parts[-1] += f"{line}\n"
        return [part.strip() for part in parts if part.strip()]

    def _short_lines(self, block: Block) -> Block:
        def wrapped(lines: Iterable[str]) -> Iterator[str]:
            for line in lines:
                yield from textwrap.wrap(line, self._LONGEST_LINE) or [""]

        match block:
            case Prose(text):
                return Prose("\n".join(wrapped(text.splitlines())))
            case Bullets(lines):
                return Bullets(list(wrapped(lines)))
            case Fold(title, lines):
                return Fold(title, list(wrapped(lines)))
            case TableBlock():
                return Bullets(list(wrapped(f"{name} – {rest}" for name, rest in block.as_lines())))
        return block

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return map(self.plain, lines)

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        """A spoiler for each line, so that a split never leaves one open."""
        return [self.bold(title), *(f"||{line}||" for line in lines)]


class BBCode(Markup):
    label = "BBCode"

    def plain(self, text: str) -> str:
        return re.sub(r"[\[<@]", rf"\g<0>{BREAK}", text.strip())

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


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


MARKUPS: dict[str, Markup] = {
    "markdown": Markdown(),
    "discord": Discord(),
    "gamers_plane": GamersPlane(),
    "bbcode": BBCode(),
}
