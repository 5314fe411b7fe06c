from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.hands import button


def test_the_sample_is_started_from_the_list_of_campaigns(window, demo):
    page = window(urljoin(demo.page, "/"), demo.session.cookies)
    button(page, "Start from the sample").click()
    expect(page.locator("#whereabouts")).to_contain_text("Day 5")
