"""The `hardtack` command. Its flags decide settings, so they are read before Django starts.

The forecasts' worker processes import this module too, so each command imports what it needs.
"""

import argparse
import json
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign.hosting import data_folder
from rules.core.errors import Refused

_SETTINGS_OF_A_REAL_SERVER = ("DATABASE_URL", "HARDTACK_URL", "HARDTACK_PROXY", "SECRET_KEY")
_GAMES = {"5e": "fifth", "old-school": "old_school"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
    parser, commands = _parser()
    if len(sys.argv) > 1 and sys.argv[1] not in (*commands, "-h", "--help", "--version"):
        from django.core.management import execute_from_command_line

        with _django():
            execute_from_command_line()
    else:
        options = parser.parse_args()
        options.run(options)


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(
        prog="hardtack",
        description="Track a party's expedition.",
        epilog="To reset a forgotten password: hardtack changepassword NAME",
    )
    parser.add_argument("--version", action="version", version=f"Hardtack {version('hardtack')}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, run, purpose in (
        ("serve", _serve, "run the server"),
        ("demo", _demo, "try the sample expedition; nothing is kept"),
        ("backup", _back_up, "copy the whole database, even while the server runs"),
        ("restore", _restore, "put a backup back, keeping what it replaces"),
        ("inspect", _inspect, "print what an import would take from a file"),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(run=run)
        if run in (_serve, _demo):
            command.add_argument("--port", type=_port, default=8000, help="default: 8000")
            command.add_argument("--lan", action="store_true", help="let this network's devices in")
            command.add_argument("--no-browser", action="store_true", help="do not open a browser")
        else:
            command.add_argument("file", type=_path, nargs=None if run is _inspect else "?")
    commands.choices["serve"].add_argument(
        "--start-afresh", action="store_true", help="make a new database though there are backups"
    )
    commands.choices["inspect"].add_argument(
        "--game", choices=_GAMES, help="read it for a campaign of this game, whatever it is for"
    )
    return parser, list(commands.choices)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _path(text: str) -> Path:
    if text.endswith(("/", os.sep)) and not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {text}")
    return Path(text)


@contextmanager
def _django() -> Iterator[None]:
    """Set Django up. Whatever is the user's to put right ends the command with one line."""
    import django
    from django.core.exceptions import ImproperlyConfigured

    from campaign.hosting.troubles import trouble_behind

    try:
        data_folder.prepare()
    except OSError as error:
        sys.exit(f"Cannot use {error.filename}: {error.strerror}. Set HARDTACK_DATA to a folder.")
    try:
        django.setup()
        yield
    except (Refused, ImproperlyConfigured) as refusal:
        sys.exit(str(refusal))
    except EOFError:
        sys.exit("Nothing was typed, so nothing has changed.")
    except Exception as error:
        if trouble := trouble_behind(error):
            where = "DATABASE_URL" if os.environ.get("DATABASE_URL") else data_folder.location()
            sys.exit(f"{trouble} Check {where} ({' '.join(str(error).split())}).")
        if isinstance(error, OSError) and error.filename:
            sys.exit(f"Cannot use {error.filename}: {error.strerror}.")
        raise


def _serve(options: argparse.Namespace) -> None:
    # Leave by an exception, so that the server closes and a demo's folder is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.lan:
        os.environ["_HARDTACK_LAN_HOSTS"] = ",".join(_lan_hosts())
    with _django():
        from campaign import server

        demo = options.command == "demo"
        server.run(
            options.port,
            lan=options.lan,
            demo=demo,
            afresh=demo or options.start_afresh,
            open_browser=not options.no_browser,
        )


def _demo(options: argparse.Namespace) -> None:
    with TemporaryDirectory(prefix="hardtack-demo-", ignore_cleanup_errors=True) as folder:
        # Cookies ignore ports, so a demo would sign its visitor out of their real server.
        os.environ.update(HARDTACK_DATA=folder, _HARDTACK_COOKIE_PREFIX="hardtack_demo")
        for setting in _SETTINGS_OF_A_REAL_SERVER:
            os.environ.pop(setting, None)
        _serve(options)


def _back_up(options: argparse.Namespace) -> None:
    with _django():
        from campaign.hosting import backups, watching

        with watching.safe_upkeep():
            backups.require_a_database()
            print(backups.back_up(to=options.file))


def _restore(options: argparse.Namespace) -> None:
    with _django():
        from campaign.hosting import backups, restoring, watching

        if options.file is None:
            found = "\n".join(map(str, backups.listed())) or f"None is in {backups.folder()}."
            raise Refused(f"Name the backup to put back: hardtack restore FILE\n{found}")
        file = options.file if options.file.exists() else backups.folder() / options.file
        if not file.is_file():
            raise Refused(f"{options.file} is not a file. To list backups: hardtack restore")
        with watching.safe_upkeep():
            kept = restoring.restore(file)
        print(f"Restored. The database as it was is kept in {kept}" if kept else "Restored.")
        print("Accounts, passwords, sign-ins and players' links are now those of the backup too.")
        print("A server that was started before you last upgraded Hardtack must be restarted.")


def _inspect(options: argparse.Namespace) -> None:
    from campaign.transfer.files.inspection import inspect
    from rules.systems.games import SYSTEMS_BY_KEY

    game = SYSTEMS_BY_KEY[_GAMES[options.game]] if options.game else None
    try:
        print(json.dumps(inspect(options.file, game), indent=1))
    except Refused as refusal:
        sys.exit(f"{options.file.name}: {refusal}")


def _lan_hosts() -> list[str]:
    import ifaddr

    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    local = ("127.", "169.254.")
    reachable = [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(local)]
    name = socket.gethostname()
    return [*reachable, name, f"{name}.local"]
