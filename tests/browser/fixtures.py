"""A real Chromium against the real server.

Any script error, blocked resource or request to another host fails the test.
"""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.server import serving

# A form with its errors, a server that a test stopped, and a preview overtaken by a newer page.
EXPECTED = re.compile(
    r"status of 422|ERR_CONNECTION|^htmx:(sendError|afterRequest|oobErrorNoTarget)"
)

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Django refuses to use its database while Playwright runs."""
    if not chromium.PATH:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.HOW_TO_GET_IT)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    with serving("demo", tmp_path_factory.mktemp("demo")) as server:
        yield server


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

    def open_window(address, **options):
        contexts.append(browser.new_context(**{"viewport": chromium.LAPTOP} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", note)
        page.on("request", watch)
        page.goto(address)
        return page

    yield open_window
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sample_window(window, demo):
    """Opens the dashboard of a fresh sample expedition, in which no encounter is rolled."""

    def open_sample(**options):
        page = window(demo.link, **options)
        page.goto(demo.address)
        page.get_by_role("button", name="Start from the sample").click()
        page.get_by_role("link", name="Settings").click()
        page.get_by_label("Encounter chance").fill("0")
        page.get_by_role("button", name="Save the settings").click()
        page.get_by_role("link", name="Today").click()
        page.wait_for_load_state()
        return page

    return open_sample


@pytest.fixture
def page(sample_window):
    return sample_window()
