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
    """The first cell of a row names it. If those `are_figures`, they need their heading."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    are_figures: bool = False

    def as_lines(self) -> list[tuple[str, str]]:
        """Each row's name and the rest of it, for markup that has no tables."""
        before = f"{self.head[0]} " if self.are_figures else ""
        return [(before + name, self._listed(cells)) for name, *cells in self.rows]

    def _listed(self, cells: Sequence[str]) -> str:
        pairs = zip(self.head[1:], cells, strict=True)
        return "; ".join(f"{head[:1].lower()}{head[1:]}: {cell}" for head, cell in pairs if cell)


Block = Heading | Prose | Narration | Bullets | Fold | TableBlock
