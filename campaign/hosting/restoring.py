"""Putting a backup back, whether or not servers are running."""

import secrets
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F

from campaign.hosting import backups, locks
from campaign.hosting.engines import engine
from campaign.models import Campaign, Forecast
from rules.core.errors import Refused

# More changes than any campaign will see.
_LEAP = 2**40


def restore(file: Path) -> Path | None:
    """Under `locks.upkeep`. Returns where the database that it replaces, if any, is kept."""
    if file.suffix == ".hardtack":
        raise Refused("That is one campaign's file. Load it in a browser, from your campaigns.")
    migrations = engine().migrations_in(file)
    if not migrations:
        raise Refused(f"{file} is not a backup of Hardtack.")
    backups.require_known(migrations, "That backup")
    with engine().staged(file, _update) as put_in_place, locks.requests_held_off():
        kept = None if engine().is_empty() else backups.keep_replaced()
        put_in_place()
    return kept


def _update() -> None:
    """Makes a backup fit for a server that is already running, and for its open pages."""
    executor = MigrationExecutor(connection, _check_constraints)
    executor.migrate(executor.loader.graph.leaf_nodes())
    # Nothing is left to apply, but the apps' own work after migrating is still to do.
    call_command("migrate", interactive=False, verbosity=0)
    # Another release may play the same journey differently.
    Forecast.objects.all().delete()
    # Random, because a damaged or lost database cannot say which revisions pages hold.
    leapt = F("revision") + _LEAP + secrets.randbelow(_LEAP)
    Campaign.objects.update(revision=leapt, players_revision=leapt)


def _check_constraints(stage: str, *details: object) -> None:
    """Within one transaction, PostgreSQL will not alter a table whose rows await their checks."""
    if stage == "apply_success" and connection.in_atomic_block:
        connection.check_constraints()
