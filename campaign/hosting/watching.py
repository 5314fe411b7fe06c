"""Noticing that the SQLite database which a server has open is no longer the one on disk.

SQLite would go on writing to a file that was deleted, and report every write as saved.
"""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Lock

from django.db import connection

from campaign.hosting import backups, identity, locks, sqlite
from campaign.hosting.identity import HEADER_BYTES, Identity
from campaign.hosting.troubles import Unavailable
from rules.core.errors import Refused

_log = logging.getLogger(__name__)
_GONE = "The database was deleted, moved or replaced while the server ran."
_OVERWRITTEN = "The database was overwritten or damaged while the server ran."
_ADVICE = "Nothing can be saved for now. The server’s console says how to put it right."


class Watch:
    """Holds the files open for the life of the process, so that no others can take their inodes."""

    def __init__(self) -> None:
        self._paths, self._database = identity.paths(), _opened_and_stamped()
        # Never closed: closing any handle of a file drops the whole process's POSIX locks on it.
        self._file = sqlite.live().open("rb", buffering=0)
        self._identity = Identity.of(self._database, self._file.read(HEADER_BYTES))
        self._identity.record_for_commands()
        self._release = sqlite.try_lock("serving", shared=True)
        self._one_thread = Lock()
        self._header_read_at = 0
        self._is_overwritten = False
        self._rescued: Path | None = None

    def check(self) -> None:
        if identity.inodes(self._paths) != self._identity.inodes:
            self._rescue()
            raise Unavailable(_GONE, _ADVICE)
        # It is back, and whatever is written now is in no earlier rescue.
        self._rescued = None
        if (changed_at := os.fstat(self._file.fileno()).st_mtime_ns) != self._header_read_at:
            self._read_header(changed_at)
        if self._is_overwritten:
            raise Unavailable(_OVERWRITTEN, _ADVICE)

    def _read_header(self, changed_at: int) -> None:
        with self._one_thread:
            self._file.seek(0)
            if not (self._is_overwritten or self._identity.has(self._file.read(HEADER_BYTES))):
                self._is_overwritten = True
                _log.error(
                    "%s Stop the server. To put a backup back: hardtack restore", _OVERWRITTEN
                )
            self._header_read_at = changed_at

    def _rescue(self) -> None:
        """What the server holds open is gone for good once it stops."""
        with self._one_thread:
            if self._is_overwritten or (self._rescued and self._rescued.exists()):
                return
            try:
                # A file that was moved needs what is in the log, and one in its place must not.
                identity.checkpoint(self._database)
                self._rescued = backups.rescue(partial(sqlite.dump_from, self._database))
            except (OSError, sqlite3.Error, Refused) as error:
                _log.error("%s What it held could not be copied: %s", _GONE, error)
            else:
                advice = "To go on with nothing lost, stop the server and run: hardtack restore"
                _log.error('%s %s "%s"', _GONE, advice, self._rescued)


def _opened_and_stamped() -> sqlite3.Connection:
    if sqlite.is_empty():
        raise Unavailable("The database is missing or empty.", "Run `hardtack serve` first.")
    database = sqlite.opened(sqlite.live(), "rw")
    database.executescript("PRAGMA journal_mode=WAL; SELECT 1 FROM sqlite_master")
    if not sqlite.is_served():
        identity.stamp(database)
    return database


_watch: Watch | None = None
_beginning = Lock()


def begin() -> None:
    """Makes this process a server of the database. A second call does nothing more."""
    global _watch
    if _watch is None and connection.vendor == "sqlite":
        try:
            with _beginning, safe_upkeep():
                _watch = _watch or Watch()
        except Refused as refusal:
            raise Unavailable(str(refusal), _ADVICE) from None


def check() -> None:
    """Raises `Unavailable` in a server whose database is not the one on disk."""
    if _watch:
        _watch.check()


@contextmanager
def safe_upkeep() -> Iterator[None]:
    """`locks.upkeep`, unless a server has lost the database: its log would spoil a new file."""
    with locks.upkeep():
        if connection.vendor == "sqlite" and sqlite.is_served() and not _is_the_served_one():
            raise Refused(
                "The database was damaged, deleted or replaced under a server that is still "
                "running. Nothing has changed. Stop the server, then try again."
            )
        yield


def _is_the_served_one() -> bool:
    served = Identity.of_the_servers()
    if identity.inodes(identity.paths()) != served.inodes:
        return False
    # Closing the file would drop an open connection's locks on it.
    connection.close()
    with sqlite.live().open("rb") as file:
        return served.has(file.read(HEADER_BYTES))
