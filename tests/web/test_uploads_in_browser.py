import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, press, visit

SLOW = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": 50_000}
WATCH = """document.addEventListener("htmx:beforeSend", ({ detail }) => {
    if (detail.requestConfig.verb === "post") window.sending = detail.xhr;
})"""


def choose(page, size):
    file = {"name": "map.png", "mimeType": "image/png", "buffer": bytes(size)}
    page.get_by_label("Picture", exact=True).set_input_files(file)


@pytest.mark.chromium_only
def test_a_slow_upload_is_given_more_time_until_it_is_canceled(page):
    visit(page, "Map").get_by_text("Grid, picture").click()
    press(page, "Use a picture")
    page.get_by_label("Picture", exact=True).evaluate("field => field.dataset.most = 3e6")
    choose(page, 3_000_001)
    expect(page.locator("#notices")).to_contain_text("That is over 3 MB")
    choose(page, 3_000_000)
    expect(page.locator("#notices")).to_be_empty()

    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW)
    page.evaluate(WATCH)
    button(page.locator("dialog"), "Upload").click()
    expect(page.get_by_role("progressbar", name="Sending")).to_be_visible()
    assert page.evaluate("sending.timeout > htmx.config.timeout")
    with page.expect_event("requestfailed", timeout=15_000):
        button(page.locator("dialog"), "Cancel").click()
