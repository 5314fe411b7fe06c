"""Runs the `hardtack` command as a user would."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.fixed import SEED
from tests.forking import Forked
from tests.hosting.pausing import until

HARDTACK = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]
_THROUGH_WSGI = """
from waitress import create_server
from campaign.wsgi import application
server = create_server(application, host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}/ Ctrl+C", flush=True)
server.run()
"""
WSGI = [sys.executable, "-c", _THROUGH_WSGI]
FORKED = None if hasattr(os, "fork") else HARDTACK


@dataclass
class Server:
    process: subprocess.Popen | Forked
    stdout: Path
    stderr: Path

    @property
    def pid(self):
        return self.process.pid

    @property
    def printed(self):
        return self.stdout.read_text()

    @property
    def log(self):
        return self.stderr.read_text()

    @property
    def address(self):
        return re.search(r"http://127.0.0.1:[0-9]+/", self.printed)[0]

    @property
    def link(self):
        """The link that makes the first account, or signs in the demo's GM."""
        return re.search(r"(?:link|GM): (\S+)", self.printed)[1]


def environment(folder, **more):
    # Without bytecode, every start would compile the product again.
    dropped = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "SECRET_KEY", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if name not in dropped}
    return inherited | {"HARDTACK_DATA": str(folder)} | more


@contextmanager
def _started(program, arguments, settings, typed=""):
    """Without a terminal, so that a password is read from `typed`."""
    arguments = list(map(str, arguments))
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in ("in", "out", "err"))
        stdin.write_text(typed)
        with stdin.open() as keys, stdout.open("a") as out, stderr.open("a") as err:
            if program is None:
                process = Forked(arguments, settings, stdin, stdout, stderr)
            else:
                streams = {"stdin": keys, "stdout": out, "stderr": err}
                process = subprocess.Popen(
                    [*program, *arguments],
                    env=settings,
                    cwd=folder,
                    start_new_session=True,
                    **streams,
                )
        try:
            yield Server(process, stdout, stderr)
        finally:
            process.terminate()
            process.wait(30)


def hardtack(folder, *arguments, typed="", **more):
    with _started(FORKED, arguments, environment(folder, **more), typed) as command:
        status = command.process.wait(120)
        return subprocess.CompletedProcess(arguments, status, command.printed, command.log)


def load_the_dice(folder):
    loading = f"Campaign.objects.update(seed='{SEED}')"
    assert hardtack(folder, "shell", "-c", loading).returncode == 0


@contextmanager
def serving(command, folder, port=0, program=HARDTACK, flags=(), **more):
    arguments = [command, "--port", port, "--no-browser", *flags]
    with _started(program, arguments, environment(folder, **more)) as server:
        until(lambda: "Ctrl+C" in server.printed or server.process.poll() is not None)
        assert "Ctrl+C" in server.printed, f"the server stopped: {server.printed}{server.log}"
        try:
            yield server
        finally:
            sys.stderr.write(server.log)
