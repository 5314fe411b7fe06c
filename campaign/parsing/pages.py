"""A file as pages of text: one for a text file, and one for each worksheet of a workbook."""

import marshal
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from campaign.parsing.text import MOST_TEXT, Unreadable, read_text, require_size
from rules.core.value import Value

# Of a zip, which .xlsx and .ods files are, and of an .xls file.
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONVERTER = Path(__file__).with_name("workbook_converter.py")
_MOST_SECONDS = 20
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad) ?[0-9]*")


class Page(Value, frozen=True):
    """`title` is a worksheet's name, if someone gave it one."""

    text: str
    title: str = ""


def read_files(files: Sequence[bytes], most: int = MOST_TEXT) -> Iterator[list[Page]]:
    """Each file's pages in turn. A workbook may have `most` characters, and all share the time."""
    converted = _converted([each for each in files if each.startswith(_SIGNATURES)], most)
    for data in files:
        if data.startswith(_SIGNATURES):
            yield _as_pages(next(converted), most)
        else:
            yield [Page(read_text(data))]


def read_pages(data: bytes, most: int = MOST_TEXT) -> list[Page]:
    return next(read_files([data], most))


def read_as_one_page(data: bytes, most: int = MOST_TEXT) -> str:
    return as_one_page(read_pages(data, most))


def as_one_page(pages: list[Page]) -> str:
    """Each worksheet's name is a Markdown heading above its text."""
    return "\n\n".join(f"# {e.title}\n{e.text}" if e.title else e.text for e in pages)


def _as_pages(worksheets: dict[str, str] | None, most: int) -> list[Page]:
    """A worksheet's text is what copying its cells would give. Hidden ones are left out."""
    if worksheets is None:
        raise Unreadable(
            "That is not a workbook, or it is damaged or has a password. "
            "Save it as .xlsx, .ods or CSV. From a Word document, copy the text and paste it."
        )
    if not worksheets:
        raise Unreadable("That workbook is empty.")
    require_size(sum(map(len, worksheets.values())), most)
    return [
        Page(text, "" if _UNNAMED.fullmatch(name.casefold()) else name)
        for name, text in worksheets.items()
    ]


def _converted(workbooks: list[bytes], most: int) -> Iterator[dict[str, str] | None]:
    """The converter prints no line for the workbook that ends it, or for any after that."""
    with suppress(subprocess.TimeoutExpired):
        printed = subprocess.run(
            [sys.executable, str(_CONVERTER), str(most)],
            input=marshal.dumps(workbooks),
            capture_output=True,
            timeout=_MOST_SECONDS,
            check=False,
        ).stdout
        for line in printed.split(b"\n")[:-1]:
            yield msgspec.json.decode(line, type=dict[str, str] | None)
    raise Unreadable(
        "That workbook is too large or damaged, or has a cell far away from the rest. "
        "Import it by itself, or copy the cells that you want and paste them."
    )
