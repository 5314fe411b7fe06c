from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.hands import button, press, visit


def test_the_sample_is_started_from_the_list_of_campaigns(window, demo):
    page = window(urljoin(demo.page, "/"), demo.session.cookies)
    button(page, "Start from the sample").click()
    expect(page.locator("#whereabouts")).to_contain_text("Day 5")


def test_a_rule_is_changed_beside_its_text_through_a_refusal_and_anothers_preset(page, demo):
    preset = page.url + "settings/preset/"
    visit(page, "Rules").get_by_text("With boats, mounts or vehicles").click()
    press(page, "Change rivers")
    demo.post(preset, preset="2024")
    page.get_by_label("Miles an hour by river").fill("5")
    page.get_by_label("An exhausted walker").click()
    page.get_by_label("Hours before a forced march").fill("99")
    press(page, "Save", "dialog")
    page.get_by_label("Hours before a forced march").fill("6")
    press(page, "Save", "dialog")
    expect(page.get_by_role("article")).to_contain_text("covers 5 miles an hour")
    expect(page.get_by_role("article")).to_contain_text("5e (2024), with 4 house rules")


def test_a_setting_that_another_makes_moot_is_hidden(page):
    press(visit(page, "Rules"), "Change getting lost")
    expect(page.get_by_label("Die for the hours lost")).to_be_visible()
    page.get_by_label("A lost party strays").check()
    expect(page.get_by_label("Die for the hours lost")).to_be_hidden()
    press(page, "Cancel", "dialog")
    press(page, "Change encounters")
    by_miles, by_day = page.get_by_label("Miles between checks"), page.get_by_label("Checks a day")
    assert (by_miles.is_visible(), by_day.is_visible()) == (True, False)
    page.get_by_label("Checks come").select_option("So many a day and a night")
    assert (by_miles.is_visible(), by_day.is_visible()) == (False, True)
