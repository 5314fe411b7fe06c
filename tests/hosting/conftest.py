"""Real servers with data of their own: on PostgreSQL if the tests are, and else on SQLite."""

import os
import secrets
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest

from campaign.transfer.readers.archives import read_campaign_file
from rules.state.plan import Evening, Leg
from tests.factories import set_plan
from tests.server import hardtack, serving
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

    def serve(self, **more):
        self.server = self.stack.enter_context(
            serving("serve", self.folder, **self.settings | more)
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


@pytest.fixture
def host(site, campaign):
    """The signed-in GM of a running server, with a party that can travel for ever."""
    set_plan(campaign, leg=Leg(known_way=True), evening=Evening(provided=True, fresh_water=True))
    server = site.serve()
    return Visitor(server.address).make_account(server.link).load(read_campaign_file(campaign.pk))
