"""An encounter table in words, and as text that reads back as the same table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.units import listed, signed
from rules.world.tables import EncounterTable, TableRow

_MOST_LISTED = 12


def dice_of(sides: Sequence[int]) -> str:
    return " + ".join(f"{count if count > 1 else ''}d{n}" for n, count in Counter(sides).items())


def span(low: int, high: int) -> str:
    return f"{low}–{high}" if high > low else str(low)


def faults(table: EncounterTable) -> Iterator[str]:
    if table.is_whole:
        return
    if gaps := table.gaps:
        yield f"No row covers {_spans(gaps)}. On those, the threat is yours to choose."
    if overlaps := table.overlaps:
        yield f"More than one row covers {_spans(overlaps)}. The first of them counts."
    if beyond := [range(row.low, row.high + 1) for row in table.out_of_reach]:
        yield f"{dice_of(table.dice)} never comes to {_spans(beyond)}."


def figures(row: TableRow) -> str:
    if row.is_happening:
        return "(event)"
    stealth = [] if row.stealth is None else [f"Stealth {signed(row.stealth)}"]
    return ", ".join(stealth + ([] if row.perception is None else [f"passive {row.perception}"]))


def as_text(table: EncounterTable) -> str:
    has_stats = any(row.stealth is not None or row.perception is not None for row in table.rows)
    width = 4 if has_stats else 2
    heading = (dice_of(table.dice), "Encounter", "Stealth", "Passive Perception")
    lines = (heading, ("---",) * width, *map(_cells, table.rows))
    return "\n".join(f"| {' | '.join(cells[:width])} |" for cells in lines)


def _cells(row: TableRow) -> tuple[str, ...]:
    return (
        span(row.low, row.high),
        re.sub(r"[\\|*_`[\]<]", r"\\\g<0>", row.text) + " (event)" * row.is_happening,
        "" if row.stealth is None else f"{row.stealth:+}",
        "" if row.perception is None else str(row.perception),
    )


def _spans(spans: Sequence[range]) -> str:
    more = [f"{len(spans) - _MOST_LISTED} more"] if len(spans) > _MOST_LISTED else []
    return listed([*(span(each[0], each[-1]) for each in spans[:_MOST_LISTED]), *more], "or")
