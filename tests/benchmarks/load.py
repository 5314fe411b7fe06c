"""Many tables at once on the real server. A player who hears of a change fetches their page."""

import gzip
import random
import re
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from itertools import chain
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urljoin, urlsplit

from requests import RequestException

from campaign.journal.writing import new_token
from tests.benchmarks.served import megabytes
from tests.server import serving
from tests.visitor import Visitor

GMS, SECONDS = 10, 60
POLL_EVERY, RESOLVE_EVERY = 2, 10
_REVISION = re.compile(rb'name="revision" value="([0-9]+)"')


class Run:
    def __init__(self, gms, players):
        """Every page is open and up to date before the clock starts."""
        self.times, self.errors = defaultdict(list), Counter()
        plans = [each.plan() for each in gms]
        revisions = [int(_REVISION.search(each.get().content)[1]) for each in players]
        for each in players:
            each.session.close()
        self.end = time.monotonic() + SECONDS
        with ThreadPoolExecutor(len(gms) + len(players)) as threads:
            going = [
                threads.map(self.play, gms, plans),
                threads.map(self.follow, players, revisions),
            ]
            list(chain(*going))

    @property
    def slowest(self):
        """Each kind of request's count, and its 95th percentile in ms."""
        kinds = self.times | {"Any request": list(chain(*self.times.values()))}
        return {kind: (len(e), 1000 * quantiles(e, n=20)[-1]) for kind, e in sorted(kinds.items())}

    def every(self, seconds):
        """From a moment of chance. A turn that is missed is dropped, as a browser drops it."""
        due = time.monotonic() + random.uniform(0, seconds)
        while due < self.end:
            time.sleep(max(0, due - time.monotonic()))
            yield
            due = max(due + seconds, time.monotonic())

    def timed(self, kind, request):
        start = time.perf_counter()
        try:
            answer = request()
        except (AssertionError, HTTPException, OSError, RequestException) as error:
            self.errors[f"{kind}: {error!r}"] += 1
            return None
        self.times[kind].append(time.perf_counter() - start)
        return answer

    def follow(self, player, revision):
        """With a bare connection, as the load must leave the processors to the server."""
        page, poll = urlsplit(player.page), urlsplit(urljoin(player.page, "../../poll/")).path
        cookies = "; ".join(f"{name}={value}" for name, value in player.session.cookies.items())
        connection = HTTPConnection(page.netloc, timeout=30)

        def get(path):
            connection.request("GET", path, headers={"Cookie": cookies, "Accept-Encoding": "gzip"})
            reply = connection.getresponse()
            body = reply.read()
            assert reply.status in (200, 204), reply.status
            return gzip.decompress(body) if body else reply.getheader("HX-Trigger")

        for _ in self.every(POLL_EVERY):
            is_stale = self.timed("A poll", lambda r=revision: get(f"{poll}?revision={r}"))
            if is_stale and (body := self.timed("A player's page", lambda: get(page.path))):
                revision = int(_REVISION.search(body)[1])

    def play(self, gm, plan):
        def resolve(day):
            reply = gm.resolve(plan | {"token": new_token(), "day_and_step": f"{day}.0"})
            assert (reply.status_code, f'value="{day + 1}.0"' in gm.get().text) == (204, True)

        for day, _ in enumerate(self.every(RESOLVE_EVERY), int(float(plan["day_and_step"][0]))):
            self.timed("Resolving a day", lambda day=day: resolve(day))


def seated(gm, count):
    players = [gm.seat(1 + n % 6) for n in range(count)]
    for each in players:
        each.session.close()
    return players


def under_load(file, crowds):
    """For each number of players: the run, and the server's memory after it."""
    with TemporaryDirectory() as folder:
        with serving("serve", folder) as server:
            first = Visitor(server.address).make_account(server.link)
            gms = [first.at(server.address).load(file) for _ in range(GMS)]
            tables = [seated(gm, max(crowds) // GMS) for gm in gms]
            port = urlsplit(server.address).port
        for crowd in crowds:
            with serving("serve", folder, port) as server:
                players = [each for table in tables for each in table[: crowd // GMS]]
                run = Run([each.at(server.address) for each in gms], players)
                yield crowd, run, megabytes(server)
