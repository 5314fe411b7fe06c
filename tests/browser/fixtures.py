"""A real browser against the real server.

Any script error, blocked resource or request to another host fails the test.
"""

import os
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, firefox
from tests.server import FORKED, serving
from tests.visitor import Visitor

# A form with its errors, an ended session, a lost connection, and a canceled upload.
EXPECTED = re.compile(
    r"status of (401|422)|ERR_(CONNECTION|INTERNET|EMPTY)|^htmx:(sendError|sendAbort|afterRequest)"
)

expect.set_options(timeout=15_000)


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="Use Firefox in place of Chromium.")


@pytest.fixture(scope="module")
def browser(pytestconfig):
    """Not for the session: Django refuses to use its database while Playwright runs."""
    kind = firefox if pytestconfig.getoption("firefox") else chromium
    if not kind.PATH:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(kind.HOW_TO_GET_IT)
    with kind.launched() as launched:
        yield launched


@pytest.fixture(scope="session")
def demo_server(tmp_path_factory):
    with serving("demo", tmp_path_factory.mktemp("demo"), program=FORKED) as server:
        yield server


@pytest.fixture(scope="session")
def demo(demo_server):
    """The GM of a running demo, in whose sample expedition no encounter is rolled."""
    gm = Visitor(demo_server.address)
    gm.arrive(gm.get(demo_server.link))
    gm.post("settings/", encounter_chance="0")
    return gm


@pytest.fixture(scope="session")
def sample_file(demo):
    return demo.get("download/").content


@pytest.fixture
def window(browser):
    """Opens a page with its own cookies."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and not EXPECTED.search(message.text):
            faults.append(message.text)

    def watch(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(f"a request to {request.url}")

    def open_window(address, cookies=(), **options):
        contexts.append(browser.new_context(**{"viewport": chromium.LAPTOP} | options))
        contexts[-1].add_cookies(
            [{"name": e.name, "value": e.value, "url": urljoin(address, "/")} for e in cookies]
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        page.on("request", watch)
        page.goto(address)
        return page

    yield open_window
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sample_window(window, demo, sample_file):
    """Opens the dashboard of a fresh copy of the sample expedition."""

    def open_sample(**options):
        gm = demo.at(urljoin(demo.page, "/")).load(sample_file)
        return window(gm.page, gm.session.cookies, **options)

    return open_sample


@pytest.fixture
def page(sample_window):
    return sample_window()
