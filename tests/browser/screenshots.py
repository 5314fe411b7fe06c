"""Takes the pictures of the README and of the first day's walk: `make docs`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import chromium
from tests.browser.hands import visit
from tests.browser.test_first_day import first_day
from tests.server import serving

DOCS = Path(__file__).parents[2] / "docs"


def of_the_demo(window, folder):
    with serving("demo", folder) as server:
        page = window(server.link)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=DOCS / "dashboard.png")
        visit(page, "Map").screenshot(path=DOCS / "map.png")
        link = re.search(r"Player: (\S+)", server.printed)[1]
        phone = window(link, viewport=chromium.PHONE, color_scheme="dark", has_touch=True)
        phone.screenshot(path=DOCS / "player.png")


def of_the_first_day(window, folder):
    with serving("serve", folder) as server:
        for name, page in first_day(window, server, folder):
            page.locator("#notices > *").first.wait_for(state="hidden")
            page.screenshot(path=DOCS / "first-day" / f"{name}.png")


if __name__ == "__main__":
    with chromium.launched() as browser:

        def window(address, **options):
            page = browser.new_page(**{"viewport": chromium.LAPTOP} | options)
            page.goto(address)
            return page

        for take_pictures in (of_the_demo, of_the_first_day):
            with TemporaryDirectory() as folder:
                take_pictures(window, folder)
