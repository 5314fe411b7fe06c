from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Prose:
    """It may have several lines."""

    text: str


@dataclass(frozen=True)
class Narration:
    """A GM's Markdown. If it is `untouched`, it is in the forum's own markup already."""

    text: str
    untouched: bool = False


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[str]


@dataclass(frozen=True)
class Fold:
    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class TableBlock:
    """The first cell of a row names it."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]

    def as_lines(self) -> list[tuple[str, str]]:
        """Each row's name and the rest of it, for markup that has no tables."""
        return [
            (
                name,
                "; ".join(
                    f"{h.lower()}: {c}" for h, c in zip(self.head[1:], cells, strict=True) if c
                ),
            )
            for name, *cells in self.rows
        ]


Block = Heading | Prose | Narration | Bullets | Fold | TableBlock
