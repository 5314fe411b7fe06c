"""Bringing the database up to date, and serving."""

import socket
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress.server import create_server

from campaign.actions import accounts, forecasts, sample

LOOPBACK = "127.0.0.1"


def run(port: int, *, lan: bool, demo: bool, open_browser: bool) -> None:
    listener = _listen("0.0.0.0" if lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    call_command("migrate", interactive=False, verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
    forecasts.forget_all()
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=6,
        connection_limit=1000,
        asyncore_use_poll=True,
    )
    address = settings.PUBLIC_URL or f"http://{LOOPBACK}:{port}"
    print(f"Hardtack is at {address}/")
    for host in settings.LAN_HOSTS[:1]:
        print(f"On this network: http://{host}:{port}/")
    start = _open_demo(address) if demo else _offer_setup(address)
    print("Press Ctrl+C to stop.", flush=True)
    if open_browser:
        Thread(target=webbrowser.open, args=[start], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError:
        sys.exit(f"Port {port} is in use or not allowed. Choose another with --port.")


def _offer_setup(address: str) -> str:
    secret = accounts.offer_setup()
    if secret is None:
        return address
    link = address + reverse("set_up", args=[secret])
    print(f"Make the first account with this one-time link: {link}")
    return link


def _open_demo(address: str) -> str:
    gm, secret = accounts.make_demo_gm()
    campaign = sample.start_sample(gm)
    link = address + reverse("enter", args=[secret])
    print(f"GM: {link}")
    for seat in sample.seat_everyone(campaign):
        print(f"Player: {address}{seat.link}")
    return link
