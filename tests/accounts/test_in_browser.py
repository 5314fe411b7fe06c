from playwright.sync_api import expect

from tests.browser.hands import button, count_loads, make_an_account, press
from tests.server import FORKED, serving


def test_from_the_setup_link_to_a_week_of_travel(window, tmp_path):
    with serving("serve", tmp_path, program=FORKED) as server:
        page = make_an_account(window(server.link))
        page.get_by_label("Name of the campaign").fill("Isle of Thorns")
        button(page, "Start the campaign").click()
        page.wait_for_load_state()

        loads = count_loads(page)
        press(page, "Add the first member")
        page.keyboard.type("Ash")
        page.get_by_label("Survival").first.check()
        press(page, "Add, then another")
        expect(page.get_by_role("dialog")).to_contain_text("Ash joins the party.")
        page.keyboard.type("Bryn\n")
        expect(page.get_by_label("Ash’s role")).to_have_value("navigator")
        press(page, "Stock up")

        for day in range(2, 9):
            press(page, "Resolve whole day")
            while page.locator(".encounter").count():
                press(page, "Ignore it")
            expect(page.locator("#whereabouts")).to_contain_text(f"Day {day} ")
        expect(page.locator("#supplies")).to_contain_text("Food 3 days")
        assert loads == []

    press(page, "Resolve whole day")
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
