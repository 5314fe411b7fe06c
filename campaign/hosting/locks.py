"""How servers and commands on one database keep out of each other's way."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from campaign.hosting.engines import engine
from campaign.hosting.lock_files import Release, wait_for, wait_until_free
from campaign.hosting.troubles import Unavailable
from rules.core.errors import Refused

_SECONDS_FOR_REQUESTS_TO_END = 60


@contextmanager
def upkeep() -> Iterator[None]:
    """One start, backup or restore at a time."""
    attempt = partial(engine().try_lock, "upkeep")
    if (release := wait_for(attempt, 10)) is None:
        print("Waiting for another start, backup or restore to end.", file=sys.stderr)
        release = wait_until_free(attempt)
    try:
        yield
    finally:
        release()


@contextmanager
def admitted(seconds: float) -> Iterator[None]:
    """For the whole of a request, so that it is authorized and saved in the same database."""
    if (release := wait_for(_try_to_enter, seconds)) is None:
        raise Unavailable(
            "The database is being restored or upgraded. Try again in a moment.",
            "Look over the page first: a restore puts the game back to an earlier point.",
        )
    try:
        yield
    finally:
        release()


@contextmanager
def requests_held_off() -> Iterator[None]:
    """Shuts the door on new requests, and waits for those that are inside to end."""
    with _exclusive("door"), _exclusive("requests"):
        yield


def _try_to_enter() -> Release | None:
    # Without the door, a busy server's requests would overlap and never leave a restore its turn.
    if (pass_through := engine().try_lock("door", shared=True)) is None:
        return None
    pass_through()
    return engine().try_lock("requests", shared=True)


@contextmanager
def _exclusive(name: str) -> Iterator[None]:
    release = wait_for(partial(engine().try_lock, name), _SECONDS_FOR_REQUESTS_TO_END)
    if release is None:
        raise Refused("A request is still running. Nothing has changed. Stop the server first.")
    try:
        yield
    finally:
        release()
