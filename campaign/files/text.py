from charset_normalizer import from_bytes

from rules.errors import Refused

MEGABYTE = 1_000_000
MOST_TEXT = MEGABYTE


class Unreadable(Refused):
    """A file that cannot be used. The message names the cause, and the line if there is one."""


def require_size(size: int, most: int) -> None:
    if size > most:
        raise Unreadable(f"That is over {most // MEGABYTE} MB, which is the most that is read.")


def read_text(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None or "\0" in str(match):
        raise Unreadable("That is not a text file. Save it as CSV or plain text, or paste it.")
    return str(match)


def quoted(text: str) -> str:
    """Someone's text within a message."""
    return f"“{text[:40]}{'…' * (len(text) > 40)}”"
