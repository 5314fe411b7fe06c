"""Keeping the database in step with this release."""

from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.hosting import backups, locks, postgresql, sqlite
from campaign.hosting.engines import engine
from rules.core.errors import Refused


def require_no_lost_database() -> None:
    """Backups with no database mean that one was lost, or that a setting is wrong."""
    has_backups = any(backups.listed(suffix=each.SUFFIX) for each in (sqlite, postgresql))
    if not has_backups or not engine().is_empty():
        return
    if latest := backups.latest():
        remedy = f'To put the latest back: hardtack restore "{latest}"'
    else:
        remedy = "None is a whole backup of this kind of database. Is DATABASE_URL as it was?"
    raise Refused(
        f"The database is missing or empty, but there are backups in {backups.folder()}.\n"
        f"{remedy}\n"
        "To start a new, empty server instead: hardtack serve --start-afresh"
    )


def upgrade() -> Path | None:
    """Under `locks.upkeep`. Returns any backup that was made first."""
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    backups.require_known({name for app, name in applied if app == "campaign"}, "The database")
    if loader.disk_migrations.keys() <= applied:
        return None
    with locks.requests_held_off():
        backup = backups.back_up("before-upgrade") if applied else None
        call_command("migrate", interactive=False, verbosity=0)
    return backup
