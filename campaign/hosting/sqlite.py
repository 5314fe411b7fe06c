"""Copying a SQLite database through its own backup interface, which is safe while it is in use."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from django.db import connection

from campaign.hosting import lock_files
from rules.core.errors import Refused

SUFFIX = ".sqlite3"
# The database, its log of the latest writes, and the log's index.
ENDINGS = ("", "-wal", "-shm")


def named() -> Path:
    """As the settings have it, which may be a link."""
    return Path(connection.settings_dict["NAME"]).absolute()


def live() -> Path:
    return named().resolve()


def opened(file: Path, mode: str) -> sqlite3.Connection:
    address = f"{file.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(address, uri=True, timeout=20, check_same_thread=False)


def is_empty() -> bool:
    """Connecting would make the file, and throw away a log that is left without one."""
    if not live().exists() or not live().stat().st_size:
        return True
    try:
        with closing(opened(live(), "rw")) as database:
            return not database.execute("SELECT 1 FROM sqlite_master").fetchall()
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise
        return False


def lock_folder() -> Path:
    return Path(f"{live()}.locks")


def try_lock(name: str, *, shared: bool = False) -> lock_files.Release | None:
    folder = lock_folder()
    folder.mkdir(exist_ok=True)
    return lock_files.try_lock(folder / name, shared=shared)


def is_served() -> bool:
    if release := try_lock("serving"):
        release()
    return release is None


def dump(file: Path) -> None:
    with closing(opened(live(), "rw")) as database:
        dump_from(database, file)


def dump_from(database: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as copy:
        _copy(database, copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        _require_whole(copy)


def migrations_in(file: Path) -> set[str]:
    try:
        with closing(opened(file, "ro")) as backup:
            _require_whole(backup)
            _require_whole_pages(backup, file)
            rows = backup.execute("SELECT name FROM django_migrations WHERE app = 'campaign'")
            return {name for (name,) in rows}
    except sqlite3.DatabaseError:
        raise Refused(f"{file} is damaged, or is not a backup of a SQLite Hardtack.") from None


def keep(file: Path) -> None:
    """A database too damaged to be copied is moved, so that nothing of it is lost."""
    try:
        dump(file)
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise
        if is_served():
            raise Refused(
                "The database is damaged, and a server is using it. Nothing has changed. "
                "Stop the server, then restore again."
            ) from None
        for ending in ENDINGS:
            if (part := Path(f"{live()}{ending}")).exists():
                part.replace(f"{file.with_suffix('')}{ending}" if ending else file)


@contextmanager
def staged(file: Path, update: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """It is updated in a copy, while servers go on with the live database."""
    draft = Path(f"{live()}.restoring")
    _remove(draft)
    try:
        draft.touch(mode=0o600)
        with closing(opened(file, "ro")) as backup, closing(opened(draft, "rw")) as copy:
            _copy(backup, copy)
        with _django_using(draft):
            update()
        yield partial(_load, draft)
    finally:
        _remove(draft)


def _load(file: Path) -> None:
    with closing(opened(file, "rw")) as draft, closing(opened(live(), "rwc")) as database:
        # A running server knows its own database by this number.
        (stamp,) = database.execute("PRAGMA user_version").fetchone()
        draft.execute(f"PRAGMA user_version = {stamp}")
        _copy(draft, database)


@contextmanager
def _django_using(file: Path) -> Iterator[None]:
    name = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = file
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = name


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_held(status: int, remaining: int, total: int) -> None:
        """Python would try again for ever, with every request held off."""
        if status == sqlite3.SQLITE_BUSY:
            raise Refused("Another program is holding the database. Nothing has changed.")

    source.backup(target, progress=give_up_if_held)


def _remove(database: Path) -> None:
    for ending in (*ENDINGS, "-journal"):
        Path(f"{database}{ending}").unlink(missing_ok=True)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return not isinstance(error, sqlite3.OperationalError)


def _require_whole(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")


def _require_whole_pages(database: sqlite3.Connection, file: Path) -> None:
    """SQLite fills a last page that is cut short with zeros, which its own check may pass."""
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    if file.stat().st_size % page_size:
        raise sqlite3.DatabaseError("the database is cut short")
