import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The shell has no windows or toolbars to draw, and so is the quickest.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATH = next(filter(None, map(shutil.which, NAMES)), None)
HOW_TO_GET_IT = "Browser tests need Chromium on the PATH. On Debian: sudo apt install chromium"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 740}


@contextmanager
def launched():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PATH, args=OFFLINE)
