"""Runs the `hardtack` command as a user would."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HARDTACK = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


@dataclass
class Server:
    pid: int
    printed: str

    @property
    def address(self):
        return re.search(r"http://\S+", self.printed)[0]

    @property
    def link(self):
        """The link that makes the first account, or signs in the demo's GM."""
        return re.search(r"(?:link|GM): (\S+)", self.printed)[1]


def environment(folder, **more):
    ours = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "SECRET_KEY")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return inherited | {"HARDTACK_DATA": str(folder)} | more


@contextmanager
def serving(command, folder, **more):
    arguments = [*HARDTACK, command, "--port", "0", "--no-browser"]
    env = environment(folder, **more)
    with subprocess.Popen(arguments, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                line = process.stdout.readline()
                assert line, f"the server stopped after printing {printed!r}"
                printed += line
            yield Server(process.pid, printed)
        finally:
            process.terminate()
