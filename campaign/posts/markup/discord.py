import re
from collections.abc import Iterable, Iterator, Sequence

from campaign.posts.blocks import Block, Fold, Heading, Narration, Prose, TableBlock
from campaign.posts.markup.base import BREAK, Markup
from campaign.posts.markup.markdown import Markdown
from campaign.posts.markup.messages import Piece, as_messages, pieces_of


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
