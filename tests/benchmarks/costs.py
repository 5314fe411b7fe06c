"""What one deed costs the real server, and another table that is playing on it meanwhile."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from tempfile import TemporaryDirectory

from tests.benchmarks import served
from tests.benchmarks.campaigns import played
from tests.benchmarks.timing import MOST_SECONDS, seconds, show
from tests.factories import GMFactory
from tests.server import Server, serving
from tests.table import Table
from tests.visitor import Visitor

_PAUSE, _MOST_WAIT, _TRIES = 0.3, 1, 10


@dataclass
class Host:
    server: Server
    gm: Visitor
    players: list[Visitor]
    other: Visitor

    def click(self):
        """The other table saves a change, and fetches its dashboard."""
        assert self.other.post("map/party/", hex="1515").status_code == 204
        assert self.other.get().ok

    def cost_of(self, deed, visitors):
        """Of all doing it at once: processor time, the other table's longest wait, and memory.

        What the other table's clicks cost when it is alone is taken off the time.
        """
        served.forget_peak(self.server)
        start = served.processor_seconds(self.server)
        for _ in range(_TRIES):
            self.click()
        before, waits = served.processor_seconds(self.server), [0]
        with ThreadPoolExecutor(len(visitors)) as threads:
            doing = [threads.submit(deed, each) for each in visitors]
            while wait(doing, _PAUSE).not_done:
                waits.append(seconds(self.click))
            for each in doing:
                each.result()
        others = (len(waits) - 1) * (before - start) / _TRIES
        taken = served.processor_seconds(self.server) - before - others
        return taken, max(waits), served.peak_megabytes(self.server)

    def show(self, what, cost, megabytes=500):
        taken, waited, peak = cost
        show(what, taken, MOST_SECONDS, "s")
        show("  another table's longest wait", waited, _MOST_WAIT, "s")
        show("  the server's memory at its highest", peak, megabytes, "MB")

    def measure(self, what, deed, visitors=()):
        self.show(what, self.cost_of(deed, visitors or [self.gm]))


@cache
def short_file():
    gm = GMFactory()
    return Table(gm, played(gm, days=5, lines=120, side=30)).get("campaign_file").content


@contextmanager
def hosting(file, players=0):
    """A server that has just started, so that loading the file is no part of its memory."""
    with TemporaryDirectory() as folder:
        with serving("serve", folder) as server:
            gm = Visitor(server.address).make_account(server.link).load(file)
            other = gm.at(server.address).load(short_file())
            seated = [gm.seat(1 + n) for n in range(players)]
        with serving("serve", folder) as server:
            gm, other, *seated = (each.at(server.address) for each in (gm, other, *seated))
            yield Host(server, gm, seated, other)
