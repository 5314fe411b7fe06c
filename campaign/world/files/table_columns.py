"""What the columns of one block of rows mean, and the tables that they come to."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from campaign.world.files import ranges
from campaign.world.files.table_blocks import Block
from campaign.world.files.table_limits import Tally, require_fit
from campaign.world.files.table_rows import (
    NOTHING,
    Spans,
    read_rows,
    read_spans,
    weighed,
    without_a_range,
)
from rules.core import limits
from rules.world.tables import EncounterTable


class _Part(NamedTuple):
    """Rows that are rolled for together. Without `dice`, the title or the rows give them."""

    title: str
    spans: Spans
    texts: list[int]
    dice: tuple[int, ...] = ()


def read_block(block: Block, tally: Tally, warnings: list[str]) -> Iterator[EncounterTable]:
    used = block.used_columns()
    require_fit(rows=len(block.rows), columns=max(len(used), sum(map(bool, block.headings))))
    tally.add(cells=len(block.headings) + len(block.rows) * len(used))
    figures = block.columns("stealth") + block.columns("perception")
    for part in _parts(block, _but(used, figures), warnings):
        if not part.spans or not part.texts:
            continue
        dice, spans = _dice_and_spans(part, warnings)
        require_fit(rows=len(spans))
        for title, columns in _variants(block, part):
            if rows := tuple(read_rows(block, spans, columns, dice, warnings)):
                yield EncounterTable(0, title[: limits.NAME_LENGTH], dice, rows)


def _parts(block: Block, used: list[int], warnings: list[str]) -> Iterator[_Part]:
    if not used:
        return
    low, high, weight = (block.columns(kind)[:1] for kind in ("low", "high", "weight"))
    ranged = [n for n in _but(used, weight) if _holds_ranges(block, n)]
    rolls = [n for n in ranged if n == used[0] or block.holds("roll", n)]
    if low and high:
        ends = ((row, row.cell(low[0]), row.cell(high[0])) for row in block.rows)
        cells = ((row, f"{bottom}-{top or bottom}") for row, bottom, top in ends)
        yield _Part(block.title, read_spans(cells, warnings), _but(used, low + high))
    elif weight and not any(ranges.named_dice(block.heading(n)) for n in rolls):
        spans = weighed(block.rows, weight[0], warnings)
        total = spans[-1][1][1] if spans else 0
        yield _Part(block.title, spans, _but(used, weight + rolls), (total,))
    elif len(sets := _sets_of_columns(block, _but(used, weight), rolls)) > 1:
        yield from _side_by_side(block, sets, warnings)
    elif _has_a_roll_each(block, ranged, rolls):
        for n in ranged:
            cells = ((row, row.cell(n)) for row in block.rows if row.cell(n) not in NOTHING)
            spans, dice = read_spans(cells, warnings), ranges.named_dice(block.heading(n))
            yield _Part(_titled(block, n), spans, _but(used, ranged), dice)
    elif rolls:
        yield _rolled_by(block, block.title, rolls[0], _but(used, [rolls[0], *weight]), warnings)
    else:
        dates = [row for row in block.rows if ranges.is_date(row.cell(used[0]))]
        warnings += (without_a_range(row, row.cell(used[0])) for row in dates)
        warnings.append(
            f"The table at line {block.rows[0].number} has no numbers to roll, and is left out."
        )


def _holds_ranges(block: Block, column: int) -> bool:
    """Dates count only beside a range, as a column of them may be just that."""
    cells = [cell for row in block.rows if (cell := row.cell(column)) not in NOTHING]
    return any(map(ranges.read_span, cells)) and 2 * sum(map(ranges.was_span, cells)) >= len(cells)


def _has_a_roll_each(block: Block, ranged: list[int], rolls: list[int]) -> bool:
    """Whether the results are listed once, beside a column of ranges for each hour or place."""
    named = [n for n in ranged if block.holds("variant", n)]
    if rolls:
        return len(named) > 1 and rolls[0] in named
    has_spans = (n in named or _has_a_span(block, n) for n in ranged)
    return bool(block.headings and ranged) and all(has_spans)


def _has_a_span(block: Block, column: int) -> bool:
    spans = filter(None, (ranges.read_span(row.cell(column)) for row in block.rows))
    return any(low < high for low, high in spans)


def _sets_of_columns(block: Block, used: list[int], rolls: list[int]) -> list[list[int]]:
    """Each roll with the columns to its right, if every one has some."""
    headings = {n: block.heading(n) for n in rolls}
    starts = [n for n, e in headings.items() if e == headings[rolls[0]] or ranges.named_dice(e)]
    sets = [[n for n in used if a <= n < b] for a, b in pairwise([*starts, used[-1] + 1])]
    return sets if all(len(each) > 1 for each in sets) else []


def _side_by_side(block: Block, sets: list[list[int]], warnings: list[str]) -> Iterator[_Part]:
    """A printed table may go on under the same headings, or have another beside it."""
    groups = [sets[:1]]
    for left, right in pairwise(sets):
        if _goes_on(block, left, right):
            groups[-1].append(right)
        else:
            groups.append([right])
    for group in groups:
        roll, *texts = group[0]
        starts = [columns[0] for columns in group]
        width = starts[1] - roll if len(starts) > 1 else len(block.headings)
        rows = [
            row.but(cells=("",) * roll + row.cells[start : start + width])
            for start in starts
            for row in block.rows
            if row.cell(start)
        ]
        captions = filter(None, block.captions[roll : texts[-1] + 1])
        title = next(captions, _titled(block, texts[0])) if len(groups) > 1 else block.title
        yield _rolled_by(Block(title, block.headings, rows), title, roll, texts, warnings)


def _goes_on(block: Block, left: list[int], right: list[int]) -> bool:
    above, beside = (ranges.read_span(block.rows[0].cell(each[0])) for each in (left, right))
    starts_again = above is not None and beside is not None and beside[0] <= above[0]
    return not starts_again and [*map(block.heading, left)] == [*map(block.heading, right)]


def _rolled_by(block: Block, title: str, roll: int, texts: list[int], warnings: list[str]) -> _Part:
    spans = read_spans(((row, row.cell(roll)) for row in block.rows), warnings)
    if len(spans) > 1 and {span for _, span in spans} == {(1, 1)}:
        # A Markdown list may number every item 1.
        spans = [(row, (n, n)) for n, (row, _) in enumerate(spans, 1)]
    return _Part(title, spans, texts, ranges.named_dice(block.heading(roll)))


def _dice_and_spans(part: _Part, warnings: list[str]) -> tuple[tuple[int, ...], Spans]:
    spans = [span for _, span in part.spans]
    dice = part.dice or ranges.named_dice(part.title) or ranges.implied_dice(spans)
    if (min(spans)[0], max(spans)[1] + 1) == (0, sum(dice)):
        # The table counts from 00, which is how the die shows its highest face.
        rest = [(row, (max(low, 1), high)) for row, (low, high) in part.spans]
        return dice, [*rest, (part.spans[spans.index(min(spans))][0], (sum(dice), sum(dice)))]
    if not ranges.is_d66(dice, spans):
        return dice, part.spans
    line = part.spans[0][0].number
    warnings.append(f"The d66 at line {line} is kept as a d36, which has the same chances.")
    return (36,), [(row, ranges.span_on_a_d36(span)) for row, span in part.spans]


def _variants(block: Block, part: _Part) -> list[tuple[str, list[int]]]:
    """One table or, where the columns are seasons, hours or terrains, one for each."""
    named = [n for n in part.texts if block.holds("variant", n)]
    if len(named) < 2 or named[0] != part.texts[0]:
        return [(part.title, part.texts)]
    shared = [
        n for n in _but(part.texts, named) if block.holds("prose", n) or block.holds("roll", n)
    ]
    return [(_titled(block, n), [n, *shared]) for n in _but(part.texts, shared)]


def _titled(block: Block, column: int) -> str:
    heading = block.heading(column)
    return f"{block.title}: {heading.capitalize() if heading.isupper() else heading}"


def _but(columns: list[int], taken: list[int]) -> list[int]:
    return [n for n in columns if n not in taken]
