import re
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from campaign.world.drawing.pictures import encoded
from tests.browser.accessibility import faults_on_a_phone, under_a_notice, violations
from tests.browser.chromium import PHONE
from tests.browser.hands import button, edit_in_place, exhaust, press, press_on_day, settle, visit
from tests.caves.test_in_browser import get_dunmar_stuck
from tests.party.test_in_browser import add_dogs

PARCHMENT = Image.new("RGB", (900, 700), "wheat")


def views(page):
    """Brings each page, fold and kind of dialog into view in turn."""
    dashboard = page.url
    page.get_by_label("Add to the plan").select_option("a forced encounter")
    page.locator("[name=encounter_hour]").fill("9")
    page.locator("[name=hours]").fill("12")
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    settle(page)
    yield "Today"
    for part in ("camp", "night"):
        page.locator(f"#{part} > summary").click()
        page.locator(f"#{part} select").first.wait_for()
        yield part
    page.locator("#night > summary").click()
    press(page, "Resolve whole day")
    page.locator("#rolls-5 > summary").click()
    yield "an encounter"
    for opener in ("Add a member", "Check", "Ilse’s hit points"):
        press(page, opener)
        page.get_by_role("textbox").last.wait_for(state="attached")
        page.locator(":is(dialog, #editor) input[type=text]").first.fill("")
        page.keyboard.press("Enter")
        expect(page.locator(".is-invalid")).to_be_visible()
        yield opener
        page.keyboard.press("Escape")
    for link in ("Journal", "Caves", "Party", "Players", "Settings", "Key", "Map"):
        visit(page, link)
        yield link
    visit(page, "Journal")
    press_on_day(page, "Back to here", 4)
    yield "what going back would undo"
    press(page, "Go back to day 4", "dialog")
    yield "a day that can be redone"
    press(page, "Redo")
    visit(page, "Party")
    page.locator("#more-of-party > summary").click()
    expect(page.get_by_text("Roster as CSV")).to_be_in_viewport(ratio=1)
    yield "the party's menu"
    page.locator("#more-of-party > summary").click()
    press(page, "Import")
    yield "an import"
    page.get_by_label("Or paste a table").fill("Name,Class,Gear\nKip,Bard 2,Rope")
    press(page, "Preview")
    yield "its preview"
    page.keyboard.press("Escape")
    visit(page, "Encounters")
    press(page, "Add tables")
    yield "encounter tables"
    page.keyboard.press("Escape")
    visit(page, "Forecast")
    page.get_by_text("A death").wait_for()
    yield "a forecast"
    visit(page, "Gear")
    yield "Gear"
    press(page, "Add gear")
    yield "the catalog"
    page.keyboard.press("Escape")
    get_dunmar_stuck(page)
    yield "a passage"
    page.get_by_role("main").get_by_role("link", name="Rules").click()
    page.wait_for_load_state()
    yield "the rules"
    page.goto(page.url.split("campaigns")[0])
    page.get_by_text("Load a campaign").click()
    yield "the campaigns"
    yield from other_pages(page, dashboard)


def other_pages(page, dashboard):
    page.goto(dashboard + "site/")
    yield "a site"
    for path in ("party/print/", "settings/"):
        page.goto(dashboard + path)
        yield path
    page.locator("#terrains summary").click()
    page.locator("#menu summary").click()
    yield "the terrains, and the menu"
    page.locator("#menu summary").click()
    for opener in ("Change travel", "Change the preset"):
        press(page, opener)
        yield opener
        page.keyboard.press("Escape")
    press(page, "Delete the campaign")
    yield "deleting"
    page.goto(dashboard + "rules/custom/")
    press(page, "Turn on Bad water")
    yield "custom rules"
    press(page, "Edit Bad water")
    yield "writing a rule"
    page.goto(dashboard + "settings/weather/")
    page.locator("#climate-tropical > summary").click()
    button(page, "Edit Tropical: wet").wait_for()
    yield "the weather"
    press(page, "Edit Tropical: wet")
    yield "a season's table"
    page.goto(dashboard + "map/")
    page.get_by_text("Grid, picture, import").click()
    press(page, "Use a picture")
    picture = {"name": "map.png", "mimeType": "image/png", "buffer": encoded(PARCHMENT, "PNG")}
    page.get_by_label("Picture", exact=True).set_input_files(picture)
    button(page, "Upload").click()
    page.wait_for_url("**/line-up/")
    yield "lining up"
    page.goto(dashboard + "players/")
    press(page, "Add a player")
    page.get_by_role("dialog").get_by_label("Ilse").check()
    press(page, "Add", "dialog")
    yield "a link"
    link = page.get_by_role("region", name="Ilse").get_by_label("Link").last.input_value()
    press(page, "Invite a co-GM")
    yield "inviting"
    invitation = page.get_by_role("dialog").locator("input").input_value()
    page.goto(urljoin(dashboard, "/password/"))
    yield "a new password"
    page.context.clear_cookies()
    page.goto(link)
    seat = page.url
    for path in (
        seat,
        *(seat + each for each in ("journal/", "map/", "forecast/", "rules/")),
        invitation,
    ):
        page.goto(path)
        yield path
    for path in ("/tables/", "/sign-in/", "/about/"):
        page.goto(urljoin(dashboard, path))
        yield path


