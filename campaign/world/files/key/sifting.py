"""Which of the lines that start with a number do open entries, going by the key as a whole."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise

from campaign.parsing.text import Unreadable
from campaign.world.files.key.entries import TOO_MANY
from campaign.world.files.key.openings import Layout, Opening, Spelling, read_opening
from rules.core import limits

MAP_FENCE = re.compile(r"^```+ ?text-mapper", re.MULTILINE)
# Lines that start with a number, of which many may be the rows of tables.
_MOST_OPENINGS = 15 * limits.LOCATIONS
_YEARS = (19, 20)
_COLUMN_D = 4


def likely_openings(lines: list[str]) -> dict[int, Opening]:
    """By the line's place. Numbers are left out that are spelled unlike most of this key's."""
    found = dict(islice(_openings(lines), _MOST_OPENINGS + 1))
    if len(found) > _MOST_OPENINGS:
        raise Unreadable(TOO_MANY)
    spellings = _spellings(list(found.values()))
    found = {at: e for at, e in found.items() if e.is_certain or e.spelling in spellings}
    if 2 * sum(each.runs_on for each in found.values()) <= len(found):
        in_turn = set(_in_turn(found))
        found = {at: each for at, each in found.items() if not each.runs_on or at in in_turn}
    layouts = Counter(each.layout for each in found.values())
    return {at: each for at, each in found.items() if not _is_a_dated_title(each, layouts)}


def _openings(lines: list[str]) -> Iterator[tuple[int, Opening]]:
    in_a_map = False
    for at, line in enumerate(lines):
        if line.startswith("```"):
            in_a_map = bool(MAP_FENCE.match(line))
        elif line and not in_a_map and (opening := read_opening(line, lines[at - 1] if at else "")):
            yield at, opening


def _spellings(openings: list[Opening]) -> set[Spelling]:
    """A key that keeps its zeros has no hex 304, its “3,4” is a table’s row, and “C4” a room."""
    openings = [each for each in openings if not each.runs_on] or openings
    if certain := {each.spelling for each in openings if each.is_certain}:
        return certain
    counts = Counter(each.spelling for each in openings)
    if _are_ranges([e for e in openings if e.spelling is Spelling.DASHED]):
        del counts[Spelling.DASHED]
    if all(e.hexes[0].column == _COLUMN_D for e in openings if e.spelling is Spelling.LETTERED):
        # These are dice, such as D6.
        del counts[Spelling.LETTERED]
    if not counts[Spelling.FULL]:
        for spelling in (Spelling.DASHED, Spelling.LETTERED):
            if 2 * counts[spelling] > counts.total():
                return {spelling}
    are_pairs = 2 * counts[Spelling.PAIR] > counts.total()
    return {Spelling.FULL, Spelling.PAIR if are_pairs else Spelling.SHORT}


def _are_ranges(openings: list[Opening]) -> bool:
    """As 01-40 and 41-00 are, where most start above the end of the one before."""
    pairs = list(pairwise(each.hexes[0] for each in openings))
    rising = sum(e.column <= e.row < below.column <= (below.row or 100) for e, below in pairs)
    return 2 * rising >= len(pairs)


def _in_turn(openings: Mapping[int, Opening]) -> Iterator[int]:
    """Those that are laid out like the one before, and numbered between it and the next."""
    places = list(openings)
    for before, at, after in zip(places, places[1:], [*places[2:], None], strict=False):
        above, each = openings[before], openings[at]
        is_next = above.hexes < each.hexes and (after is None or each.hexes < openings[after].hexes)
        if is_next and each.layout is above.layout and each.spelling is above.spelling:
            yield at


def _is_a_dated_title(opening: Opening, layouts: Counter[Layout]) -> bool:
    is_alone = opening.layout is Layout.HEADING and layouts[Layout.HEADING] == 1 < layouts.total()
    return is_alone and not opening.is_certain and opening.hexes[0].column in _YEARS
