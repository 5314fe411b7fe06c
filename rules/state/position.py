from rules.core.value import Value
from rules.state.hexes import Hex


class Position(Value, frozen=True):
    """The party is in `hex`, `feet` from its center toward the neighbor `side`.

    `route` lists the centers that it has yet to reach on the way to its destination, and `stops`
    the waypoints among them, the destination last. With stops and no route, there is no way there.
    `edition` is that of the map which the route was found on.
    """

    hex: Hex
    side: Hex | None = None
    feet: int = 0
    route: tuple[Hex, ...] = ()
    stops: tuple[Hex, ...] = ()
    edition: int = 0

    @property
    def is_just_short(self) -> bool:
        """In its destination's hex, but not yet at the center."""
        return self.route == (self.hex,)
