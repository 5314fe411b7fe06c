"""Backups of the whole server."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

from django.conf import settings
from django.db.migrations.loader import MigrationLoader

from campaign.hosting.engines import engine
from rules.core.errors import Refused

# How many of each kind `serve` keeps. It never removes one that someone asked for.
KEPT = {"daily": 14, "before-upgrade": 5}
_HOUR = 60 * 60
_NAME = re.compile(r"hardtack-(\d{4}-\d\d-\d\d-\d{6}\.\d{3}Z)-[\w-]+\.\w+")


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def listed(kind: str = "*", suffix: str = "") -> list[Path]:
    """The oldest first."""
    found = folder().glob(f"hardtack-*Z-{kind}{suffix or engine().SUFFIX}")
    return sorted(each for each in found if _NAME.fullmatch(each.name))


def made_at(backup: Path) -> datetime:
    """From its name, which unlike its modification time survives a copy of the folder."""
    return datetime.strptime(_NAME.sub(r"\1", backup.name), "%Y-%m-%d-%H%M%S.%f%z")


def latest() -> Path | None:
    """The latest that is whole. Last resorts are one that is dated in the future, and one that a
    restore replaced, which someone chose to be rid of."""
    now, replaced = datetime.now(UTC), listed("replaced")

    def merit(backup: Path) -> tuple[bool, Path]:
        return made_at(backup) <= now and backup not in replaced, backup

    for backup in sorted(listed(), key=merit, reverse=True):
        with suppress(Refused):
            if engine().migrations_in(backup):
                return backup
    return None


def back_up(kind: str = "by-hand", to: Path | None = None) -> Path:
    file = to if to and not to.is_dir() else _new_name(kind, to)
    if file.exists():
        raise Refused(f"{file} is there already. Choose another name.")
    if not file.parent.is_dir():
        raise Refused(f"There is no folder {file.parent}.")
    _write(file, engine().dump)
    if kind in KEPT:
        _remove_old(kind, file)
    return file


def keep_replaced() -> Path:
    file = _new_name("replaced")
    _write(file, engine().keep)
    return file


def rescue(write: Callable[[Path], None]) -> Path:
    """A data folder that is gone is not made again, which would be in the way of moving it back."""
    has_folder = folder().parent.is_dir()
    file = _new_name("rescued", None if has_folder else Path(mkdtemp(prefix="hardtack-rescued-")))
    _write(file, write)
    return file


def require_a_database() -> None:
    if engine().is_empty():
        raise Refused(
            f"There is no database yet. Is {settings.DATA_FOLDER} the right HARDTACK_DATA?"
        )


def require_known(migrations: set[str], what: str) -> None:
    known = {name for app, name in MigrationLoader(None).disk_migrations if app == "campaign"}
    if migrations - known:
        raise Refused(f"{what} is from a newer release of Hardtack. Upgrade Hardtack to use it.")


def _remove_old(kind: str, newest: Path) -> None:
    """Those dated after the newest mean that the clock is wrong now, or was then.

    Either way they are real backups, so they stay until there is a full set without them.
    """
    backups = listed(kind)
    earlier = [each for each in backups if each <= newest]
    if len(earlier) > KEPT[kind]:
        for old in set(backups) - set(earlier[-KEPT[kind] :]):
            old.unlink(missing_ok=True)


def _new_name(kind: str, within: Path | None = None) -> Path:
    if within is None:
        folder().mkdir(mode=0o700, exist_ok=True)
    moment = datetime.now(UTC).strftime("%Y-%m-%d-%H%M%S.%f")[:-3]
    return (within or folder()) / f"hardtack-{moment}Z-{kind}{engine().SUFFIX}"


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
