"""Copying a SQLite database through its own backup interface, which is safe while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

from rules.errors import Refused

SUFFIX = ".sqlite3"


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def dump(file: Path) -> None:
    with (
        closing(sqlite3.connect(_live(), timeout=20)) as live,
        closing(sqlite3.connect(file)) as copy,
    ):
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        _require_whole(copy)


def migrations_in(file: Path) -> set[str]:
    try:
        with closing(_opened(file)) as backup:
            _require_whole(backup)
            rows = backup.execute("SELECT name FROM django_migrations WHERE app = 'campaign'")
            return {name for (name,) in rows}
    except sqlite3.DatabaseError:
        raise Refused(f"{file} is damaged, or is not a backup of a SQLite Hardtack.") from None


def keep(file: Path) -> None:
    """A database too damaged to be copied is moved, so that nothing of it is lost."""
    connection.close()
    try:
        dump(file)
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{_live()}{ending}")).exists():
                part.replace(f"{file.with_suffix('')}{ending}" if ending else file)


def load(file: Path) -> None:
    connection.close()
    with closing(_opened(file)) as backup, closing(sqlite3.connect(_live(), timeout=20)) as live:
        backup.backup(live)


def _opened(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)


def _require_whole(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")
