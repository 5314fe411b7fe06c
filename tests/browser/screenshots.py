"""Takes the README's screenshots from the demo: `make docs`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import chromium
from tests.browser.hands import visit
from tests.server import serving

DOCS = Path(__file__).parents[2] / "docs"

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        serving("demo", folder) as server,
        chromium.launched() as browser,
    ):
        page = browser.new_page(viewport=chromium.LAPTOP)
        page.goto(server.link)
        page.locator("[name=hours]").fill("9")
        page.get_by_text("tires in hour 9").wait_for()
        page.locator("[name=hours]").blur()
        page.screenshot(path=DOCS / "dashboard.png")
        visit(page, "Map").screenshot(path=DOCS / "map.png")
        phone = browser.new_page(viewport=chromium.PHONE, color_scheme="dark", has_touch=True)
        phone.goto(re.search(r"Player: (\S+)", server.printed)[1])
        phone.screenshot(path=DOCS / "player.png")
