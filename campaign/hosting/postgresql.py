"""Copying a PostgreSQL database with its own programs."""

import os
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connection

from rules.errors import Refused

SUFFIX = ".pgdump"


def dump(file: Path) -> None:
    _run("pg_dump", "--format=custom", f"--file={file}")


keep = dump


def migrations_in(file: Path) -> set[str]:
    table = ("--data-only", "--table=django_migrations", "--file=-")
    rows = _run("pg_restore", *table, str(file.resolve()), connected=False)
    return set(re.findall(r"^[0-9]+\tcampaign\t(\w+)\t", rows, re.MULTILINE))


def load(file: Path) -> None:
    """In one transaction. Our tables go first, as the backup may be older than some of them."""
    ours = connection.introspection.django_table_names(only_existing=True)
    tables = ", ".join(map(connection.ops.quote_name, [*ours, "django_migrations"]))
    connection.close()
    with TemporaryDirectory() as folder:
        script = f"--file={Path(folder) / 'restore.sql'}"
        whole = ("--clean", "--if-exists", "--no-owner", "--no-privileges")
        _run("pg_restore", *whole, script, str(file.resolve()), connected=False)
        strict = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
        _run("psql", *strict, f"--command=DROP TABLE IF EXISTS {tables} CASCADE", script)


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
