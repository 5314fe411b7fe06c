"""The folder with the database, its backups, the secret key and the collected static files."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

KEY_FILE = "secret-key"


def location() -> Path:
    chosen = os.environ.get("HARDTACK_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("hardtack", False)


def prepare() -> None:
    folder = location()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / "static").mkdir(exist_ok=True)
    if not secret_key():
        (folder / KEY_FILE).touch(mode=0o600)
        (folder / KEY_FILE).write_text(secrets.token_urlsafe(50))


def secret_key() -> str:
    """Empty until the folder has been prepared."""
    file = location() / KEY_FILE
    return file.read_text().strip() if file.exists() else ""
