"""Failures of the disk or the database, in words that tell a GM what to put right."""

import errno
import sqlite3
from pathlib import Path

from django.db import InterfaceError, OperationalError

from campaign.hosting import data_folder

NO_WRITING = "The server’s disk is full or read-only."
_ERRNOS = (errno.ENOSPC, errno.EROFS, errno.EFBIG)
_SQLITE = {
    sqlite3.SQLITE_FULL: NO_WRITING,
    sqlite3.SQLITE_IOERR: NO_WRITING,
    sqlite3.SQLITE_READONLY: NO_WRITING,
    sqlite3.SQLITE_CANTOPEN: NO_WRITING,
    sqlite3.SQLITE_BUSY: "Another program is holding the database.",
    **dict.fromkeys(
        (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
        "The database is damaged, and `hardtack restore` can put a backup in its place.",
    ),
}
_POSTGRESQL = {
    "53100": NO_WRITING,
    "25006": NO_WRITING,
    "42P01": "The database lacks its tables, and `hardtack restore` can put a backup in its place.",
}


class Unavailable(Exception):
    """A request must not go on. The trouble is a page's heading, and the advice its text."""

    def __init__(self, trouble: str, advice: str) -> None:
        super().__init__(trouble)
        self.advice = advice


def trouble_behind(error: BaseException | None) -> str | None:
    """None if it is a fault of Hardtack's own."""
    is_unreachable = False
    while error is not None:
        if isinstance(error, Unavailable):
            return str(error)
        if isinstance(error, OSError) and error.errno in _ERRNOS:
            return NO_WRITING
        if isinstance(error, FileNotFoundError) and _is_static(error.filename):
            return "The data folder has lost its styles and scripts. A restart makes them again."
        if hasattr(error, "sqlite_errorcode"):
            return _SQLITE.get(error.sqlite_errorcode & 0xFF)
        if trouble := _POSTGRESQL.get(getattr(error, "sqlstate", "")):
            return trouble
        is_unreachable |= isinstance(error, OperationalError | InterfaceError)
        error = error.__cause__ or error.__context__
    return "The database cannot be reached." if is_unreachable else None


def _is_static(filename: object) -> bool:
    return Path(str(filename)).is_relative_to(data_folder.location() / "static")
