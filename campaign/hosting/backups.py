"""Backups of the whole server."""

import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Protocol

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.hosting import postgresql, sqlite
from campaign.models import Campaign
from rules.errors import Refused

# How many of each kind `serve` keeps. It never removes one that someone asked for.
KEPT = {"daily": 14, "before-upgrade": 5}
_HOUR = 60 * 60


class Engine(Protocol):
    SUFFIX: str

    def dump(self, file: Path) -> None: ...
    def keep(self, file: Path) -> None: ...
    def load(self, file: Path) -> None: ...
    def migrations_in(self, file: Path) -> set[str]: ...


def _engine() -> Engine:
    return sqlite if connection.vendor == "sqlite" else postgresql


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def listed(kind: str = "*") -> list[Path]:
    """The oldest first."""
    return sorted(folder().glob(f"hardtack-*Z-{kind}{_engine().SUFFIX}"))


def back_up(kind: str = "by-hand", to: Path | None = None) -> Path:
    file = to if to and not to.is_dir() else _new_name(kind, to)
    if file.exists():
        raise Refused(f"{file} is there already. Choose another name.")
    if not file.parent.is_dir():
        raise Refused(f"There is no folder {file.parent}.")
    _write(file, _engine().dump)
    for old in listed(kind)[: -KEPT[kind]] if kind in KEPT else ():
        old.unlink(missing_ok=True)
    return file


def require_a_database() -> None:
    if not MigrationLoader(connection).applied_migrations:
        raise Refused(
            f"There is no database yet. Is {settings.DATA_FOLDER} the right HARDTACK_DATA?"
        )


def restore(file: Path) -> Path:
    """Returns where the database that it replaces is kept."""
    if file.suffix == ".hardtack":
        raise Refused("That is one campaign's file. Load it in a browser, from your campaigns.")
    migrations = _engine().migrations_in(file)
    if not migrations:
        raise Refused(f"{file} is not a backup of Hardtack.")
    require_known(migrations, "That backup")
    kept = _new_name("replaced")
    _write(kept, _engine().keep)
    _engine().load(file)
    call_command("migrate", interactive=False, verbosity=0)
    return kept


def back_up_if_due() -> None:
    latest = max((each.stat().st_mtime for each in listed("daily")), default=0)
    if abs(time.time() - latest) >= 24 * _HOUR and Campaign.objects.exists():
        back_up("daily")
        call_command("clearsessions")


def keep_backing_up() -> None:
    """For a thread of the server. A failure is reported, and tried again in an hour."""
    while True:
        try:
            back_up_if_due()
        except Exception as error:
            logging.getLogger(__name__).error("The daily backup failed: %s", error)
        connection.close()
        time.sleep(_HOUR)


def _new_name(kind: str, within: Path | None = None) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    moment = datetime.now(UTC).strftime("%Y-%m-%d-%H%M%S.%f")[:-3]
    return (within or folder()) / f"hardtack-{moment}Z-{kind}{_engine().SUFFIX}"


def _write(file: Path, write: Callable[[Path], None]) -> None:
    """A backup has its name only once it is whole."""
    part = file.with_name(f"{file.name}.part")
    for stale in folder().glob("*.part"):
        if time.time() - stale.stat().st_mtime > _HOUR:
            stale.unlink()
    try:
        part.touch(mode=0o600)
        write(part)
        part.replace(file)
    finally:
        part.unlink(missing_ok=True)


def require_known(migrations: set[str], what: str) -> None:
    known = {name for app, name in MigrationLoader(None).disk_migrations if app == "campaign"}
    if migrations - known:
        raise Refused(f"{what} is from a newer release of Hardtack. Upgrade Hardtack to use it.")
