import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import faults_on_a_phone, violations
from tests.browser.chromium import PHONE
from tests.browser.hands import button, count_loads, edit_in_place, press, press_on_day


@pytest.fixture
def invite(page, window):
    """Gives a character's player a link and their own dice, and opens it on their phone."""

    def open_link(name):
        page.get_by_role("link", name="Players").click()
        press(page, "Add a player")
        page.get_by_role("dialog").get_by_label(name).check()
        press(page, "Add", "dialog")
        link = page.get_by_role("region", name=name).get_by_label("Link").input_value()
        with page.expect_response("**/sharing/"):
            page.get_by_role("group", name="Who rolls their own").get_by_label(name).check()
        page.get_by_role("link", name="Today").click()
        return window(link, viewport=PHONE, has_touch=True)

    return open_link


def test_a_phone_shows_the_gm_every_option_that_has_a_vote(page, invite):
    votes = {"Ilse": "northwest slow", "Tamsin": "southeast fast", "Pim": "southwest fast"}
    for name, vote in votes.items():
        heading, pace = vote.split()
        player = invite(name)
        press(player, "Change orders")
        player.get_by_label("which way").select_option(heading)
        player.get_by_label("At what pace").select_option(pace)
        press(player, "Give orders", "dialog")
    page.set_viewport_size(PHONE)
    options = page.locator("#votes > div")
    expect(options.get_by_role("button")).to_have_count(5)
    assert options.evaluate("box => box.scrollHeight - box.clientHeight") == 0


def test_a_gm_and_two_players_play_a_day_together(page, invite):
    ilse, tamsin = invite("Ilse"), invite("Tamsin")
    loads = [count_loads(each) for each in (page, ilse, tamsin)]
    assert "/join/" not in ilse.url

    press(tamsin, "Change orders")
    tamsin.get_by_label("Food").select_option("Half")
    press(tamsin, "Give orders")
    press(ilse, "Keep these")
    expect(page.locator("#plan")).to_contain_text("Orders are in from Ilse and Tamsin.")
    press(page, "Resolve whole day")

    expect(ilse.locator("#wanted")).to_contain_text("To navigate in hour 1: Survival check")
    press(ilse, "Type real dice")
    ilse.keyboard.type("3 18\n")
    expect(page.locator("#wanted")).not_to_contain_text("Ilse")
    press(tamsin, "Type real dice")
    tamsin.get_by_label("Total for Tamsin. To forage").fill("19")
    tamsin.keyboard.press("Enter")
    expect(page.locator("#wanted li")).to_have_text([re.compile("Food"), re.compile("Water")])
    press(tamsin, "Roll them all")

    for each in (page, ilse, tamsin):
        expect(each.locator("#whereabouts")).to_contain_text("Day 6")
    expect(tamsin.locator("#own-5")).to_contain_text("½ of 5 days without food")
    edit_in_place(ilse, "32/32 hit points", "-5")
    expect(page.locator("#result")).to_contain_text("By Ilse: Ilse loses 5 hit points")
    assert loads == [[], [], []]


def test_a_change_from_elsewhere_leaves_what_is_being_typed_alone(page, invite):
    ilse = invite("Ilse")
    hours = page.locator("[name=hours]")
    hours.fill("1 hou")
    edit_in_place(ilse, "32/32 hit points", "-5")
    expect(button(page, "Ilse’s hit points")).to_contain_text("27/32")
    page.keyboard.type("r")
    expect(hours).to_have_value("1 hour")
    expect(page.locator("#outlook")).to_contain_text("3 miles to 1007")


def test_a_post_is_copied_without_the_clipboard_api(page):
    page.evaluate("delete Navigator.prototype.clipboard")
    press_on_day(page, "Copy as post", 4)
    page.get_by_label("For", exact=True).select_option("Gamers’ Plane")
    expect(page.locator("#post textarea")).to_contain_text('[spoiler="Rolls"]')
    written = page.locator("#post textarea").input_value()
    press(page, "Copy", "#post")
    press(page, "Done")
    press(page, "Write up")
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("Narration")).to_have_value(written)


PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.mark.chromium_only
def test_a_pasted_reply_fills_in_its_characters_totals_and_no_others(page, invite):
    invite("Ilse"), invite("Tamsin")
    press(page, "Resolve whole day")
    press(page, "Type their answers")
    reply = "Foraging! 1d20+3: (14) + 3 = 17\n**Total:** 4"
    page.get_by_label("Faces for Tamsin").first.evaluate(PASTE, reply)
    page.get_by_label("Total for Ilse").first.evaluate(PASTE, "12, " * 20)
    assert [e.input_value() for e in page.get_by_label("Total for Tamsin").all()] == ["17", "4", ""]
    expect(page.get_by_label("Total for Ilse").last).to_have_value(re.compile("^12"))


@pytest.mark.chromium_only
def test_a_players_page_suits_a_phone_and_passes_axe(page, invite):
    ilse = invite("Ilse")
    press(page, "Resolve whole day")
    expect(ilse.locator("#wanted")).to_be_visible()
    for opener in (None, "Change orders", "Type real dice", "Sheet", "Bedroll"):
        if opener:
            press(ilse, opener)
        assert violations(ilse) + faults_on_a_phone(ilse) == []
        ilse.keyboard.press("Escape")


def test_a_players_pages_follow_the_curtain_without_an_error(page, invite):
    ilse = invite("Ilse")
    home = ilse.url
    ilse.goto(f"{home}journal/")
    expect(ilse.locator("#charts figure").first).to_be_attached()
    press(page, "Draw the curtain")
    expect(ilse.locator("main")).to_contain_text("The curtain is drawn")
    ilse.goto(f"{home}map/")
    press(page, "Lift the curtain")
    box = ilse.locator("#map").get_attribute("viewBox")
    press(ilse, "Zoom in")
    expect(ilse.locator("#map")).not_to_have_attribute("viewBox", box)
