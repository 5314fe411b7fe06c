"""Runs the `hardtack` command as a user would."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

HARDTACK = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]
_THROUGH_WSGI = """
from waitress import create_server
from campaign.wsgi import application
server = create_server(application, host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}/ Ctrl+C", flush=True)
server.run()
"""
WSGI = [sys.executable, "-c", _THROUGH_WSGI]


@dataclass
class Server:
    process: subprocess.Popen
    printed: str
    console: IO[str]

    @property
    def pid(self):
        return self.process.pid

    @property
    def address(self):
        return re.search(r"http://127.0.0.1:[0-9]+/", self.printed)[0]

    @property
    def link(self):
        """The link that makes the first account, or signs in the demo's GM."""
        return re.search(r"(?:link|GM): (\S+)", self.printed)[1]

    @property
    def log(self):
        return Path(self.console.name).read_text()


def environment(folder, **more):
    ours = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "SECRET_KEY")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return inherited | {"HARDTACK_DATA": str(folder)} | more


def hardtack(folder, *arguments, typed=None, **more):
    """Without a terminal, so that a password is read from `typed`."""
    return subprocess.run(
        [*HARDTACK, *map(str, arguments)],
        env=environment(folder, **more),
        input=typed,
        capture_output=True,
        text=True,
        timeout=120,
        start_new_session=True,
    )


@contextmanager
def serving(command, folder, port=0, program=HARDTACK, flags=(), **more):
    arguments = [*program, command, "--port", str(port), "--no-browser", *flags]
    options = {"env": environment(folder, **more), "cwd": tempfile.gettempdir(), "text": True}
    with (
        tempfile.NamedTemporaryFile("a") as console,
        subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=console, **options) as process,
    ):
        server = Server(process, "", console)
        try:
            while "Ctrl+C" not in server.printed:
                line = process.stdout.readline()
                assert line, f"the server stopped: {server.printed}{server.log}"
                server.printed += line
            yield server
        finally:
            process.terminate()
            sys.stderr.write(server.log)
