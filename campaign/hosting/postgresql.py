"""Copying a PostgreSQL database with its own programs."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import Error as DatabaseError
from django.db import OperationalError, connection, transaction

from campaign.hosting.lock_files import Release
from rules.core.errors import Refused

SUFFIX = ".pgdump"
_ADVISORY_LOCKS = {"upkeep": 0x48415244, "door": 0x48415245, "requests": 0x48415246}
_LOCK_NOT_AVAILABLE = "55P03"
_TRIES_FOR_THE_TABLES = 100


def is_empty() -> bool:
    return "django_migrations" not in connection.introspection.table_names()


def try_lock(name: str, *, shared: bool = False) -> Release | None:
    """On the connection that does the work, so that neither can outlive the other."""
    lock = f"{'_shared' if shared else ''}({_ADVISORY_LOCKS[name]})"

    def release() -> None:
        try:
            with connection.cursor() as cursor:
                cursor.execute(f"SELECT pg_advisory_unlock{lock}")
        except DatabaseError:
            connection.close()

    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_try_advisory_lock{lock}")
        return release if cursor.fetchone()[0] else None


def dump(file: Path) -> None:
    _run("pg_dump", "--format=custom", f"--file={file}")


keep = dump


def migrations_in(file: Path) -> set[str]:
    table = ("--data-only", "--table=django_migrations", "--file=-")
    rows = _run("pg_restore", *table, str(file.resolve()), connected=False)
    return set(re.findall(r"^[0-9]+\tcampaign\t(\w+)\t", rows, re.MULTILINE))


@contextmanager
def staged(file: Path, update: Callable[[], None]) -> Iterator[Callable[[], None]]:
    with connection.cursor() as cursor:
        # If this machine drops off the network, its locks go in a minute and not in two hours.
        cursor.execute(
            "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; "
            "SET tcp_keepalives_count = 3"
        )
    with TemporaryDirectory() as folder:
        script = Path(folder) / "restore.sql"
        whole = ("--clean", "--if-exists", "--no-owner", "--no-privileges")
        _run("pg_restore", *whole, f"--file={script}", str(file.resolve()), connected=False)
        yield partial(_load, script, update)


def _load(script: Path, update: Callable[[], None]) -> None:
    """Not through psql, which would commit before the update, and even after we were killed."""
    try:
        with transaction.atomic():
            _drop_our_tables()
            with script.open("rb") as lines, connection.wrap_database_errors:
                _execute(lines)
            update()
    except DatabaseError as error:
        raise Refused(f"The backup was not put back: {' '.join(str(error).split())}") from None


def _drop_our_tables() -> None:
    """The backup may be older than some of them."""
    known = {*connection.introspection.django_table_names(), "django_migrations"}
    present = connection.introspection.table_names()
    ours = [name for name in present if name in known or name.startswith("campaign_")]
    tables = ", ".join(map(connection.ops.quote_name, ours))
    for tries_left in reversed(range(_TRIES_FOR_THE_TABLES if ours else 0)):
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                # A poll may hold one table and want another. Give way before that is a deadlock.
                cursor.execute(f"SET LOCAL lock_timeout = 200; DROP TABLE {tables} CASCADE")
            return
        except OperationalError as error:
            if not tries_left or getattr(error.__cause__, "sqlstate", "") != _LOCK_NOT_AVAILABLE:
                raise


def _execute(lines: Iterator[bytes]) -> None:
    """The script is SQL, but for each table's rows and psql's own backslash commands."""
    statements: list[bytes] = []
    with connection.connection.cursor() as cursor:
        for line in lines:
            if line.startswith(b"COPY "):
                cursor.execute(b"".join(statements))
                statements.clear()
                with cursor.copy(line) as copy:
                    while (row := next(lines)).rstrip(b"\r\n") != b"\\.":
                        copy.write(row)
            elif not line.startswith(b"\\"):
                statements.append(line)
        cursor.execute(b"".join([*statements, b"RESET search_path; RESET client_encoding"]))


def _run(program: str, *options: str, connected: bool = True) -> str:
    """The password goes in the environment, where other users of the machine cannot see it."""
    (_, *login), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, [*options, "--no-password"]
    )
    try:
        done = subprocess.run(
            [program, *(login if connected else options)],
            env=os.environ | (secrets or {}),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError:
        raise Refused(f"Backups of PostgreSQL need its client, {program}, on the PATH.") from None
    if done.returncode:
        raise Refused(" ".join(done.stderr.split())[-400:])
    return done.stdout
