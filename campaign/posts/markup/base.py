"""What every markup does alike. All text is escaped, unless a GM has asked otherwise."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from urllib.parse import quote

from campaign.posts.blocks import Block, Bullets, Fold, Heading, Narration, Prose, TableBlock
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


def _encoded(address: str) -> str:
    """Without the quotes and brackets that would end the markup around it."""
    return quote(address, safe="%:/?#@!$&+,;=")