def faults_of(page, check):
    return {view: faults for view in views(page) if (faults := check(page))}


def test_every_view_passes_axe_light_and_dark_and_makes_room_for_a_notice(page):
    assert faults_of(page, lambda page: violations(page) + under_a_notice(page)) == {}


def test_on_a_phone_every_view_fits_and_nothing_is_too_small(sample_window):
    assert faults_of(sample_window(viewport=PHONE, has_touch=True), faults_on_a_phone) == {}


def test_today_with_a_party_of_six_is_one_screen_that_no_notice_moves(page):
    for name in ("Resolve whole day", "Turnip’s hit points", "Water:", "Short rest"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    place = button(page, "Resolve whole day").bounding_box()
    press(page, "Undo")
    expect(page.locator(".notice")).to_be_visible()
    press(page, "Redo")
    expect(page.locator("html")).to_have_attribute("style", re.compile("--notices: [1-9]"))
    assert button(page, "Resolve whole day").bounding_box() == place
    assert page.evaluate("document.documentElement.scrollHeight") == 768


def test_on_a_phone_the_danger_of_death_stays_beside_the_button(sample_window):
    page = sample_window(viewport=PHONE, has_touch=True)
    exhaust(page, "Pim", 5)
    edit_in_place(page, "Water:", "0")
    page.locator("[name=kind]").scroll_into_view_if_needed()
    page.locator("[name=kind]").select_option("camp")
    expect(page.locator("#peril")).to_have_text("Tonight could kill Pim.")
    expect(page.locator("#peril")).to_be_in_viewport()


def test_members_cards_close_up_beside_a_tall_column_of_stores(page):
    visit(page, "Gear")
    stores = page.locator("main .stack")
    stores.evaluate("column => column.style.minHeight = '9000px'")
    cards = page.locator("[id^=holder-].panel:not(#holder-0)")
    for width in (1366, 900):
        page.set_viewport_size({"width": width, "height": 768})
        column, last = stores.bounding_box(), cards.last.bounding_box()
        assert last["x"] > column["x"] + column["width"]
        assert last["y"] < column["height"] / 2


def old_school_views(page):
    """Those that 5e's sample has nothing like."""
    page.goto(urljoin(page.url, "/"))
    button(page, "old-school sample").click()
    page.locator("#today").wait_for()
    dashboard = page.url
    press(page, "Wick")
    yield "a sheet"
    page.goto(dashboard + "site/")
    button(page, "Enter").click()
    press(page, "Next turn")
    yield "a site"
    page.goto(dashboard + "players/")
    press(page, "Add a player")
    page.get_by_role("dialog").get_by_label("Wick").check()
    press(page, "Add", "dialog")
    link = page.get_by_role("region", name="Wick").get_by_label("Link").last.input_value()
    # A link renews its visitor's session, and other tests share the GM's.
    page.context.clear_cookies()
    page.goto(link)
    yield "a player at the site"


def key_and_post_views(page):
    dashboard = page.url
    press(page, "Who goes?")
    page.get_by_role("checkbox", name="Turnip").uncheck()
    expect(page.locator("#regrouping")).to_contain_text("Turnip")
    yield "who goes"
    page.locator("#dialog-form .btn-accent").click()
    settle(page)
    visit(page, "Key")
    press(page, "Import a key")
    page.get_by_role("dialog").locator("textarea").fill("1107 Dryad's oak: She **bites**.")
    press(page, "Preview")
    yield "a key's preview"
    press(page, "Import", "dialog")
    page.goto(dashboard + "players/")
    press(page, "Add a player")
    page.get_by_role("dialog").get_by_label("Ilse").check()
    press(page, "Add", "dialog")
    link = page.get_by_role("region", name="Ilse").get_by_label("Link").last.input_value()
    cookies = page.context.cookies()
    page.context.clear_cookies()
    page.goto(link)
    press(page, "Change orders")
    page.get_by_label("which way").select_option("west")
    yield "a vote"
    press(page, "Give orders", "dialog")
    page.context.add_cookies(cookies)
    page.goto(dashboard)
    expect(button(page, "Take it")).to_be_visible()
    yield "the count"
    press(page, "Resolve whole day")
    expect(page.locator("#result")).to_contain_text("She bites.")
    yield "a location that stops the day"
    press(page, "Copy as post")
    yield "a post"


def team_views(page):
    add_dogs(page)
    for place in ("Party", "Gear"):
        visit(page, place)
        page.get_by_role("heading", name="Sled dogs 1 to 8").click()
        yield f"a team on {place}"
    page.get_by_label("More for supplies").click()
    expect(button(page, "Restock")).to_be_in_viewport(ratio=1)
    yield "restocking in the wilds"


@pytest.mark.parametrize("walk", [old_school_views, key_and_post_views, team_views])
def test_views_that_need_setting_up_pass_axe_and_fit_a_phone(sample_window, walk):
    page = sample_window(viewport=PHONE, has_touch=True)
    found = {view: violations(page) + faults_on_a_phone(page) for view in walk(page)}
    assert {view: faults for view, faults in found.items() if faults} == {}
