"""Each forum's markup. Every piece of text is escaped, unless a GM has asked otherwise."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from urllib.parse import quote

from campaign.posts.blocks import Block, Bullets, Fold, Heading, Narration, Prose, TableBlock
from campaign.posts.messages import Piece, as_messages, pieces_of
from campaign.words.narration import ADDRESS, Span, lines_of, with_scheme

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
                return self.prose([self.plain(line) for line in text.splitlines()])
            case Narration(text, untouched=True):
                return [text]
            case Narration(text):
                return self.prose([self._narrated(line) for line in lines_of(text)])
            case Bullets(lines):
                return self.bullets([self.plain(line) for line in lines])
            case Fold(title, lines):
                return self.fold(title, [self.plain(line) for line in lines])
            case TableBlock():
                return self.table(block)

    def plain(self, text: str) -> str:
        """Escaping would break a web address, so that becomes a link."""
        pieces = enumerate(ADDRESS.split(text.strip()))
        return "".join(
            self.link(with_scheme(each)) if at % 2 else self.escaped(each) for at, each in pieces
        )

    def _narrated(self, line: Sequence[Span]) -> str:
        written: list[tuple[str, Span]] = []
        for address, group in groupby(line, lambda span: span.address):
            spans = list(group)
            if not address:
                written += [(self.escaped(each.text), each) for each in spans]
            elif all(each.is_bare_address for each in spans):
                written += [(self.link(address), each) for each in spans]
            else:
                words = self.emphasized([(self.escaped(each.text), each) for each in spans])
                written.append((self.named_link(words, _encoded(address)), Span("")))
        return self.emphasized(written)

    def emphasized(self, written: Sequence[tuple[str, Span]]) -> str:
        """Each piece of a line, in the style of its span."""
        raise NotImplementedError

    def escaped(self, text: str) -> str:
        raise NotImplementedError

    def link(self, address: str) -> str:
        raise NotImplementedError

    def named_link(self, words: str, address: str) -> str:
        raise NotImplementedError

    def bold(self, text: str) -> str:
        raise NotImplementedError

    def heading(self, text: str) -> str:
        return self.bold(text)

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return lines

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


class Discord(Markdown):
    label = "Discord"
    LONGEST = 2000
    # It leaves room for the headings above a piece.
    _LONGEST_PIECE = 1600

    def escaped(self, text: str) -> str:
        """Its own markup starts with these, and a backslash before any other sign would show."""
        text = re.sub(r"[\\`*_\[\]<>|~#]|:(?=[^\s:]+:)", r"\\\g<0>", text)
        text = re.sub(r"^([0-9]+(?=\.)|(?=-))", r"\1\\", text)
        return text.replace("@", f"@{BREAK}")

    def link(self, address: str) -> str:
        return super().link(re.sub("@(?=everyone|here)", "%40", address))

    def named_link(self, words: str, address: str) -> str:
        """It lets no link's words pass for an address."""
        if "://" in words:
            return f"{words.replace('://', f':{BREAK}//')} ({self.link(address)})"
        return super().named_link(words, address)

    def parts(self, blocks: Iterable[Block]) -> list[str]:
        return as_messages((e for block in blocks for e in self._pieces(block)), self.LONGEST)

    def _pieces(self, block: Block) -> Iterator[Piece]:
        """A part never ends on a heading, or on the title of a fold."""
        lines = list(self._lines(block))
        if isinstance(block, Heading | Fold):
            yield Piece(f"{lines.pop(0)}\n", may_end=False)
        for text in ["\n".join(lines)] if isinstance(block, Prose | Narration) else lines:
            yield from pieces_of(f"{text}\n", self._LONGEST_PIECE)
        yield Piece("\n", may_end=not isinstance(block, Heading))

    def prose(self, lines: Sequence[str]) -> Iterable[str]:
        return lines

    def fold(self, title: str, lines: Sequence[str]) -> Iterable[str]:
        """A spoiler for each line, so that a split never leaves one open."""
        return [self.bold(title), *(f"||{line}||" for line in lines)]

    def table(self, table: TableBlock) -> Iterable[str]:
        return Markup.table(self, table)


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


def _encoded(address: str) -> str:
    """Without the quotes and brackets that would end the markup around it."""
    return quote(address, safe="%:/?#@!$&+,;=")


def _with_stars(text: str, span: Span) -> list[tuple[str, str]]:
    """Stars must touch their text, so any space at its ends goes outside them."""
    before, inside, after = text.partition(text.strip()) if text.strip() else (text, "", "")
    stars = "**" * span.bold + "*" * span.italic
    return [each for each in ((before, ""), (inside, stars), (after, "")) if each[0]]


def _to_flank(outside: str, inside: str) -> str:
    """Markdown ignores stars that have a sign inside them and a letter outside."""
    is_clear = not outside.strip() or unicodedata.category(outside).startswith("P")
    return "" if is_clear or inside.isalnum() else BREAK


MARKUPS: dict[str, Markup] = {
    "markdown": Markdown(),
    "discord": Discord(),
    "gamers_plane": GamersPlane(),
    "bbcode": BBCode(),
}
