"""Telling the SQLite database that a server opened from another in its place."""

import secrets
import sqlite3
from pathlib import Path

import msgspec

from campaign.hosting import sqlite

HEADER_BYTES = 100
# In SQLite's header: the format with the journal mode, which is another in a backup; user_version.
_FORMAT, _STAMP = slice(0, 20), slice(60, 64)


class Identity(msgspec.Struct, frozen=True):
    """A file that is moved into place has another inode, and one copied over it another header.

    There are two `stamps` if a reader kept the new one from reaching the file at once.
    """

    inodes: list[int]
    format: bytes
    stamps: set[int]

    @classmethod
    def of(cls, database: sqlite3.Connection, header: bytes) -> "Identity":
        (stamp,) = database.execute("PRAGMA user_version").fetchone()
        return cls(inodes(paths()), header[_FORMAT], {stamp, int.from_bytes(header[_STAMP])})

    @classmethod
    def of_the_servers(cls) -> "Identity":
        return msgspec.json.decode(_record().read_bytes(), type=cls)

    def record_for_commands(self) -> None:
        _record().write_bytes(msgspec.json.encode(self))

    def has(self, header: bytes) -> bool:
        return header[_FORMAT] == self.format and int.from_bytes(header[_STAMP]) in self.stamps


def stamp(database: sqlite3.Connection) -> None:
    """With a new number, so that no copy from an earlier run can pass for this one."""
    database.execute(f"PRAGMA user_version = {secrets.randbits(31)}")
    checkpoint(database)


def checkpoint(database: sqlite3.Connection) -> None:
    """Move the log's writes into the file, as far as other programs' reading allows."""
    database.execute("PRAGMA busy_timeout = 2000")
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def paths() -> list[Path]:
    """The database by its name in the settings, and the log and index beside the real file."""
    return [sqlite.named(), *(Path(f"{sqlite.live()}{ending}") for ending in sqlite.ENDINGS[1:])]


def inodes(files: list[Path]) -> list[int]:
    """Empty if any is missing."""
    try:
        return [file.stat().st_ino for file in files]
    except OSError:
        return []


def _record() -> Path:
    return sqlite.lock_folder() / "served"
