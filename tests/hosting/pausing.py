"""Runs `hardtack`, stopping each time that a function returns until the test lets it go on."""

import os
import sys
import time
from importlib import import_module
from pathlib import Path


def until(is_so):
    deadline = time.monotonic() + 100
    while not is_so():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class Pause:
    def __init__(self, folder, function):
        self.flag = folder / function
        self.program = [sys.executable, __file__, str(self.flag)]

    def wait(self):
        until(self.flag.exists)

    def resume(self):
        self.flag.unlink()


def main(flag):
    import django

    from campaign import cli

    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
    django.setup()
    module, name = flag.name.rsplit(".", 1)
    function = getattr(import_module(module), name)

    def pausing(*args, **kwargs):
        result = function(*args, **kwargs)
        flag.touch()
        until(lambda: not flag.exists())
        return result

    setattr(import_module(module), name, pausing)
    cli.main()


if __name__ == "__main__":
    main(Path(sys.argv.pop(1)))
