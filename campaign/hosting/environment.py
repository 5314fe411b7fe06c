"""Reading the settings that users give. A wrong one is named, but never repeated."""

import os
import warnings
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE, POSTGRESQL = "django.db.backends.sqlite3", "django.db.backends.postgresql"
LOOPBACK = "127.0.0.1"


def given(name: str) -> str:
    return os.environ.get(name, "").strip().strip("\"'")


def public_address() -> SplitResult:
    """As a browser would send it, for an origin must match to the letter."""
    typed = given("HARDTACK_URL").lower().rstrip("/")
    try:
        address = urlsplit(typed)
        is_whole = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        is_whole = False
    if typed and (not is_whole or any(address[2:]) or "@" in typed or " " in typed):
        raise ImproperlyConfigured(
            "Set HARDTACK_URL to https:// and a host name, with no path: https://hardtack.example.org"
        )
    usual_port = ":443" if address.scheme == "https" else ":80"
    return address._replace(netloc=address.netloc.removesuffix(usual_port))


def proxy(public: SplitResult) -> str:
    typed = given("HARDTACK_PROXY") or (LOOPBACK if public.scheme == "https" else "")
    try:
        return typed and str(ip_address(typed))
    except ValueError:
        raise ImproperlyConfigured(
            f"Set HARDTACK_PROXY to the proxy's IP address, such as {LOOPBACK}"
        ) from None


def database(folder: Path) -> dict[str, Any]:
    settings: dict[str, Any] = {"ENGINE": SQLITE, "NAME": folder / "hardtack.sqlite3"}
    if url := given("DATABASE_URL"):
        try:
            with warnings.catch_warnings(action="ignore"):
                settings = environ.Env.db_url_config(url)
        except ValueError:
            settings = {}
    engine = settings.get("ENGINE")
    if engine not in (SQLITE, POSTGRESQL) or settings["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured(
            "Set DATABASE_URL like postgres://user:password@host/name, or leave it out for SQLite."
        )
    if engine == POSTGRESQL and not find_spec("psycopg"):
        raise ImproperlyConfigured(
            'PostgreSQL needs its driver. Install Hardtack with: pip install ".[postgres]"'
        )
    if engine == SQLITE:
        settings["OPTIONS"] = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    else:
        settings["OPTIONS"] = {"connect_timeout": 10} | settings.get("OPTIONS", {})
    return settings | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
