"""A stock Firefox, which Playwright drives by WebDriver BiDi: `make test-firefox`."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PATH = shutil.which("firefox-esr") or shutil.which("firefox")
HOW_TO_GET_IT = "These tests need Firefox on the PATH. On Debian: sudo apt install firefox-esr"
OFFLINE = {
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}
# Without a window, Firefox would tell style sheets that there is no mouse.
MOUSE = {"ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6}


@contextmanager
def launched():
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(
            channel="moz-firefox", executable_path=PATH, firefox_user_prefs=OFFLINE | MOUSE
        )
