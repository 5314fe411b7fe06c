from collections.abc import Iterable

from bs4.dammit import UnicodeDammit

from rules.core import limits
from rules.core.errors import Refused
from rules.core.units import listed

MEGABYTE = 1_000_000
MOST_TEXT = MEGABYTE


class Unreadable(Refused):
    """A file that cannot be used. The message names the cause, and the line if there is one."""


def require_size(size: int, most: int) -> None:
    if size > most:
        raise Unreadable(f"That is over {most // MEGABYTE} MB, which is the most that is read.")


def read_text(data: bytes) -> str:
    if data.startswith(b"%PDF"):
        raise Unreadable("That is a PDF, which is not read. Use JSON, CSV or plain text.")
    if data.startswith(rb"{\rtf"):
        raise Unreadable("That is rich text, which is not read. Copy its text and paste it.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise Unreadable("That is not a text file. Save it as plain text, or paste the text.")
    return text


def quoted(text: str) -> str:
    """Someone's text within a message."""
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def some(names: Iterable[str], most: int = 6) -> str:
    """Such as "Ash, Bryn and 4 more"."""
    distinct = [name[: limits.NAME_LENGTH] for name in dict.fromkeys(names)]
    more = len(distinct) - most
    return listed([*distinct[:most], f"{more:,} more"] if more > 1 else distinct)
