"""Runs `hardtack` in a process that is forked from one which has imported the libraries already.

That saves two thirds of a start. Each process still reads its own settings and sets Django up.
It ends without Python's own tidying up, so the tests in `test_cli.py` serve from a fresh one.
"""

import gc
import multiprocessing
import os
import sys
import tempfile

# None of these may read a setting as it is imported.
_PRELOADED = """
    tests.forking campaign.cli campaign.words rules.caving.advice rules.day.outlook
    rules.day.forecast.tally django.contrib.admin django.contrib.staticfiles.storage
    django.core.management.commands.migrate django.db.backends.sqlite3.base
    django.db.backends.postgresql.base django.template.defaulttags django.test django.views.generic
    PIL.Image PIL.ImageDraw bs4 crispy_forms.helper environ lucide segno waitress whitenoise.storage
"""


def _main(arguments, environment, stdin, stdout, stderr):
    from campaign import cli

    gc.freeze()
    gc.set_threshold(50_000)
    sys.dont_write_bytecode = False
    os.setsid()
    os.chdir(tempfile.gettempdir())
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    sys.stdin = open(stdin)  # noqa: PTH123, SIM115 (it is open for the life of the process)
    for file, stream in ((stdout, sys.stdout), (stderr, sys.stderr)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), stream.fileno())
    sys.argv = ["hardtack", *arguments]
    cli.main()
    # Or it would wait for the forecasts' worker, which waits for it.
    for worker in multiprocessing.active_children():
        worker.terminate()


class Forked:
    """As much of `subprocess.Popen` as the tests use. The streams are paths."""

    def __init__(self, arguments, environment, stdin, stdout, stderr):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED.split())
        process = context.Process(
            target=_main, args=(arguments, environment, stdin, stdout, stderr)
        )
        process.start()
        self._process, self.pid = process, process.pid
        self.terminate, self.kill = process.terminate, process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "it did not end"
        return self.poll()
