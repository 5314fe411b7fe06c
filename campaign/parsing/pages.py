"""A file as pages of text: one for a text file, and one for each worksheet of a workbook."""

import re
import subprocess
import sys
from pathlib import Path

import msgspec

from campaign.parsing.text import MOST_TEXT, Unreadable, read_text, require_size
from rules.core.value import Value

# Of a zip, which .xlsx and .ods files are, and of an .xls file.
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONVERTER = Path(__file__).with_name("workbook_converter.py")
_MOST_SECONDS = 20
_MOST_WORKSHEETS = 200
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad) ?[0-9]*")


class Page(Value, frozen=True):
    """`title` is a worksheet's name, if someone gave it one."""

    text: str
    title: str = ""


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read_pages(data: bytes) -> list[Page]:
    """A worksheet's text is what copying its cells would give. Hidden ones are left out."""
    if not is_workbook(data):
        return [Page(read_text(data))]
    worksheets = _converted(data)
    require_size(sum(map(len, worksheets.values())), MOST_TEXT)
    if not 0 < len(worksheets) <= _MOST_WORKSHEETS:
        raise Unreadable(f"A workbook needs 1 to {_MOST_WORKSHEETS} worksheets with cells in them.")
    return [
        Page(text, "" if _UNNAMED.fullmatch(name.casefold()) else name)
        for name, text in worksheets.items()
    ]


def read_as_one_page(data: bytes) -> str:
    return as_one_page(read_pages(data))


def as_one_page(pages: list[Page]) -> str:
    """Each worksheet's name is a Markdown heading above its text."""
    return "\n\n".join(f"# {e.title}\n{e.text}" if e.title else e.text for e in pages)


def _converted(workbook: bytes) -> dict[str, str]:
    command = [sys.executable, str(_CONVERTER)]
    try:
        done = subprocess.run(
            command, input=workbook, capture_output=True, timeout=_MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Unreadable(
            "That workbook is too large or damaged, or has a cell far away from the rest. "
            "Copy the cells that you want, and paste them."
        ) from None
    worksheets = msgspec.json.decode(done.stdout, type=dict[str, str] | None)
    if worksheets is None:
        raise Unreadable(
            "That is not a workbook, or it is damaged or has a password. "
            "Save it as .xlsx, .ods or CSV."
        )
    return worksheets
