"""A table's rows, from the cells that hold their numbers, text and figures."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate
from math import lcm

from campaign.parsing.cells import CellLine
from campaign.parsing.text import quoted
from campaign.world.files import ranges
from campaign.world.files.happenings import marked
from campaign.world.files.table_blocks import Block
from rules.core import limits
from rules.world.tables import TableRow

NOTHING = ("", "-", "–", "—")

_STEALTH = re.compile(r"\bstealth:? ?([-+−] ?[0-9]{1,2})\b", re.IGNORECASE)
_PERCEPTION = re.compile(r"\b(?:passive(?: perception)?|pp):? ?([0-9]{1,2})\b", re.IGNORECASE)
_STAT = f"(?:{_STEALTH.pattern}|{_PERCEPTION.pattern})"
_ANY_STAT = re.compile(_STAT, re.IGNORECASE)
_STATS = re.compile(rf"(?<=.) ?[(,;] ?{_STAT}(?:[,;]? {_STAT})?\)?$", re.IGNORECASE)
_COUNT = re.compile(r"(?:number|no\.?|#)(?: appearing)?|count|qty|quantity", re.IGNORECASE)
_FIGURE = re.compile(r"'?([-+]?[0-9]{1,2})(?:[.,]0+)?")
_WEIGHT = re.compile(r"([0-9]{1,7})(?:[.,]([0-9]{1,2}))? ?%?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,.' ][0-9]{3})+(?:[.,]00?)?")

Spans = list[tuple[CellLine, tuple[int, int]]]


def read_spans(cells: Iterable[tuple[CellLine, str]], warnings: list[str]) -> Spans:
    spans = []
    for line, cell in cells:
        if span := ranges.read_span(cell):
            spans.append((line, span))
        else:
            warnings.append(without_a_range(line, cell))
    return spans


def without_a_range(line: CellLine, cell: str) -> str:
    if not ranges.was_span(cell):
        return _left_out(line, "range")
    return (
        f"Line {line.number} has {quoted(cell)} for its range, and is left out: a spreadsheet has "
        "made a date of it. Format that column as text, and type the range again."
    )


def weighed(rows: list[CellLine], column: int, warnings: list[str]) -> Spans:
    weights: list[tuple[CellLine, int | Fraction]] = []
    for row in rows:
        filled = row.filled
        is_total = filled[0].casefold().rstrip("s:") == "total" or len(filled) < 2
        if not is_total and (weight := _weight(row.cell(column))):
            weights.append((row, weight))
        else:
            warnings.append(_left_out(row, "weight"))
    scale = lcm(*(weight.denominator for _, weight in weights))
    ends = list(accumulate((int(weight * scale) for _, weight in weights), initial=0))
    if ends[-1] >= ranges.LARGEST_DIE:
        warnings.append(
            f"The table at line {rows[0].number} is left out. Its weights must add up to under "
            f"{ranges.LARGEST_DIE:,}."
        )
        return []
    return [(row, (ends[n] + 1, ends[n + 1])) for n, (row, _) in enumerate(weights)]


def read_rows(
    block: Block, spans: Spans, columns: list[int], dice: tuple[int, ...], warnings: list[str]
) -> Iterator[TableRow]:
    joints = {n: _joint(block, n) for n in columns}
    if len(columns) > 1 and _COUNT.fullmatch(block.heading(columns[0])):
        joints[columns[1]] = " "
    stealth, perception = block.columns("stealth"), block.columns("perception")
    least, most = len(dice), sum(dice)
    for line, (low, high) in spans:
        if not (text := _text(line, joints, warnings)):
            continue
        row = TableRow(
            min(least, high) if low == ranges.OPEN_BELOW else low,
            max(most, low) if high == ranges.OPEN_ABOVE else high,
            text,
        )
        if stealth or perception or _ANY_STAT.search(text):
            row = row.but(
                text=_STATS.sub("", text),
                stealth=_figure(line, stealth, _STEALTH.search(text), warnings),
                perception=_figure(line, perception, _PERCEPTION.search(text), warnings),
            )
        yield marked(row)


def _joint(block: Block, column: int) -> str:
    heading = block.heading(column)[: limits.NAME_LENGTH]
    return ": " if block.holds("prose", column) else f"; {heading}: " if heading else ", "


def _text(line: CellLine, joints: dict[int, str], warnings: list[str]) -> str:
    text = ""
    for column, joint in joints.items():
        if (cell := line.cell(column)) not in NOTHING:
            text += joint + cell if text else cell
    if len(text) > limits.RESULT_LENGTH:
        warnings.append(f"Line {line.number} is cut short at {limits.RESULT_LENGTH:,} characters.")
    return text[: limits.RESULT_LENGTH]


def _figure(
    line: CellLine, columns: list[int], in_text: re.Match[str] | None, warnings: list[str]
) -> int | None:
    written = line.cell(columns[0]) if columns else ""
    if written in NOTHING:
        if in_text is None:
            return None
        written = in_text[1]
    if number := _FIGURE.fullmatch(re.sub("[−–]", "-", written).replace(" ", "")):
        return int(number[1])
    warnings.append(f"Line {line.number} is kept without {quoted(written)}, which is no number.")
    return None


def _weight(cell: str) -> int | Fraction:
    if _GROUPED.fullmatch(cell):
        cell = re.sub(r"[.,]00?$|[,.' ]", "", cell)
    if not (match := _WEIGHT.fullmatch(cell)):
        return 0
    return Fraction(f"{match[1]}.{match[2]}") if match[2] else int(match[1])


def _left_out(line: CellLine, lacking: str) -> str:
    text = quoted(" ".join(line.filled))
    return f"Line {line.number} has no {lacking}, and is left out: {text}."
