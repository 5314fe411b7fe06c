import re

import pytest
from playwright.sync_api import expect

from rules.state.hexes import Grid
from tests.browser.chromium import PHONE
from tests.browser.hands import press, settle, visit
from tests.rules.world.builders import hexes

ON_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.getElementById("map").getScreenCTM());
    return [point.x, point.y];
}"""


def point_of(page, number):
    return page.evaluate(ON_SCREEN, Grid().center(*hexes(number)))


def drag(page, start, end):
    page.mouse.move(*point_of(page, start))
    page.mouse.down()
    page.mouse.move(*point_of(page, end), steps=2)
    page.mouse.up()
    settle(page)


def choose(page, number):
    page.mouse.click(*point_of(page, number))
    expect(page.locator("#hex h2")).to_contain_text(number)


def view(page):
    return [float(each) for each in page.locator("#map").get_attribute("viewBox").split()]


def test_painting_by_dragging_and_setting_out_for_a_hex(page):
    visit(page, "Map").get_by_text("Paint terrain").click()
    page.locator(".palette").get_by_text("Desert").click()
    drag(page, "1104", "1110")
    page.locator(".palette").get_by_text("Look").click()
    choose(page, "1108")
    expect(page.locator("#hex h2")).to_have_text("Hex 1108 · Desert")
    press(page, "Travel here")
    expect(page.locator(".so-far")).to_contain_text("from hex 1108")


def test_the_map_moves_by_mouse_and_keyboard_and_keeps_its_place(page):
    *_, width, _ = view(visit(page, "Map"))
    page.mouse.move(*point_of(page, "1007"))
    page.mouse.wheel(0, -400)
    page.wait_for_function("(width) => map.viewBox.baseVal.width < width / 2", arg=width)
    left = view(page)[0]
    drag(page, "1007", "0807")
    assert view(page)[0] > left
    page.locator("#map").press("ArrowDown")
    expect(page.locator("#hex h2")).to_contain_text("1008")
    page.locator("#map").press("-")
    kept = view(page)
    press(page, "Put the party here")
    expect(page.locator(".so-far")).to_contain_text("At hex 1008")
    assert view(page) == pytest.approx(kept)


@pytest.mark.chromium_only
def test_two_fingers_zoom(sample_window):
    page = visit(sample_window(viewport=PHONE, has_touch=True), "Map")
    *_, width, _ = view(page)
    touch = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 20), ("touchMove", 40), ("touchEnd", None)):
        fingers = [{"x": 180 + side * apart, "y": 300} for side in (-1, 1)] if apart else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert view(page)[2] == pytest.approx(width / 2, rel=0.05)


def test_the_whole_map_takes_in_a_name_at_its_edge(sample_window):
    page = visit(sample_window(viewport=PHONE), "Map")
    page.get_by_label("Hex or place").fill("0105")
    page.keyboard.press("Enter")
    expect(page.locator("#hex h2")).to_contain_text("0105")
    press(page, "Add a location")
    page.get_by_label("Name").fill("The Last Lighthouse of the West")
    page.keyboard.press("Enter")
    name = page.locator("#map .places").get_by_text("Lighthouse")
    expect(name).to_be_attached()
    press(page, "Show the whole map")
    assert view(page)[0] < name.evaluate("name => name.getBBox().x")


def test_a_forecast_fills_in_and_follows_the_question(page):
    visit(page, "World").get_by_role("link", name="Forecast").click()
    expect(page.get_by_text("Days to arrive, typically")).to_be_visible()
    page.evaluate("""document.addEventListener("htmx:beforeSend", ({ target, detail }) => {
        if (target.id === "figures") (window.batches ??= []).push(detail.xhr);
    })""")
    page.get_by_text("For some days").click()
    expect(page.get_by_text("Distance, typically")).to_be_visible()
    assert page.evaluate("batches.every((xhr) => xhr.timeout >= 600_000)")


def test_an_open_map_follows_the_party_until_a_hex_is_chosen(page):
    watcher = page.context.new_page()
    watcher.set_viewport_size(PHONE)
    watcher.goto(visit(page, "Map").url)

    def put_party_at(number):
        choose(page, number)
        press(page, "Put the party here")
        expect(watcher.locator(".so-far")).to_contain_text(re.compile(rf"At [^,]*{number}"))
        settle(watcher)

    put_party_at("1807")
    x, y = Grid().center(*hexes("1807"))
    expect(watcher.locator("#cursor")).to_have_attribute("d", re.compile(rf"^M{x:g} {y:g}\D"))
    left, _, width, _ = view(watcher)
    assert left < x < left + width
    watcher.get_by_text("Reveal", exact=True).click()
    watcher.locator("#map").hover()
    watcher.mouse.down()
    painted_on = view(watcher)
    put_party_at("0309")
    assert view(watcher) == painted_on
    watcher.mouse.up()
    settle(watcher)
    watcher.keyboard.press("Escape")
    choose(watcher, "1807")
    kept = view(watcher), watcher.locator("#cursor").get_attribute("d")
    put_party_at("1007")
    assert (view(watcher), watcher.locator("#cursor").get_attribute("d")) == kept


def test_strokes_made_offline_look_unsaved_until_they_are_sent(page):
    visit(page, "Map").get_by_text("Paint terrain").click()
    page.locator(".palette").get_by_text("Desert").click()
    page.context.set_offline(True)
    for number in ("1104", "1106", "1108"):
        page.mouse.click(*point_of(page, number))
    expect(page.locator("#unsent path:visible")).to_have_count(3)
    page.context.set_offline(False)
    expect(page.locator("#unsent path:visible")).to_have_count(0)
    page.keyboard.press("Escape")
    for number in ("1104", "1106", "1108"):
        choose(page, number)
        expect(page.locator("#hex h2")).to_contain_text("Desert")


def test_a_redraw_leaves_the_chosen_hex_and_a_half_typed_one(page):
    choose(visit(page, "Map"), "1108")
    page.get_by_label("Hex or place").fill("12")
    press(page, "Travel here")
    expect(page.locator(".so-far")).to_contain_text("from hex 1108")
    expect(page.locator("#hex h2")).to_contain_text("1108")
    expect(page.get_by_label("Hex or place")).to_have_value("12")


def test_an_open_table_follows_a_change(page):
    page.goto(page.url + "map/encounters/")
    table = page.locator("article").first
    table.locator("summary").click()
    expect(table.locator("table")).to_be_visible()
    press(page, "Edit", "article >> nth=0")
    page.locator("dialog textarea").fill("1-6 A wandering tinker")
    press(page, "Save", "dialog")
    expect(table.locator("table")).to_contain_text("A wandering tinker")


def test_the_key_and_its_map_follow_each_other(page):
    visit(page, "Key").get_by_label("Search the key").fill("canoes")
    expect(page.locator(".key-hex")).to_have_text(["0612"])
    page.locator(".key-entry summary").click()
    x, y = Grid().center(*hexes("0612"))
    expect(page.locator("#cursor")).to_have_attribute("d", re.compile(f"^M{x} {y}"))
    press(page, "Show to players")
    expect(page.locator(".shown-text")).to_contain_text("They will sell canoes")
    page.mouse.click(*point_of(page, "0507"))
    expect(page.locator(".key-entry[open] .notes")).to_contain_text("It leans toward the volcano")
    page.reload()
    expect(page.locator(".key-hex")).to_have_text(["0507"])
