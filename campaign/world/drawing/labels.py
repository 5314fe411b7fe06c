"""Where names go on a map, so that none is printed over another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from unicodedata import east_asian_width

Box = tuple[float, float, float, float]

_LINE = 11
_SIGN = 10
# Baselines from a hex's center, the best first: under its sign, then over its number.
_BASELINES = (21, 32, -26, 43, -37)
_SHORTENED = (16, 6)


@dataclass(frozen=True)
class Label:
    """`x` is its middle, and `y` its baseline."""

    text: str
    x: float
    y: float
    is_secret: bool = False

    @property
    def box(self) -> Box:
        """A page's font is the reader's own, so this allows for a wide one."""
        width = sum(map(_width, self.text)) + 4
        return self.x - width / 2, self.y - _LINE + 2, width, _LINE


class _Taken:
    """Boxes, filed by the lines of text that they touch."""

    def __init__(self) -> None:
        self._lines: dict[int, list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for line in _lines_of(box):
            self._lines[line].append(box)

    def meets(self, box: Box) -> bool:
        left, top, width, height = box
        return any(
            x < left + width and left < x + across and y < top + height and top < y + down
            for line in _lines_of(box)
            for x, y, across, down in self._lines[line]
        )


def spread(names: Iterable[Label]) -> list[Label]:
    """Each name comes at its hex's center, and is moved clear of the signs and earlier names.

    One that has no room is shortened or, at the last, left out.
    """
    names, taken, placed = list(names), _Taken(), []
    for x, y in {(each.x, each.y) for each in names}:
        taken.add((x - _SIGN, y - _SIGN, 2 * _SIGN, 2 * _SIGN))
    for name in names:
        if label := next((each for each in _choices(name) if not taken.meets(each.box)), None):
            taken.add(label.box)
            placed.append(label)
    return placed


def _choices(name: Label) -> Iterator[Label]:
    cuts = (f"{name.text[: n - 1].rstrip()}…" for n in _SHORTENED if n < len(name.text))
    for text in (name.text, *cuts):
        for baseline in _BASELINES:
            yield replace(name, text=text, y=name.y + baseline)


def _lines_of(box: Box) -> range:
    return range(int(box[1] // _LINE), int((box[1] + box[3]) // _LINE) + 1)


def _width(character: str) -> int:
    if east_asian_width(character) in "WF":
        return 12
    return 9 if character.isupper() else 7
