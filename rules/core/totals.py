"""What some bonus dice can come to together. Each of them is a single die."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.core.dice import BonusDice


def span(dice: Sequence[BonusDice]) -> tuple[int, int]:
    """The least and the most."""
    ends = [(die.sign, die.sign * die.sides) for die in dice]
    return sum(map(min, ends)), sum(map(max, ends))


@lru_cache(maxsize=128)
def ways_to_fall(dice: tuple[BonusDice, ...]) -> Mapping[int, int]:
    """In how many ways they come to each total."""
    ways = Counter({0: 1})
    for die in dice:
        following: Counter[int] = Counter()
        for total, count in ways.items():
            for face in range(1, die.sides + 1):
                following[total + die.sign * face] += count
        ways = following
    return ways


def faces_for(total: int, dice: Sequence[BonusDice]) -> list[int]:
    """One way for them to come to a total that is within their span."""
    faces, spare = [], total - span(dice)[0]
    for die in dice:
        steps = min(spare, die.sides - 1)
        faces.append(1 + steps if die.sign > 0 else die.sides - steps)
        spare -= steps
    return faces
