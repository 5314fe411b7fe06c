"""Real servers with data of their own: on PostgreSQL if the tests are, and else on SQLite."""

import os
import secrets
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest

from campaign.hosting import daily
from campaign.models import User
from rules.state.plan import Evening, Leg
from tests.factories import CampaignFactory, set_plan
from tests.server import FORKED, hardtack, serving
from tests.visitor import Visitor

POSTGRESQL = os.environ.get("DATABASE_URL", "")
on_postgresql = pytest.mark.skipif(not POSTGRESQL, reason="needs DATABASE_URL")
on_sqlite = pytest.mark.skipif(bool(POSTGRESQL), reason="is about SQLite")


class Site:
    """A data folder and a database, which outlast the servers that are started on them."""

    def __init__(self, folder, stack):
        self.folder, self.stack, self.settings = folder, stack, {}
        if POSTGRESQL:
            self.name = f"hardtack_{secrets.token_hex(6)}"
            self.administer(f"CREATE DATABASE {self.name}")
            stack.callback(self.administer, f"DROP DATABASE {self.name} WITH (FORCE)")
            url = urlsplit(POSTGRESQL)._replace(path=self.name)
            self.settings["DATABASE_URL"] = url.geturl()

    def administer(self, statement):
        with psycopg.connect(POSTGRESQL, autocommit=True) as database:
            database.execute(statement)

    def become(self, other):
        """Take a copy of another site's data. Neither may have a server running."""
        shutil.copytree(other.folder, self.folder)
        if POSTGRESQL:
            self.administer(f"DROP DATABASE {self.name}")
            self.administer(f"CREATE DATABASE {self.name} TEMPLATE {other.name}")

    def serve(self, program=FORKED, **more):
        self.server = self.stack.enter_context(
            serving("serve", self.folder, program=program, **self.settings | more)
        )
        return self.server

    def stop(self):
        self.server.process.terminate()
        self.server.process.wait()

    def run(self, *arguments, **more):
        return hardtack(self.folder, *arguments, **self.settings | more)


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        yield Site(tmp_path / "data", stack)


def establish():
    """For a site's own process, once it has its account."""
    campaign = CampaignFactory(gm=User.objects.get())
    set_plan(campaign, leg=Leg(known_way=True), evening=Evening(provided=True, fresh_water=True))
    daily.back_up_if_due()


@pytest.fixture(scope="session")
def established(tmp_path_factory):
    """A stopped site with an account, a campaign and today's backup, and its signed-in GM."""
    with ExitStack() as stack:
        site = Site(tmp_path_factory.mktemp("established") / "data", stack)
        server = site.serve()
        gm = Visitor(server.address).make_account(server.link)
        assert site.run("shell", "-c", f"import {__name__} as it; it.establish()").stderr == ""
        gm.arrive(gm.get("/campaigns/1/"))
        site.stop()
        yield site, gm


@pytest.fixture
def host(site, established):
    """The signed-in GM of a running server, with a party that can travel for ever."""
    original, gm = established
    site.become(original)
    return gm.at(site.serve().address)
