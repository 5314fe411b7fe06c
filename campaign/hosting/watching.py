"""Noticing that the SQLite database which a server has open is no longer the one on disk.

SQLite would go on writing to a file that was deleted, and report every write as saved.
"""

import logging
import os
import secrets
import sqlite3
from functools import partial
from pathlib import Path
from threading import Lock

from django.db import connection

from campaign.hosting import backups, locks, sqlite
from campaign.hosting.troubles import Unavailable
from rules.errors import Refused

_log = logging.getLogger(__name__)
_GONE = "The database was deleted, moved or replaced while the server ran."
_OVERWRITTEN = "The database was overwritten or damaged while the server ran."
_ADVICE = "Nothing can be saved for now. The server’s console says how to put it right."


class Watch:
    """Holds the files open for the life of the process, so that no others can take their inodes."""

    def __init__(self) -> None:
        require_servers_in_step()
        if sqlite.is_empty():
            raise Unavailable("The database is missing or empty.", "Run `hardtack serve` first.")
        self._paths = _paths()
        self._database = sqlite.opened(sqlite.live(), "rw")
        self._database.executescript("PRAGMA journal_mode=WAL; SELECT 1 FROM sqlite_master")
        if not sqlite.is_served():
            _stamp(self._database)
        # Never closed: closing any handle of a file drops the whole process's POSIX locks on it.
        self._file = sqlite.live().open("rb", buffering=0)
        self._inodes = _inodes([path.stat() for path in self._paths])
        self._marks = _marks(self._file.read(100))
        _record().write_text(repr((self._inodes, self._marks)))
        self._release = sqlite.try_lock("serving", shared=True)
        self._one_thread = Lock()
        self._marks_read_at = 0
        self._is_overwritten = False
        self._rescued: Path | None = None

    def check(self) -> None:
        try:
            found = [path.stat() for path in self._paths]
        except OSError:
            found = []
        if _inodes(found) != self._inodes:
            self._rescue()
            raise Unavailable(_GONE, _ADVICE)
        if found[0].st_mtime_ns != self._marks_read_at:
            self._read_marks(found[0].st_mtime_ns)
        if self._is_overwritten:
            raise Unavailable(_OVERWRITTEN, _ADVICE)

    def _read_marks(self, changed_at: int) -> None:
        with self._one_thread:
            self._file.seek(0)
            if not self._is_overwritten and _marks(self._file.read(100)) != self._marks:
                self._is_overwritten = True
                _log.error("%s Stop the server, then run: hardtack restore", _OVERWRITTEN)
            self._marks_read_at = changed_at

    def _rescue(self) -> None:
        """What the server holds open is gone for good once it stops."""
        with self._one_thread:
            if self._is_overwritten or (self._rescued and self._rescued.exists()):
                return
            try:
                # A file that was moved needs what is in the log, and one in its place must not.
                self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                self._rescued = backups.rescue(partial(sqlite.dump_from, self._database))
            except (OSError, sqlite3.Error, Refused) as error:
                _log.error("%s What it held could not be copied: %s", _GONE, error)
            else:
                _log.error(
                    "%s Move it back, or stop the server. To go on from what it held, "
                    "then run: hardtack restore %s",
                    *(_GONE, self._rescued),
                )


_watch: Watch | None = None
_beginning = Lock()


def begin() -> None:
    """Makes this process a server of the database. A second call does nothing more."""
    global _watch
    if _watch is None and connection.vendor == "sqlite":
        try:
            with _beginning, locks.upkeep():
                _watch = _watch or Watch()
        except Refused as refusal:
            raise Unavailable(str(refusal), _ADVICE) from None


def check() -> None:
    """Raises `Unavailable` in a server whose database is not the one on disk."""
    if _watch:
        _watch.check()


def require_servers_in_step() -> None:
    """For a command, under `locks.upkeep`. A new file would be mixed with a server's old log."""
    if connection.vendor != "sqlite" or not sqlite.is_served():
        return
    connection.close()
    try:
        with sqlite.live().open("rb") as file:
            on_disk = repr((_inodes([path.stat() for path in _paths()]), _marks(file.read(100))))
    except FileNotFoundError:
        on_disk = None
    if on_disk != _record().read_text():
        raise Refused(
            "The database was damaged, deleted or replaced under a server that is still running. "
            "Nothing has changed. Stop the server, then try again."
        )


def _record() -> Path:
    return sqlite.lock_folder() / "served"


def _paths() -> list[Path]:
    return [Path(f"{sqlite.live()}{ending}") for ending in sqlite.ENDINGS]


def _inodes(files: list[os.stat_result]) -> list[int]:
    return [each.st_ino for each in files]


def _stamp(database: sqlite3.Connection) -> None:
    """A file that is copied over this one keeps its inode, but brings another number."""
    database.execute(f"PRAGMA user_version = {secrets.randbits(31)}")
    is_held, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_held:
        raise Refused("Another program is holding the database.")


def _marks(header: bytes) -> bytes:
    """The format, the journal mode (which is another in a backup) and the stamp."""
    return header[:20] + header[60:64]
