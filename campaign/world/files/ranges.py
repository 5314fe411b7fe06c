"""The numbers of a table's rows, and the dice that it is rolled with."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.world.table_names import DICE_SUM

LARGEST_DIE = 1_000_000
OPEN_BELOW, OPEN_ABOVE = -1, LARGEST_DIE + 1
D66 = (66,)

_NUMBER = r"[0-9]{1,6}"
SPAN = (
    rf"(?:(?P<below>[≤<]=? ?)?(?P<low>{_NUMBER})(?:[.,]0+(?![0-9]))?"
    rf"(?: ?(?:[-‐‑–—−~]|to|\.\.) ?(?P<high>{_NUMBER})(?![0-9d])"
    r"|(?P<down> or (?:lower|less|below|under))|(?P<up>\+| or (?:higher|more|above|over)))?)"
)
_CELL = re.compile(rf"'?{SPAN}[.):%]?", re.IGNORECASE)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"[0-9]+[-. ]+{_MONTH}.*|{_MONTH}[-. ]+[0-9]+|[0-9]+[-/.][0-9]+[-/.][0-9]+", re.IGNORECASE
)
_DICE = re.compile(rf"(?<![a-z0-9]){DICE_SUM}(?![a-z0-9])", re.IGNORECASE)
_D66_FACES = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
_USUAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_USUAL_SUMS = {(2, 8): (4, 4), (2, 12): (6, 6), (2, 20): (10, 10), (3, 18): (6, 6, 6)}


def span_of(match: re.Match[str]) -> tuple[int, int]:
    """00 is 100, and a 0 that ends a range is 10."""
    low, high = match["low"], match["high"] or match["low"]
    top = int(high) or 10 ** len(high)
    bottom = top if low == high else int(low)
    if match["below"] or match["down"]:
        return OPEN_BELOW, top
    return (bottom, OPEN_ABOVE) if match["up"] else (min(bottom, top), max(bottom, top))


@lru_cache(maxsize=2000)
def read_span(cell: str) -> tuple[int, int] | None:
    match = _CELL.fullmatch(cell)
    return span_of(match) if match else None


def is_date(cell: str) -> bool:
    return _DATE.fullmatch(cell) is not None


def was_span(cell: str) -> bool:
    """Whether it is one, or the date that a spreadsheet has made of one."""
    return read_span(cell) is not None or is_date(cell)


def named_dice(heading: str) -> tuple[int, ...]:
    """Such as d100, 2d6, or d12 + d8."""
    match = _DICE.search(heading)
    named = (each.strip().split("d") for each in match[0].lower().split("+")) if match else ()
    return tuple(
        100 if sides == "%" else int(sides)
        for count, sides in named
        for _ in range(int(count or 1))
    )


def is_d66(dice: tuple[int, ...], spans: Sequence[tuple[int, int]]) -> bool:
    """Two d6 that are read as digits, and not a die that happens to have 66 sides."""
    return dice == D66 and all(n in _D66_FACES for span in spans for n in span)


def span_on_a_d36(span: tuple[int, int]) -> tuple[int, int]:
    return _D66_FACES.index(span[0]) + 1, _D66_FACES.index(span[1]) + 1


def implied_dice(spans: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """For a table that names none. Rows that run from 1 with no gap get a die of just that size."""
    numbers = [n for span in spans for n in span if n not in (OPEN_BELOW, OPEN_ABOVE)]
    low, high = min(numbers), max(numbers)
    if (low, high) == (11, 66) and is_d66(D66, spans):
        return D66
    if (low, high) in _USUAL_SUMS:
        return _USUAL_SUMS[low, high]
    is_whole = sum(top - max(1, bottom) + 1 for bottom, top in spans) == high and low > 0
    return (high if is_whole else next((die for die in _USUAL_DICE if die >= high), high),)
