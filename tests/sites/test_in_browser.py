from playwright.sync_api import expect

from tests.browser.hands import button, count_loads, enter, press


def enter_a_site(page):
    page.locator("#more-tools summary").click()
    page.get_by_role("link", name="Enter a site").click()
    press(page, "A new site")
    page.get_by_role("dialog").get_by_label("Name").focus()
    enter(page, "The Barrow")
    expect(page.get_by_role("heading", name="The Barrow")).to_be_visible()


def test_turns_pass_at_a_click_and_an_encounter_is_settled_on_the_same_page(page):
    page.goto(page.url + "settings/")
    press(page, "Change turns and lights")
    page.get_by_label("Turns between wandering checks").fill("2")
    page.get_by_label("Chance in 6 at each check").fill("6")
    press(page, "Save", "dialog")
    page.get_by_role("link", name="Today").click()
    enter_a_site(page)
    loads = count_loads(page)
    press(page, "Next turn")
    expect(page.locator("#turn-count")).to_contain_text("1 turn")
    press(page, "Next turn")
    expect(button(page, "Next turn")).to_be_disabled()
    press(page, "Go on", "#encounter")
    press(page, "Next turn")
    expect(page.locator("#recent")).to_contain_text("explored The Barrow for three turns")
    assert loads == []
