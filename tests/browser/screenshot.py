"""Takes the README's screenshot from the demo: `make screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import chromium
from tests.server import serving

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        serving("demo", folder) as server,
        chromium.launched() as browser,
    ):
        page = browser.new_page(viewport=chromium.LAPTOP)
        page.goto(server.link)
        page.locator("[name=hours]").fill("9")
        page.get_by_text("Forced march").wait_for()
        page.locator("[name=hours]").blur()
        page.screenshot(path=Path(__file__).parents[2] / "docs" / "dashboard.png")
