"""Each forum's markup. Every piece of text goes through `plain`, so that it stays text."""

import re
from collections.abc import Iterable, Sequence

from campaign.posts.blocks import Block, Bullets, Fold, Heading, Prose, TableBlock
from campaign.posts.messages import MessageLine, as_messages, ends_a_sentence, shortened

# It cannot be seen, and it breaks up a mention or a tag where markup has no escape of its own.
BREAK = "\N{ZERO WIDTH SPACE}"
# It has nothing that could close the markup around it, and does not end with its sentence's mark.
_IN_AN_ADDRESS = r"""[^\s<>\[\]()|\\`"“”—–]"""
_ADDRESS = re.compile(
    rf"\b((?:https?://|www\.)\w(?:{_IN_AN_ADDRESS}|\({_IN_AN_ADDRESS}*\))*(?<![.,:;!?*'’…]))",
    re.IGNORECASE,
)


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
        """Escaping would break a web address, so that becomes a link."""
        pieces = enumerate(_ADDRESS.split(text.strip()))
        return "".join(
            self.link(_with_scheme(each)) if at % 2 else self.escaped(each) for at, each in pieces
        )

    def escaped(self, text: str) -> str:
        raise NotImplementedError

    def link(self, address: str) -> str:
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

    def escaped(self, text: str) -> str:
        text = re.sub(r"[\\`*_\[\]<>|~&#$]", r"\\\g<0>", text)
        text = re.sub(r"^([0-9]+(?=[.)])|(?=[-+=]))", r"\1\\", text)
        return text.replace("@", f"@{BREAK}")

    def link(self, address: str) -> str:
        return f"<{address}>"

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
    # It leaves room for the headings above a line.
    _LONGEST_LINE = 1600

    def escaped(self, text: str) -> str:
        """Its own markup starts with these, and a backslash before any other sign would show."""
        text = re.sub(r"[\\`*_\[\]<>|~#]|:(?=[^\s:]+:)", r"\\\g<0>", text)
        text = re.sub(r"^([0-9]+(?=\.)|(?=-))", r"\1\\", text)
        return text.replace("@", f"@{BREAK}")

    def link(self, address: str) -> str:
        return super().link(re.sub("@(?=everyone|here)", "%40", address))

    def parts(self, blocks: Iterable[Block]) -> list[str]:
        return as_messages([e for block in blocks for e in self._marked(block)], self.LONGEST)

    def _marked(self, block: Block) -> list[MessageLine]:
        """The block's lines and an empty one, each marked with whether a part may end there."""
        lines = [*self._lines(self._with_short_lines(block)), ""]
        match block:
            case Heading():
                return [MessageLine(line, may_end=False) for line in lines]
            case Prose():
                pairs = zip(lines, [*lines[1:], ""], strict=True)
                return [MessageLine(e, not e or ends_a_sentence(e, after)) for e, after in pairs]
            case Fold():
                return [MessageLine(line, may_end=at > 0) for at, line in enumerate(lines)]
        return [MessageLine(line, may_end=True) for line in lines]

    def _with_short_lines(self, block: Block) -> Block:
        def short(lines: Iterable[str]) -> list[str]:
            return [e for line in lines for e in shortened(line, self._LONGEST_LINE, self.plain)]

        match block:
            case Prose(text):
                return Prose("\n".join(short(text.splitlines())))
            case Bullets(lines):
                return Bullets(short(lines))
            case Fold(title, lines):
                return Fold(title, short(lines))
            case TableBlock():
                return Bullets(short(f"{name} – {rest}" for name, rest in block.as_lines()))
        return block

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return map(self.plain, lines)

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        """A spoiler for each line, so that a split never leaves one open."""
        return [self.bold(title), *(f"||{line}||" for line in lines)]


class BBCode(Markup):
    label = "BBCode"

    def escaped(self, text: str) -> str:
        """A parser may read on from a bracket that is left open, unless an empty tag stops it."""
        text = re.sub(r"[\[<@]", rf"\g<0>{BREAK}", text)
        return re.sub(rf"\[{BREAK}(?![^\[\]=]*])", r"\g<0>[u][/u]", text)

    def link(self, address: str) -> str:
        return f"[url]{address}[/url]"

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


def _with_scheme(address: str) -> str:
    return address if address.lower().startswith("http") else f"https://{address}"


MARKUPS: dict[str, Markup] = {
    "markdown": Markdown(),
    "discord": Discord(),
    "gamers_plane": GamersPlane(),
    "bbcode": BBCode(),
}
