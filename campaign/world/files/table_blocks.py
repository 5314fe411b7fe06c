"""Where one table ends and the next begins, and which lines are titles, headings and rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from campaign.parsing.cells import TITLE, CellLine
from campaign.parsing.text import quoted
from campaign.world.files import ranges
from campaign.world.files.table_headings import HOURS, kinds_of
from rules.world.table_names import DICE_SUM

# Tags, quotations and code fences.
ASIDE = ("#", ">", "```", "//")
# Such as "d12 + d8 Encounter" or "Roll 2d6:".
_DICE_LINE = re.compile(rf"(?:roll (?:an? )?)?({DICE_SUM})[.:]?(?: (.{{1,60}}))?", re.I)
_HOURS_ALONE = re.compile(rf"(?:by |at )?{HOURS}(?: encounters?)?(?: \(.*\))?", re.I)
_COLUMN_NAME = re.compile(r"encounter|(?:result|event|creature|monster)s?", re.I)
_UNFINISHED = re.compile(r"(?:[,;]|\b(?:a|an|and|by|for|from|in|of|on|or|the|to|with))$")


@dataclass
class Block:
    title: str
    headings: tuple[str, ...] = ()
    rows: list[CellLine] = field(default_factory=list)

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""

    def holds(self, kind: str, column: int) -> bool:
        return kind in kinds_of(self.heading(column))

    def columns(self, kind: str) -> list[int]:
        return [n for n in range(len(self.headings)) if self.holds(kind, n)]


def find_blocks(lines: Iterable[CellLine], warnings: list[str]) -> Iterator[Block]:
    """A table starts at a row of headings, or where its numbers start again."""
    block, prose = Block(""), list[CellLine]()
    for line in lines:
        filled = line.filled
        if len(filled) < 2 and not (filled and ranges.read_span(filled[0])):
            if filled and not _is_aside(filled[0]):
                prose.append(line)
            continue
        is_heading = _is_heading_row(line, block)
        if _starts_a_table(line, block, prose, is_heading=is_heading):
            above = _end(block, prose, warnings, before_a_table=True)
            yield block
            block = _begin(above, block)
        elif prose:
            _go_on(block, prose, warnings)
        prose = []
        if is_heading:
            block.headings = line.cells
        else:
            block.rows.append(line)
    below = _end(block, prose, warnings, before_a_table=False)
    if block.rows and below and below[0].number == block.rows[-1].number + 1:
        warnings += map(_no_row, below)
    yield block


def _is_aside(text: str) -> bool:
    return text.startswith(ASIDE) and not TITLE.fullmatch(text)


def _is_heading_row(line: CellLine, block: Block) -> bool:
    if any(map(ranges.was_span, line.cells)):
        return False
    first = line.filled[0]
    names_a_roll = len(first) < 16 and not kinds_of(first).isdisjoint(("roll", "weight", "low"))
    awaits_headings = not block.rows and (
        not block.columns("roll") or any(map(kinds_of, line.cells))
    )
    return names_a_roll or awaits_headings or line.cells == block.headings


def _starts_a_table(
    line: CellLine, block: Block, prose: list[CellLine], *, is_heading: bool
) -> bool:
    if not block.rows:
        return bool(prose)
    if is_heading:
        return bool(prose) or line.cells != block.headings
    is_apart = bool(prose) or line.number > block.rows[-1].number + 1
    return is_apart and not block.columns("weight") and _starts_again(line, block, prose)


def _starts_again(line: CellLine, block: Block, prose: list[CellLine]) -> bool:
    rows = (block.rows[0], block.rows[-1], line)
    first, last, this = (ranges.read_span(each.filled[0]) for each in rows)
    if first is None or last is None or this is None:
        return False
    if not prose:
        return this[0] <= first[0] < last[0]
    names_d66 = any(ranges.named_dice(each.filled[0]) == ranges.D66 for each in prose)
    return this[0] <= last[1] or (this[0] == 11 and (names_d66 or last[1] != 10))


def _begin(above: list[CellLine], previous: Block) -> Block:
    """The lines above a table give its title and dice. A title stays until the next one."""
    if not above:
        return Block(previous.title, previous.headings)
    texts = [each.filled[0] for each in above]
    if dice := _DICE_LINE.fullmatch(texts[-1]):
        is_title = len(texts) == 1 and dice[2] and not _COLUMN_NAME.fullmatch(dice[2])
        texts = [dice[2]] if is_title else texts[:-1]
    marked = [match[1] for match in map(TITLE.fullmatch, texts) if match]
    titles = [each.rstrip(": ") for each in marked or texts] or [previous.title]
    title = titles[-1] if marked else next((e for e in titles if not e.endswith(".")), titles[0])
    if _HOURS_ALONE.fullmatch(titles[-1]):
        parent = titles[-2] if len(titles) > 1 else previous.title.rpartition(": ")[0]
        title = f"{parent}: {titles[-1]}" if parent else titles[-1]
    return Block(title, (dice[1], "") if dice else ())


def _go_on(block: Block, prose: list[CellLine], warnings: list[str]) -> None:
    """Between two rows, a line is the rest of the first, or the heading over a new column."""
    prose = [each for each in prose if not _repeats_heading(each.filled[0], block)]
    count = 0
    while count < len(prose) and _is_next_line(block, prose, count):
        count += 1
    _join(block, prose[:count], warnings)
    warnings += map(_no_row, prose[count:])


def _end(
    block: Block, prose: list[CellLine], warnings: list[str], *, before_a_table: bool
) -> list[CellLine]:
    """Give the last row the lines that plainly finish it. Returns those that remain."""
    texts = [each.filled[0] for each in prose]
    titles = [n for n, text in enumerate(texts) if not _DICE_LINE.fullmatch(text)]
    count = 0
    while count < len(prose) and _is_next_line(block, prose, count):
        above, text = (texts[count - 1] if count else block.rows[-1].filled[-1]), texts[count]
        signs = (is_unfinished(above), text[0].islower() and not _DICE_LINE.fullmatch(text))
        may_be_the_title = before_a_table and titles[-1:] == [count]
        if not (all(signs) if may_be_the_title else any(signs)):
            break
        count += 1
    _join(block, prose[:count], warnings)
    return prose[count:]


def is_unfinished(text: str) -> bool:
    return _UNFINISHED.search(text[-10:]) is not None


def _is_next_line(block: Block, prose: list[CellLine], place: int) -> bool:
    """Only plain lines are wrapped. In a table of cells, a lone one is an odd row."""
    line = prose[place]
    is_plain = len(line.cells) == 1 and not TITLE.fullmatch(line.cells[0])
    return is_plain and bool(block.rows) and line.number == block.rows[-1].number + place + 1


def is_plain_heading(text: str) -> bool:
    """Such as "d6 Encounter", and not "2d6 wolves"."""
    dice = _DICE_LINE.fullmatch(text)
    return dice is not None and bool(_COLUMN_NAME.fullmatch(dice[2] or "Encounter"))


def _repeats_heading(text: str, block: Block) -> bool:
    return is_plain_heading(text) and text.startswith(block.heading(0))


def _join(block: Block, lines: list[CellLine], warnings: list[str]) -> None:
    if lines:
        row, rest = block.rows[-1], " ".join(each.cells[0] for each in lines)
        last = max(n for n, cell in enumerate(row.cells) if cell)
        block.rows[-1] = row.but(cells=(*row.cells[:last], f"{row.cells[last]} {rest}"))
        warnings.append(f"Line {lines[0].number} is joined to the row above: {quoted(rest)}.")


def _no_row(line: CellLine) -> str:
    return f"Line {line.number} is no row, and is left out: {quoted(line.filled[0])}."
