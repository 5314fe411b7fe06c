"""Where names go on a map, so that none is printed over another."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from unicodedata import east_asian_width

from django.utils.text import Truncator

Box = tuple[float, float, float, float]

_LINE = 11
_CELL = 150
_SIGN = 10
_OVER_THE_NUMBER = -26
_LENGTHS = (40, 16, 6)


@dataclass(frozen=True)
class Label:
    """`x` is its middle, and `y` its baseline. `size` is 1 on a page."""

    text: str
    x: float
    y: float
    is_secret: bool = False
    size: int = 1

    @property
    def box(self) -> Box:
        """A page's font is the reader's own, so this allows for a wide one."""
        width, height = _width_of(self.text) * self.size, _LINE * self.size
        return self.x - width / 2, self.y - height + 2 * self.size, width, height


class _Taken:
    """Boxes, filed by the cells that they touch, which are a line of text high."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for cell in _cells_of(box):
            self._cells[cell].append(box)

    def meets(self, box: Box) -> bool:
        left, top, width, height = box
        return any(
            x < left + width and left < x + across and y < top + height and top < y + down
            for cell in _cells_of(box)
            for x, y, across, down in self._cells[cell]
        )


@lru_cache(maxsize=16)
def spread(names: tuple[Label, ...]) -> tuple[Label, ...]:
    """Each name comes at its hex's center, and is moved clear of the signs and earlier names.

    One that has no room is shortened or, at the last, left out.
    """
    taken, placed = _Taken(), []
    for x, y in {(each.x, each.y) for each in names}:
        taken.add((x - _SIGN, y - _SIGN, 2 * _SIGN, 2 * _SIGN))
    for name in names:
        if label := next((each for each in _choices(name) if not taken.meets(each.box)), None):
            taken.add(label.box)
            placed.append(label)
    return tuple(placed)


def _choices(name: Label) -> Iterator[Label]:
    """The best first."""
    under, over, line = name.y + _SIGN, name.y + _OVER_THE_NUMBER, _LINE * name.size
    baselines = under + line, under + 2 * line, over, under + 3 * line, over - line
    for text in _shortenings(name.text):
        # Moved aside this far, one end of it is still in its hex.
        aside = max(0, _width_of(text) * name.size // 2 - 2 * _SIGN)
        for y, shift in product(baselines, (0, aside, -aside)):
            yield Label(text, name.x + shift, y, name.is_secret, name.size)


def _shortenings(text: str) -> Iterator[str]:
    """Each only when it is asked for, as most names need none."""
    if len(text) <= _LENGTHS[0]:
        yield text
    yield from (Truncator(text).chars(length) for length in _LENGTHS if len(text) > length)


def _cells_of(box: Box) -> Iterator[tuple[int, int]]:
    left, top, width, height = box
    columns = range(int(left // _CELL), int((left + width) // _CELL) + 1)
    return product(columns, range(int(top // _LINE), int((top + height) // _LINE) + 1))


@lru_cache
def _width_of(text: str) -> int:
    return sum(map(_advance, text)) + 4


def _advance(character: str) -> int:
    if east_asian_width(character) in "WF":
        return 12
    return 9 if character.isupper() else 7
