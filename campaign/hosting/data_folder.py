"""The folder with the database, its backups, the secret key and the collected static files."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

from campaign.hosting.lock_files import try_lock, wait_until_free

KEY_FILE = "secret-key"


def location() -> Path:
    chosen = os.environ.get("HARDTACK_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("hardtack", False)


def prepare() -> None:
    folder = location()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / "static").mkdir(exist_ok=True)
    if not secret_key():
        _make_secret_key(folder / KEY_FILE)


def secret_key() -> str:
    """Empty until the folder has been prepared."""
    file = location() / KEY_FILE
    return file.read_text().strip() if file.exists() else ""


def _make_secret_key(file: Path) -> None:
    """Of two first starts one makes the key, and neither can read half of it."""
    release = wait_until_free(lambda: try_lock(file.with_suffix(".lock")))
    try:
        if not secret_key():
            part = file.with_suffix(".part")
            part.touch(mode=0o600)
            part.write_text(secrets.token_urlsafe(50))
            part.replace(file)
    finally:
        release()
