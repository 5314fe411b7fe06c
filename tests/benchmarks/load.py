"""Many tables at once on real servers. A player who hears of a change fetches their page."""

import os
import random
import re
import secrets
import subprocess
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPException
from itertools import chain, cycle
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks import campaigns, served
from tests.benchmarks.tabs import Tab
from tests.benchmarks.timing import floor_among_pages, show, show_in_floors, show_tenfold
from tests.server import serving
from tests.visitor import Visitor

GMS, PLAYERS, SECONDS = 10, 300, 30
POLL_EVERY, RESOLVE_EVERY = 2, 10
_WITH_POSTGRESQL = Path(__file__).parents[2] / ".ci/with-postgresql"


class Run:
    def __init__(self, gms, players):
        """Every page is open and up to date before the clock starts."""
        self.times, self.errors = defaultdict(list), Counter()
        self.end = time.monotonic() + SECONDS
        with ThreadPoolExecutor(len(gms) + len(players)) as threads:
            list(chain(threads.map(self.play, gms), threads.map(self.follow, players)))

    def slowest(self, *kinds):
        """The 95th percentile of these kinds of request, or of all."""
        return quantiles(chain(*map(self.times.get, kinds or self.times)), n=20)[-1]

    def polls(self):
        """From a moment of chance. A turn that is missed is dropped, as a browser drops it."""
        due = time.monotonic() + random.uniform(0, POLL_EVERY)
        while due < self.end:
            time.sleep(max(0, due - time.monotonic()))
            yield
            due = max(due + POLL_EVERY, time.monotonic())

    def timed(self, kind, request):
        try:
            self.times[kind].append(request())
        except (AssertionError, HTTPException, OSError) as error:
            self.errors[f"{kind}: {error!r}"] += 1

    def follow(self, player):
        for _ in self.polls():
            self.timed("a poll", player.poll)
            if player.is_stale:
                self.timed("a player's page", player.refresh)

    def play(self, gm):
        turns = RESOLVE_EVERY // POLL_EVERY
        for turn, _ in enumerate(self.polls(), random.randrange(turns)):
            self.timed("a poll", gm.poll)
            if turn % turns == 0:
                self.timed("resolving a day", gm.resolve)


@contextmanager
def on_postgresql():
    """The settings for servers that share a private one, which ends with its standard input."""
    tell = 'echo "$DATABASE_URL"; echo "$PATH"; cat'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([_WITH_POSTGRESQL, "sh", "-c", tell], **pipes) as database:
        url, path = (database.stdout.readline().strip() for _ in range(2))
        assert url, "PostgreSQL did not start"
        yield {"DATABASE_URL": url, "PATH": path, "SECRET_KEY": secrets.token_hex()}


def seated(gm, count):
    """Players who have each opened a link of their own."""
    for seat in range(count):
        assert gm.post("players/0/", characters=1 + seat % 6).status_code == 204
    links = set(re.findall(r"/join/[\w-]+/", gm.get("players/").text))
    assert len(links) == count
    for link in links:
        player = Visitor(gm.page)
        yield player.arrive(player.get(link))
        player.session.close()


def under_load(what, file, count=1, budget=None, **settings):
    """Tabs are dealt out among the servers, as a proxy would. Returns the 95th percentile."""
    with ExitStack() as stack:
        servers = []
        for _ in range(count):
            folder = stack.enter_context(TemporaryDirectory())
            servers.append(stack.enter_context(serving("serve", folder, **settings)))
        first = Visitor(servers[0].address).make_account(servers[-1].link)
        gms = [first.at(servers[0].address).load(file) for _ in range(GMS)]
        addresses = cycle(each.address for each in servers)

        def opened(visitor):
            return Tab.over_http(visitor.at(next(addresses)))

        players = [each for gm in gms for each in seated(gm, PLAYERS // GMS)]
        tabs = list(map(opened, gms)), list(map(opened, players))
        floor = floor_among_pages(campaigns.usual())
        before = sum(map(served.processor_seconds, servers))
        run = Run(*tabs)
        busy = (sum(map(served.processor_seconds, servers)) - before) / SECONDS
        show_in_floors(f"{PLAYERS} players, {what}, 95th percentile", run.slowest(), floor, budget)
        for kind, times in sorted(run.times.items()):
            show(f"  {kind} ({len(times):,} of them)", 1000 * run.slowest(kind), None, "ms")
        show("  errors", run.errors.total(), 0, " ".join(run.errors))
        show(f"  cores in use, of {os.cpu_count()}", busy, None, "")
        show("  a server's memory afterward", max(map(served.megabytes, servers)), 150, "MB")
        return run.slowest()


def report():
    usual = under_load("one process", campaigns.usual_file(), budget=150)
    show_tenfold(under_load("ten times the days", campaigns.long_file(), budget=150) / usual)
    for what, count in (("one server on PostgreSQL", 1), ("two on PostgreSQL", 2)):
        with on_postgresql() as settings:
            under_load(what, campaigns.usual_file(), count, **settings)
