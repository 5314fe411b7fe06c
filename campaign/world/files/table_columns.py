"""What the columns of one block of rows mean, and the tables that they come to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from math import lcm

from campaign.parsing.cells import CellLine
from campaign.parsing.text import Unreadable, quoted
from campaign.world.files import ranges
from rules.core import limits
from rules.state.ruleset import TERRAINS
from rules.world.tables import EncounterTable, TableRow

UNNAMED = "Encounters"

_HEADINGS = {
    "roll": r"(?:dice|die|roll|range|#|no\.?|number|result|percent|%)(?:[ :].*)?"
    r"|.*\b[0-9]?d[0-9%]+.*",
    "low": "low|min|minimum|from",
    "high": "high|max|maximum|to",
    "weight": r"(?:weight|chance|frequency|odds|probability)s?(?: .*)?",
    "stealth": r"stealth(?: .*)?",
    "perception": r"(?:passive )?perception(?: .*)?|passive|pp",
    "prose": r".*(?:description|notes?|details?|text)",
    "variant": "spring|summer|autumn|fall|winter|day|night|daytime|nighttime|"
    + "|".join(re.escape(terrain.name.casefold()) for terrain in TERRAINS),
}
_STEALTH = re.compile(r"\bstealth:? ?([-+−] ?[0-9]{1,2})\b", re.IGNORECASE)
_PERCEPTION = re.compile(r"\b(?:passive(?: perception)?|pp):? ?([0-9]{1,2})\b", re.IGNORECASE)
_STAT = f"(?:{_STEALTH.pattern}|{_PERCEPTION.pattern})"
_STATS = re.compile(rf"(?<=.) ?[(,;] ?{_STAT}(?:[,;]? {_STAT})?\)?$", re.IGNORECASE)
_WEIGHT = re.compile(r"([0-9]{1,7})(?:[.,]([0-9]{1,2}))? ?%?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,.' ][0-9]{3})+(?:[.,]00?)?")
_NOTHING = ("", "-", "–", "—")

Spans = list[tuple[CellLine, tuple[int, int]]]


@dataclass
class Block:
    title: str
    headings: tuple[str, ...] = ()
    rows: list[CellLine] = field(default_factory=list)

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""

    def columns(self, kind: str) -> list[int]:
        return [n for n, heading in enumerate(self.headings) if _is(kind, heading)]

    @property
    def used(self) -> list[int]:
        return sorted({n for row in self.rows for n, cell in enumerate(row.cells) if cell})

    def holds_ranges(self, column: int) -> bool:
        cells = [cell for row in self.rows if (cell := row.cell(column)) not in _NOTHING]
        return 2 * sum(ranges.read_span(cell) is not None for cell in cells) >= len(cells) > 0


def is_heading_row(line: CellLine, block: Block) -> bool:
    if any(map(ranges.was_span, line.cells)):
        return False
    names_a_roll = any(_is(kind, line.filled[0]) for kind in ("roll", "weight", "low"))
    return (
        line.cells == block.headings
        or (not block.rows)
        or (names_a_roll and len(line.filled[0]) < 16)
    )


def read_block(block: Block, warnings: list[str]) -> Iterator[EncounterTable]:
    if len(block.rows) > limits.TABLE_ROWS:
        raise Unreadable(f"A table can have at most {limits.TABLE_ROWS} rows.")
    name = block.title.lstrip("# ").rstrip(": ") or UNNAMED
    stats = block.columns("stealth") + block.columns("perception")
    used = [n for n in block.used if n not in stats]
    if not used:
        return
    low, high, weight = (block.columns(kind)[:1] for kind in ("low", "high", "weight"))
    ranged = [n for n in used if block.holds_ranges(n)]
    rolls = [n for n in ranged if n not in weight and (n == used[0] or n in block.columns("roll"))]
    if low and high:
        spans = [
            (row, f"{row.cell(low[0])}-{row.cell(high[0]) or row.cell(low[0])}")
            for row in block.rows
        ]
        yield from _tables(block, name, "", _spans(spans, warnings), _but(used, low + high))
    elif weight and not any(ranges.named_dice(block.heading(n)) for n in rolls):
        weighed = _weighed(block.rows, weight[0], warnings)
        dice = f"d{weighed[-1][1][1]}" if weighed else ""
        yield from _tables(block, name, dice, weighed, _but(used, weight + rolls))
    elif rolls:
        yield from _side_by_side(block, name, rolls, _but(used, weight), warnings)
    elif block.headings and ranged and all(_has_a_span(block, n) for n in ranged):
        for n in ranged:
            spans = [(row, row.cell(n)) for row in block.rows if row.cell(n) not in _NOTHING]
            title = f"{name}: {block.heading(n)}"
            yield from _tables(block, title, "", _spans(spans, warnings), _but(used, ranged))
    else:
        for row in block.rows:
            ranges.require_no_date(row.cell(used[0]), row.number)
        warnings.append(
            f"The table at line {block.rows[0].number} has no numbers to roll, and is left out."
        )


def _side_by_side(
    block: Block, name: str, rolls: list[int], used: list[int], warnings: list[str]
) -> Iterator[EncounterTable]:
    """A printed table may go on in a second set of columns, under the same headings."""
    first = rolls[0]
    again = [n for n in rolls[1:] if block.heading(n) == block.heading(first)]
    if again:
        width = again[0] - first
        rows = [
            row.but(cells=("",) * first + row.cells[n : n + width])
            for n in (first, *again)
            for row in block.rows
            if row.cell(n)
        ]
        block, used = Block(name, block.headings, rows), [n for n in used if n < again[0]]
    spans = _spans([(row, row.cell(first)) for row in block.rows], warnings)
    if len(spans) > 1 and {span for _, span in spans} == {(1, 1)}:
        # A Markdown list may number every item 1.
        spans = [(row, (n, n)) for n, (row, _) in enumerate(spans, 1)]
    yield from _tables(block, name, block.heading(first), spans, _but(used, [first]))


def _tables(
    block: Block, name: str, heading: str, spans: Spans, texts: list[int]
) -> Iterator[EncounterTable]:
    """One table or, where the columns are seasons, hours or terrains, one for each."""
    if not spans or not texts:
        return
    dice = ranges.named_dice(heading) or ranges.named_dice(name)
    dice = dice or ranges.implied_dice([span for _, span in spans])
    if dice == (66,):
        dice, spans = (36,), [(row, (_of_36(low), _of_36(high))) for row, (low, high) in spans]
    varies = len(texts) > 1 and all(_is("variant", block.heading(n)) for n in texts)
    parts = [(f"{name}: {block.heading(n).capitalize()}", [n]) for n in texts]
    for title, columns in parts if varies else [(name, texts)]:
        rows = (_row(block, line, span, columns, dice) for line, span in spans)
        yield EncounterTable(0, title[: limits.NAME_LENGTH], dice, tuple(e for e in rows if e.text))


def _row(
    block: Block, line: CellLine, span: tuple[int, int], columns: list[int], dice: tuple[int, ...]
) -> TableRow:
    text = ""
    for column in columns:
        cell, heading = line.cell(column), block.heading(column)
        if cell not in _NOTHING:
            joint = ": " if _is("prose", heading) else f"; {heading}: " if heading else ", "
            text += joint + cell if text else cell
    if len(text) > limits.RESULT_LENGTH:
        raise Unreadable(f"Line {line.number} is over {limits.RESULT_LENGTH:,} characters long.")
    low, high = span
    return TableRow(
        min(len(dice), high) if low == ranges.OPEN_BELOW else low,
        max(sum(dice), low) if high == ranges.OPEN_ABOVE else high,
        _STATS.sub("", text),
        _figure(line, block.columns("stealth"), _STEALTH.search(text), "Stealth bonus"),
        _figure(line, block.columns("perception"), _PERCEPTION.search(text), "passive Perception"),
    )


def _figure(
    line: CellLine, columns: list[int], in_text: re.Match[str] | None, what: str
) -> int | None:
    cell = line.cell(columns[0]) if columns else ""
    if cell in _NOTHING and in_text is None:
        return None
    written = in_text[1] if in_text and cell in _NOTHING else cell
    number = re.fullmatch(
        r"'?([-+]?[0-9]{1,2})(?:[.,]0+)?", re.sub("[−–]", "-", written).replace(" ", "")
    )
    if number is None:
        raise Unreadable(f"Line {line.number} has {quoted(cell)} for a {what}. Give a number.")
    return int(number[1])


def _spans(cells: Sequence[tuple[CellLine, str]], warnings: list[str]) -> Spans:
    spans = []
    for line, cell in cells:
        if span := ranges.read_span(cell):
            spans.append((line, span))
        else:
            ranges.require_no_date(cell, line.number)
            warnings.append(
                f"Line {line.number} has no range, and is left out: "
                f"{quoted(' '.join(line.filled))}."
            )
    return spans


def _weighed(rows: list[CellLine], column: int, warnings: list[str]) -> Spans:
    weights: list[tuple[CellLine, Fraction]] = []
    for row in rows:
        cell = row.cell(column)
        if _GROUPED.fullmatch(cell):
            cell = re.sub(r"[.,]00?$|[,.' ]", "", cell)
        match = _WEIGHT.fullmatch(cell)
        is_total = row.filled[0].casefold().rstrip("s:") == "total" or len(row.filled) < 2
        if match and not is_total and (weight := Fraction(f"{match[1]}.{match[2] or 0}")):
            weights.append((row, weight))
        else:
            warnings.append(
                f"Line {row.number} has no weight, and is left out: {quoted(' '.join(row.filled))}."
            )
    scale = lcm(*(weight.denominator for _, weight in weights))
    ends = list(accumulate((int(weight * scale) for _, weight in weights), initial=0))
    if ends[-1] >= ranges.LARGEST_DIE:
        raise Unreadable(f"A table’s weights must add up to under {ranges.LARGEST_DIE:,}.")
    return [(row, (ends[n] + 1, ends[n + 1])) for n, (row, _) in enumerate(weights)]


def _has_a_span(block: Block, column: int) -> bool:
    spans = filter(None, (ranges.read_span(row.cell(column)) for row in block.rows))
    return any(low < high for low, high in spans)


def _of_36(number: int) -> int:
    """A d66 is two d6 read as digits, which is a d36."""
    return 6 * (number // 10 - 1) + number % 10


def _but(columns: list[int], taken: list[int]) -> list[int]:
    return [n for n in columns if n not in taken]


def _is(kind: str, heading: str) -> bool:
    return re.fullmatch(_HEADINGS[kind], heading[:80].casefold()) is not None
