"""Keeping the database in step with this release."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.hosting.backups import back_up, require_known

_UPGRADE_LOCK = 0x48415244


def upgrade() -> Path | None:
    """Bring the database up to this release. Returns any backup that was made first."""
    with _alone():
        loader = MigrationLoader(connection)
        applied = set(loader.applied_migrations)
        require_known({name for app, name in applied if app == "campaign"}, "The database")
        is_behind = bool(loader.disk_migrations.keys() - applied)
        backup = back_up("before-upgrade") if applied and is_behind else None
        if is_behind:
            call_command("migrate", interactive=False, verbosity=0)
    return backup


@contextmanager
def _alone() -> Iterator[None]:
    """Several servers may start on one PostgreSQL at once. Closing lets go of the lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_UPGRADE_LOCK])
    try:
        yield
    finally:
        connection.close()
