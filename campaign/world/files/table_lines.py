"""A table's text as lines of cells: Markdown, CSV, or plain lines with or without numbers."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from campaign.parsing.cells import (
    TITLE,
    CellLine,
    delimited_lines,
    is_markdown,
    markdown_lines,
    without_markup,
)
from campaign.world.files import ranges
from campaign.world.files.table_blocks import ASIDE, is_plain_heading, is_unfinished
from campaign.world.files.table_headings import HOURS, VARIANT
from campaign.world.files.table_limits import require_room
from rules.world.table_names import DICE_SUM

_ENOUGH_TO_TELL = 100_000

_FRONT_MATTER = re.compile(r"\A---[ \t\r]*$.*?^---[ \t\r]*$", re.DOTALL | re.MULTILINE)
_NUMBERED = re.compile(
    rf"(?P<span>{ranges.SPAN})(?: ?\.{{3,}} ?|[.):]? ?[-–—:=] |[.):] ?| )(?P<text>\S.*)", re.I
)
_WEIGHTED = re.compile(
    r"([0-9]{1,6}) ?[x×%] (.+)|(.+?) ?(?: [x×] ?|\^|[([]weight:? ?)([0-9]{1,6})[])]?", re.IGNORECASE
)
_TWO_HEADINGS = re.compile(rf"({HOURS}) ({HOURS}) (\w+)", re.IGNORECASE)
_TWO_RANGES = re.compile(r"([-–—0-9]+) ([-–—0-9]+) (.+)")
_SPACED_HEADINGS = re.compile(rf"^ *{DICE_SUM}(?:  +\S+(?: \S+)*){{2}}", re.I | re.MULTILINE)
_ROLL_HEADING = re.compile(rf"{DICE_SUM}|roll|weight", re.IGNORECASE)
_TITLE_OF_A_LIST = re.compile(rf"{VARIANT}|(?:.* )?encounters", re.IGNORECASE)
_COUNT = re.compile(r"(?:[4-9]|[1-9][0-9]+) [^\W0-9]")
_FIRST_ROW = re.compile(r"0?1(?![0-9d]| [a-z])")
_BULLET_OR_RULE = re.compile(r"^[-*+•] |^[-=]{3,}$")


def table_lines(text: str, *, unnumbered: bool) -> Iterable[CellLine]:
    require_room(lines=sum(map(bool, text.splitlines())), cells=text.count("|"))
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    if is_markdown(text):
        return _numbered(list(markdown_lines(text)))
    if _SPACED_HEADINGS.search(text):
        text = re.sub(r"(?<=\S)  +", "\t", text)
    if _has_cells(delimited_lines(text[:_ENOUGH_TO_TELL])):
        return _numbered(delimited_lines(text))
    cleaned = (_BULLET_OR_RULE.sub("", without_markup(line)) for line in text.splitlines())
    plain = [CellLine(number, (line,)) for number, line in enumerate(cleaned, 1) if line]
    lines = list(_numbered(list(_with_two_ranges(_paired(plain)))))
    return _unwrapped(lines) if _has_numbers(lines) or not unnumbered else _weighted(plain)


def _has_cells(split: list[CellLine]) -> bool:
    rows = [line for line in split if len(line.filled) > 1]
    if rows and 2 * len(rows) > len(split) and _ROLL_HEADING.fullmatch(rows[0].filled[0]):
        return True
    with_numbers = sum(any(map(_is_about_a_roll, line.cells)) for line in rows)
    return 2 * with_numbers > len(split) - len(rows) and 2 * with_numbers >= len(rows)


def _is_about_a_roll(cell: str) -> bool:
    return ranges.was_span(cell) or _ROLL_HEADING.fullmatch(cell) is not None


def _numbered(lines: list[CellLine]) -> Iterator[CellLine]:
    """Part a line of one cell at its range, unless it is a title such as "20 Forest Encounters"."""
    for place, line in enumerate(lines):
        match = _NUMBERED.fullmatch(line.cells[0]) if len(line.cells) == 1 else None
        if match is None or _is_counting_title(lines, place):
            yield line
        else:
            yield CellLine(line.number, (match["span"], match["text"]))


def _is_counting_title(lines: list[CellLine], place: int) -> bool:
    if place + 1 == len(lines) or not _is_apart(lines, place):
        return False
    text, below = lines[place].cells[0], lines[place + 1].cells[0]
    return bool(_COUNT.match(text) and (_FIRST_ROW.match(below) or is_plain_heading(below)))


def _is_apart(lines: list[CellLine], place: int) -> bool:
    """Whether it is the first, or an empty line is above it."""
    return place in (0, len(lines)) or lines[place].number > lines[place - 1].number + 1


def _paired(plain: list[CellLine]) -> list[CellLine]:
    """Some PDFs are copied with each cell on a line of its own."""
    is_range = [ranges.read_span(each.cells[0]) is not None for each in plain]
    if 5 * sum(is_range) < len(plain):
        return plain
    lines = plain[:1]
    for line, (after_a_range, is_one) in zip(plain[1:], pairwise(is_range), strict=True):
        if after_a_range and not is_one:
            lines[-1] = line.but(cells=(f"{lines[-1].cells[0]} {line.cells[0]}",))
        else:
            lines.append(line)
    return lines


def _with_two_ranges(plain: list[CellLine]) -> Iterator[CellLine]:
    """Under a heading such as "Day Night Result", a row begins with two ranges."""
    has_two = False
    for line in plain:
        match = _TWO_HEADINGS.fullmatch(line.cells[0])
        if has_two and not match:
            match = _TWO_RANGES.fullmatch(line.cells[0])
        has_two = bool(match) or (has_two and not _NUMBERED.fullmatch(line.cells[0]))
        yield line.but(cells=match.groups()) if match else line


def _has_numbers(lines: list[CellLine]) -> bool:
    """Half of the lines have one or, where rows take several lines, they count up from 1."""
    entries = [each for each in lines if not each.cells[0].startswith(ASIDE)]
    rows = [each for each in entries if len(each.cells) > 1]
    if 2 * len(rows) >= len(entries):
        return True
    starts = sum(each.cells[0].lstrip("0").startswith(("1-", "1–")) for each in rows)
    steps = starts + sum(_follows(*pair) for pair in pairwise(rows))
    is_headed = any(is_plain_heading(each.cells[0]) for each in entries)
    return steps >= (1 if is_headed else max(2, len(rows) // 2))


def _unwrapped(lines: list[CellLine]) -> list[CellLine]:
    """A wrapped line may begin with a number, as "3 cubs" after "5 A bear with"."""
    places = [n for n, line in enumerate(lines) if len(line.cells) == 2]
    for before, place, after in zip(places, places[1:], [*places[2:], None], strict=False):
        line = lines[place]
        if not line.cells[1][0].islower() or _follows(lines[before], line):
            continue
        is_between = after is not None and _follows(lines[before], lines[after])
        if is_between or is_unfinished(lines[place - 1].cells[-1]):
            lines[place] = line.but(cells=(" ".join(line.cells),))
    return lines


def _follows(one: CellLine, other: CellLine) -> bool:
    last, this = ranges.read_span(one.cells[0]), ranges.read_span(other.cells[0])
    return last is not None and this is not None and this[0] == last[1] + 1


def _weighted(plain: list[CellLine]) -> Iterator[CellLine]:
    """A list with no numbers becomes one with a column of weights."""
    is_first = True
    for place, line in enumerate(plain):
        text = line.cells[0]
        heads_a_list = _is_apart(plain, place) and not _is_apart(plain, place + 1)
        is_marked = text.endswith(":") or TITLE.fullmatch(text)
        is_title = is_marked or (heads_a_list and _TITLE_OF_A_LIST.fullmatch(text))
        if is_title or text.startswith(ASIDE) or (is_first and is_plain_heading(text)):
            is_first = is_first or bool(is_title)
            yield line
            continue
        if is_first:
            yield line.but(cells=("Weight", "Encounter"))
        is_first, match = False, _WEIGHTED.fullmatch(text)
        yield line.but(cells=(match[1] or match[4], match[2] or match[3]) if match else ("1", text))
