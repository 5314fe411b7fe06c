"""A program that takes workbooks, and prints for each a line of JSON: its worksheets' text.

Its argument is how many characters of one are wanted.
Calamine lays out every cell between a worksheet's corners, and ends the process if they do not
fit in memory. A file of a few kilobytes can do that, so this never runs inside the server.
"""

import csv
import io
import json
import marshal
import math
import sys
from contextlib import suppress

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

_MOST_MEMORY = 300_000_000
_CHARACTERS_A_SECOND = 5_000_000
# A cell may be a reference to a long text, so a small file can have far more than the server wants.
_MOST_PRINTED = 10_000_000


def _limit_this_process(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        # macOS does not take this limit.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def _cell(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def _text(worksheet: CalamineSheet) -> str:
    """Rows keep their numbers, and a run of empty columns becomes one."""
    rows = [row if row.count("") < len(row) else [] for row in worksheet.iter_rows()]
    used = {place for row in rows for place, value in enumerate(row) if value != ""}
    kept = sorted(used | {place + 1 for place in sorted(used)[:-1]})
    file = io.StringIO()
    writer = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerows([_cell(row[place]) for place in kept] if row else [] for row in rows)
    return file.getvalue().rstrip()


def _worksheets(data: bytes) -> dict[str, str] | None:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        return None
    shown = [e.name for e in workbook.sheets_metadata if e.visible == SheetVisibleEnum.Visible]
    return {each.name: _text(each) for each in map(workbook.get_sheet_by_name, shown) if each.end}


def _print_each(workbooks: list[bytes], most: int) -> None:
    printed = 0
    for workbook in workbooks:
        line = json.dumps(_worksheets(workbook), ensure_ascii=False).encode() + b"\n"
        printed += len(line)
        if printed > most:
            return
        sys.stdout.buffer.write(line)
        sys.stdout.flush()


if __name__ == "__main__":
    wanted = int(sys.argv[1])
    _limit_this_process(math.ceil(wanted / _CHARACTERS_A_SECOND))
    _print_each(marshal.load(sys.stdin.buffer), max(_MOST_PRINTED, 3 * wanted))
