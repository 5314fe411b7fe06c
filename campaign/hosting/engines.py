"""What is done differently for each kind of database."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from django.db import connection

from campaign.hosting import postgresql, sqlite
from campaign.hosting.lock_files import Release


class Engine(Protocol):
    SUFFIX: str

    def is_empty(self) -> bool: ...
    def try_lock(self, name: str, *, shared: bool = False) -> Release | None: ...
    def dump(self, file: Path) -> None: ...
    def keep(self, file: Path) -> None: ...
    def migrations_in(self, file: Path) -> set[str]: ...

    def staged(
        self, file: Path, update: Callable[[], None]
    ) -> AbstractContextManager[Callable[[], None]]:
        """Gives a function that puts the backup in place as `update` leaves it, all or nothing."""


def engine() -> Engine:
    return sqlite if connection.vendor == "sqlite" else postgresql
