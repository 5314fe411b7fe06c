"""The manual's walk through a first day, step by step. `make docs` takes its pictures from this."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.hands import (
    button,
    choose_in_plan,
    make_an_account,
    press,
    set_die,
    visit,
)
from tests.manual import RULES
from tests.server import FORKED, load_the_dice, serving

WALK = RULES.with_name("first-day.md")


def first_day(window, server, folder):
    """Yields the name of each picture, with the page that shows it."""
    page = make_an_account(window(server.link))
    page.get_by_label("Name of the campaign").fill("Isle of Thorns")
    yield "campaign", page
    button(page, "Start the campaign").click()
    press(page, "Import, or paste the names")
    load_the_dice(folder)
    roster = re.search(r"```csv\n(.+?)```", WALK.read_text("utf-8"), re.DOTALL)[1]
    page.get_by_label("Or paste a table").fill(roster)
    press(page, "Preview", "dialog")
    press(page, "Import", "dialog")
    press(page, "Stock up")
    choose_in_plan(page, "Terrain", "forest")
    expect(page.locator("#outlook")).to_contain_text("20% to get lost")
    page.get_by_text("Why?").click()
    yield "plan", page
    page.get_by_text("Why?").click()
    press(page, "Resolve whole day")
    story = page.locator("#day-1")
    expect(story).to_contain_text("Ash lost the way")
    yield "story", page
    page.locator("#rolls-1 > summary").click()
    set_die(page, 20, 20, story.get_by_role("listitem").filter(has_text="navigates in hour 1"))
    expect(story).to_contain_text("24 miles north")
    yield "rolls", page
    press(page, "Undo day 1")
    expect(page.locator("#today-title")).to_have_text("Day 1")
    press(page, "Redo")
    press(page, "Copy as post")
    expect(page.locator("dialog textarea")).to_have_value(re.compile("24 miles north"))
    yield "post", page
    press(page, "Done", "dialog")
    press(visit(page, "Players"), "Make a link for each adventurer")
    link = page.get_by_label("Link", exact=True).first.input_value()
    phone = window(link, viewport=PHONE, has_touch=True)
    yield "player", phone
    visit(page, "Today")
    press(phone, "Change orders")
    phone.get_by_role("radio", name="Sentry").check()
    press(phone, "Give orders", "dialog")
    expect(page.get_by_label("Ash’s role")).to_have_value("sentry")


def test_the_walk_goes_as_the_manual_shows_it(window, tmp_path):
    with serving("serve", tmp_path, program=FORKED) as server:
        scenes = [name for name, _ in first_day(window, server, tmp_path)]
    assert scenes == re.findall(r"first-day/(\w+)\.png", WALK.read_text("utf-8"))
