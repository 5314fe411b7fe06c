"""Serving, from an up-to-date database."""

import ctypes
import platform
import select
import socket
import sys
import webbrowser
from contextlib import suppress
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import reverse
from waitress.server import create_server

from campaign.accounts import actions
from campaign.campaigns.actions import sample
from campaign.forecast.actions import forget_all
from campaign.hosting import daily, locks, upgrades, watching
from campaign.hosting.environment import LOOPBACK
from campaign.hosting.troubles import Unavailable

# Of these packages we use two style sheets and one script. Compressing the rest took two seconds.
_UNUSED = [
    "bootstrap/js/*",
    "bootstrap-grid*",
    "bootstrap-reboot.css*",
    "bootstrap-utilities.css*",
    "*.rtl.*",
    "bootstrap.*",
    "django_htmx/ext/*",
    "htm*x-4*",
]
# Room for the largest campaign file, and for all the files of one import.
_LARGEST_REQUEST = 64_000_000
# A table of six may all be waiting for one picture.
_THREADS = 8
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
# Without poll, as on Windows, one process can watch only 512 sockets.
_CONNECTIONS = 1000 if hasattr(select, "poll") else 500


def run(port: int, *, lan: bool, demo: bool, afresh: bool, open_browser: bool) -> None:
    listener = _listen("0.0.0.0" if lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    _give_memory_back()
    application = _prepare(afresh=afresh)
    watching.begin()
    server = create_server(
        application,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=_LARGEST_REQUEST,
        **_behind_a_proxy(),
    )
    address = settings.PUBLIC_URL or f"http://{LOOPBACK}:{port}"
    print(f"Hardtack is at {address}/")
    if settings.PUBLIC_URL:
        print(f"It listens at http://{LOOPBACK}:{port}/")
    for host in settings.LAN_HOSTS[:1]:
        print(f"On this network: http://{host}:{port}/")
    with locks.upkeep():
        start = _open_demo(address) if demo else _offer_setup(address)
    connection.close()
    print("Press Ctrl+C to stop.", flush=True)
    if not demo:
        Thread(target=daily.keep_backing_up, daemon=True).start()
    if open_browser:
        Thread(target=webbrowser.open, args=[start], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
    # The last chance to rescue a database that was deleted since the latest request.
    with suppress(Unavailable):
        watching.check()


def _prepare(*, afresh: bool) -> WSGIHandler:
    """The application reads the static files, so it too is made before another start's turn."""
    with watching.safe_upkeep():
        if not afresh:
            upgrades.require_no_lost_database()
        if backup := upgrades.upgrade():
            print(f"The database is upgraded. It is kept as it was in {backup}")
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
        forget_all()
        return get_wsgi_application()


def _give_memory_back() -> None:
    """Left to itself, glibc lets each thread keep as much as the largest picture that it held."""
    if platform.libc_ver()[0] == "glibc":
        glibc = ctypes.CDLL(None)
        glibc.mallopt(_M_MMAP_THRESHOLD, 64 * 1024)
        glibc.mallopt(_M_ARENA_MAX, 1)


def _behind_a_proxy() -> dict[str, Any]:
    """Only the proxy is believed about a visitor's address, and only for its own last hop."""
    if not settings.PROXY:
        return {}
    return {
        "trusted_proxy": settings.PROXY,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
        # A proxy that does not say would otherwise be redirected to itself for ever.
        "url_scheme": "https" if settings.SECURE_SSL_REDIRECT else "http",
    }


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError:
        sys.exit(f"Port {port} is in use or not allowed. Choose another with --port.")


def _offer_setup(address: str) -> str:
    secret = actions.offer_setup()
    if secret is None:
        return address
    link = address + reverse("set_up", args=[secret])
    print(f"Make the first account with this one-time link: {link}")
    return link


def _open_demo(address: str) -> str:
    gm, secret = actions.make_demo_gm()
    campaign = sample.start_sample(gm)
    link = address + reverse("enter", args=[secret])
    print(f"GM: {link}")
    for seat in sample.seat_everyone(campaign):
        print(f"Player: {address}{seat.link}")
    return link
