"""The `hardtack` command. Its flags decide settings, so they are read before Django starts.

The forecasts' worker process imports this module too, so each command imports what it needs.
"""

import argparse
import json
import os
import signal
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign import data_folder
from rules.errors import Refused


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
    parser, commands = _parser()
    if len(sys.argv) > 1 and sys.argv[1] not in (*commands, "-h", "--help"):
        from django.core.management import execute_from_command_line

        data_folder.prepare()
        execute_from_command_line()
        return
    options = parser.parse_args()
    if options.command == "inspect":
        _inspect(options.file)
        return
    # Leave by an exception, so that the server closes and a demo's folder is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.lan:
        os.environ["_HARDTACK_LAN_HOSTS"] = ",".join(_lan_hosts())
    if options.command == "serve":
        _serve(options)
        return
    with TemporaryDirectory(prefix="hardtack-demo-", ignore_cleanup_errors=True) as folder:
        # Cookies ignore ports, so a demo would sign its visitor out of their real server.
        os.environ.update(HARDTACK_DATA=folder, _HARDTACK_COOKIE_PREFIX="hardtack_demo")
        for setting in ("DATABASE_URL", "HARDTACK_URL", "SECRET_KEY"):
            os.environ.pop(setting, None)
        _serve(options)


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(prog="hardtack", description="Track a party's expedition.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in (
        ("serve", "run the server"),
        ("demo", "try the sample expedition; nothing is kept"),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("--port", type=_port, default=8000, help="default: 8000")
        command.add_argument("--lan", action="store_true", help="let this network's devices in")
        command.add_argument("--no-browser", action="store_true", help="do not open a browser")
    purpose = "print what an import would take from a file"
    commands.add_parser("inspect", help=purpose, description=purpose).add_argument(
        "file", type=Path
    )
    return parser, list(commands.choices)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _inspect(path: Path) -> None:
    from campaign.files.inspection import inspect

    try:
        print(json.dumps(inspect(path), indent=1))
    except Refused as refusal:
        sys.exit(f"{path.name}: {refusal}")


def _lan_hosts() -> list[str]:
    import ifaddr

    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    local = ("127.", "169.254.")
    reachable = [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(local)]
    name = socket.gethostname()
    return [*reachable, name, f"{name}.local"]


def _serve(options: argparse.Namespace) -> None:
    try:
        data_folder.prepare()
    except OSError as error:
        sys.exit(f"Cannot use {error.filename}: {error.strerror}. Set HARDTACK_DATA to a folder.")
    import django

    django.setup()
    from campaign import server  # It imports models, which need Django set up.

    server.run(
        options.port,
        lan=options.lan,
        demo=options.command == "demo",
        open_browser=not options.no_browser,
    )
