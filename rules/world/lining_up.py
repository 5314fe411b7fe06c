"""Fitting a grid to a picture of a map, by two hexes that are marked on it."""

from math import ceil, floor

from rules.core import limits
from rules.core.errors import BadValue
from rules.core.value import Value
from rules.state.hexes import ACROSS, DOWN, Grid, Hex

# Two marks that are nearer than this along an axis say too little about its scale.
_FAR_ENOUGH = 2 * DOWN


class PictureMark(Value, frozen=True):
    """A hex's center, in a picture's pixels."""

    hex: Hex
    x: float
    y: float


def lined_up(
    grid: Grid, marks: tuple[PictureMark, PictureMark], size: tuple[int, int]
) -> tuple[Grid, tuple[float, float, float, float]]:
    """The grid that fills a picture, and the picture's left, top, width and height under it."""
    one, other = marks
    (x, y), (to_x, to_y) = grid.center(one.hex), grid.center(other.hex)
    spans = ((to_x - x, other.x - one.x), (to_y - y, other.y - one.y))
    scales = [pixels / units for units, pixels in spans if abs(units) >= _FAR_ENOUGH]
    if not scales:
        raise BadValue("second", "Choose two hexes that are farther apart.")
    across, down = scales[0], scales[-1]
    if min(scales) <= 0 or not 2 / 3 < across / down < 3 / 2:
        raise BadValue(
            "second",
            "Those marks do not fit those numbers. A number is the column, counted from the left, "
            "and then the row. Check also whether the hexes have flat or pointy tops.",
        )
    left, top = x - one.x / across, y - one.y / down
    width, height = size[0] / across, size[1] / down
    step_x, step_y = (DOWN, ACROSS) if grid.pointy else (ACROSS, DOWN)
    first = Hex(ceil((left + step_x / 4) / step_x), ceil((top + step_y / 4) / step_y))
    last = Hex(floor((left + width) / step_x - 1 / 4), floor((top + height) / step_y - 1 / 4))
    filled = grid.but(first=first, last=last)
    if max(len(filled.columns), len(filled.rows)) > limits.MAP_SIDE:
        raise BadValue(
            "second", f"That makes over {limits.MAP_SIDE} hexes each way, the most there can be."
        )
    return filled, (round(left, 2), round(top, 2), round(width, 2), round(height, 2))
