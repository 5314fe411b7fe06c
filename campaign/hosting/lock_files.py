"""Locks between processes, which end with their holder however it dies.

Each is a transaction on an empty SQLite file. That can be shared as well as exclusive, is the same
on Windows, and is cheap enough to take for a request.
"""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

Release = Callable[[], None]
_PAUSE = 0.02


def try_lock(file: Path, *, shared: bool = False) -> Release | None:
    """None if someone else is in the way."""
    holder = sqlite3.connect(file, timeout=0, check_same_thread=False)
    shared_lock = "BEGIN; SELECT 1 FROM sqlite_master"
    try:
        holder.executescript(shared_lock if shared else "PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        holder.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return holder.close


def wait_for(attempt: Callable[[], Release | None], seconds: float) -> Release | None:
    deadline = time.monotonic() + seconds
    while (release := attempt()) is None and time.monotonic() < deadline:
        time.sleep(_PAUSE)
    return release


def wait_until_free(attempt: Callable[[], Release | None]) -> Release:
    while (release := attempt()) is None:
        time.sleep(_PAUSE)
    return release
