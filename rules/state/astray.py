"""The truth about a party that has strayed, which is for the GM alone.

The party's own position, fog and trail are what it believes, so whatever shows those tells
players nothing.
"""

from rules.core.value import LabeledChoice, Value
from rules.state.hexes import Hex
from rules.state.layers import Layer, Links
from rules.state.position import Position


class Veer(LabeledChoice):
    LEFT = "left"
    RIGHT = "right"

    @property
    def sides(self) -> int:
        """Of a hex, clockwise."""
        return -1 if self is Veer.LEFT else 1


class Astray(Value, frozen=True):
    """`position` is where the party really is, with no route.

    `path` has the hexes that it has really crossed, from the last one that it was right about,
    and `believed` what it took each for. `true_fog` is what it really knows of the hexes that are
    `wrongly_opened`, and `false_trail` the part of its trail that it never walked. `finds` has the
    locations that it has come upon, by number, each with the hex that it believes them to be in.
    """

    position: Position
    path: tuple[Hex, ...]
    believed: tuple[Hex, ...]
    wrongly_opened: Layer = Layer()
    true_fog: Layer = Layer()
    false_trail: Links = Links()
    finds: dict[int, Hex] = {}

    def __post_init__(self) -> None:
        if not self.path or len(self.path) != len(self.believed):
            raise ValueError("a lost party needs a believed hex for each that it has crossed")

    @property
    def taken_for(self) -> dict[Hex, Hex]:
        """By each hex of the path, what the party believed when it was last there."""
        return dict(zip(self.path, self.believed, strict=True))
