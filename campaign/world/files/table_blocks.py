"""Where one table ends and the next begins, and which lines are titles, headings and rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from campaign.parsing.cells import TITLE, CellLine
from campaign.parsing.text import quoted
from campaign.world.files import ranges
from campaign.world.files.table_headings import HOURS, VARIANT, kinds_of, names_a_roll
from rules.world.table_names import DICE_SUM

# Tags, quotations and code fences.
ASIDE = ("#", ">", "```", "//")
# Such as "d12 + d8 Encounter" or "Roll 2d6:".
_DICE_LINE = re.compile(rf"(?:roll (?:an? )?)?({DICE_SUM})[.:]?(?: (.{{1,60}}))?", re.I)
_HOURS_ALONE = re.compile(rf"(?:by |at )?{HOURS}(?: encounters?)?(?: \(.*\))?", re.I)
_COLUMN_NAME = re.compile(r"(?:roll )?(?:encounter|(?:result|event|creature|monster)s?)", re.I)
_SEVERAL_COLUMNS = re.compile(rf"{VARIANT}(?: {VARIANT})+|(.+) {DICE_SUM} \1", re.I)
_UNFINISHED = re.compile(r"(?:[,;]|\b(?:a|an|and|by|for|from|in|of|on|or|the|to|with))$")


@dataclass
class Block:
    """`captions` is the line of cells above the headings, where tables stand side by side."""

    title: str
    headings: tuple[str, ...] = ()
    rows: list[CellLine] = field(default_factory=list)
    captions: tuple[str, ...] = ()

    @property
    def has_a_roll(self) -> bool:
        return any(map(names_a_roll, self.headings))

    def used_columns(self) -> list[int]:
        return sorted({n for row in self.rows for n, cell in enumerate(row.cells) if cell})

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
        if len(filled) < 2 and not (filled and len(line.cells) > 1 and ranges.read_span(filled[0])):
            if filled and not _is_aside(filled[0]):
                prose.append(line)
            continue
        is_heading = _is_heading_row(line, block)
        if _starts_a_table(line, block, prose, is_heading=is_heading):
            above = _end(block, prose, warnings, before_a_table=True)
            yield block
            block = _begin(above, block, warnings)
        elif prose:
            _go_on(block, prose, warnings)
        prose = []
        if is_heading:
            block.captions = block.captions if block.rows else block.headings
            block.headings = line.cells
        else:
            block.rows.append(line)
    below = _end(block, prose, warnings, before_a_table=False)
    if block.rows:
        _leave_out(below, warnings)
    yield block


def _is_aside(text: str) -> bool:
    return text.startswith(ASIDE) and not TITLE.fullmatch(text)


def _is_heading_row(line: CellLine, block: Block) -> bool:
    if any(map(ranges.was_span, line.cells)):
        return False
    if line.cells == block.headings or names_a_roll(line.filled[0]):
        return True
    if block.rows:
        return False
    if not block.has_a_roll or any(map(names_a_roll, line.cells)):
        return True
    # Headings may still follow a line of dice alone.
    return not block.heading(1) and any(map(kinds_of, line.cells))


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
    first, last, this = map(_first_span, (block.rows[:5], block.rows[:-6:-1], [line]))
    if first is None or last is None or this is None:
        return False
    if not prose:
        return this[0] <= first[0] < last[0]
    names_d66 = any(ranges.named_dice(each.filled[0]) == ranges.D66 for each in prose)
    return this[0] <= last[1] or (this[0] == 11 and (names_d66 or last[1] != 10))


def _first_span(rows: list[CellLine]) -> tuple[int, int] | None:
    return next(filter(None, (ranges.read_span(each.filled[0]) for each in rows)), None)


def _begin(above: list[CellLine], previous: Block, warnings: list[str]) -> Block:
    """The lines above a table give its title and dice. A title stays until the next one."""
    if not above:
        return Block(previous.title, previous.headings)
    if _COLUMN_NAME.fullmatch(above[-1].filled[0]):
        above = above[:-1]
    dice = _DICE_LINE.fullmatch(above[-1].filled[0]) if above else None
    if dice is None:
        is_unused = previous.has_a_roll and not previous.rows
        return Block(
            _title(above, previous.title, warnings), previous.headings if is_unused else ()
        )
    if _SEVERAL_COLUMNS.fullmatch(dice[2] or ""):
        warnings.append(
            f"Line {above[-1].number} heads several columns, which are read as one. "
            "To part them, put | between the cells of each line."
        )
    elif len(above) == 1 and not is_plain_heading(dice[0]):
        return Block(dice[2], (dice[1], ""))
    return Block(_title(above[:-1], previous.title, warnings), (dice[1], ""))


def _title(above: list[CellLine], previous: str, warnings: list[str]) -> str:
    """The last Markdown heading, or else the first line that is no sentence."""
    if not above:
        return previous
    marked = [each for each in above if TITLE.fullmatch(each.filled[0])]
    phrases = [each for each in above if not each.filled[0].endswith(".")]
    lines = marked or phrases or above
    if _HOURS_ALONE.fullmatch(hours := _as_title(lines[-1])):
        used = lines[-2:]
        parent = _as_title(used[0]) if len(used) > 1 else previous.rpartition(": ")[0]
        title = f"{parent}: {hours}" if parent else hours
    else:
        used = marked[-1:] or lines[:1]
        title = _as_title(used[0])
    _leave_out([e for e in above if e not in used and not TITLE.fullmatch(e.filled[0])], warnings)
    return title


def _as_title(line: CellLine) -> str:
    return line.filled[0].lstrip("#").strip(": ")


def _go_on(block: Block, prose: list[CellLine], warnings: list[str]) -> None:
    """Between two rows, a line is the rest of the first, or the heading over a new column."""
    prose = [each for each in prose if not _repeats_heading(each.filled[0], block)]
    count = 0
    while count < len(prose) and _is_next_line(block, prose, count):
        count += 1
    _join(block, prose[:count], warnings)
    _leave_out(prose[count:], warnings)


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
    """Such as "d6", "Result" or "d6 Encounter", and not "2d6 wolves"."""
    dice = _DICE_LINE.fullmatch(text)
    return bool(_COLUMN_NAME.fullmatch((dice[2] or "Encounter") if dice else text))


def _repeats_heading(text: str, block: Block) -> bool:
    return is_plain_heading(text) and text.startswith(block.heading(0))


def _join(block: Block, lines: list[CellLine], warnings: list[str]) -> None:
    if lines:
        row, rest = block.rows[-1], " ".join(each.cells[0] for each in lines)
        last = max(n for n, cell in enumerate(row.cells) if cell)
        block.rows[-1] = row.but(cells=(*row.cells[:last], f"{row.cells[last]} {rest}"))
        warnings.append(f"Line {lines[0].number} is joined to the row above: {quoted(rest)}.")


def _leave_out(lines: list[CellLine], warnings: list[str]) -> None:
    if lines:
        first, last, text = lines[0].number, lines[-1].number, quoted(lines[0].filled[0])
        warnings.append(
            f"Lines {first} to {last} are no rows, and are left out, starting with {text}."
            if last > first
            else f"Line {first} is no row, and is left out: {text}."
        )
