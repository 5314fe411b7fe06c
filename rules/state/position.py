from rules.core.value import Value
from rules.state.hexes import Hex


class Position(Value, frozen=True):
    """The party is in `hex`, `feet` from its center toward the neighbor `side`.

    `route` lists the centers that it has yet to reach on the way to its destination, and `stops`
    the waypoints among them, the destination last.
    """

    hex: Hex
    side: Hex | None = None
    feet: int = 0
    route: tuple[Hex, ...] = ()
    stops: tuple[Hex, ...] = ()
