import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.hands import press, settle
from tests.world.test_in_browser import drag, point_of, view


def middle(page):
    left, top, width, height = view(page)
    return [round(left + width / 2, 1), round(top + height / 2, 1)]


def overlap(a, b):
    """By more than the room that a line of text has above its letters."""
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 4


def test_a_click_sets_the_destination_and_the_view_follows_the_party(page):
    bearings, first = page.locator("#bearings"), middle(page)
    drag(page, "1108", "1008")
    assert middle(page) != first
    expect(bearings).to_contain_text("to Mount Cinder")
    dragged = middle(page)
    page.mouse.click(*point_of(page, "1208"))
    expect(bearings).to_contain_text("to hex 1208")
    assert middle(page) == dragged
    press(page, "Resolve whole day")
    party = [float(each) for each in page.locator("#map").get_attribute("data-party").split()]
    assert middle(page) == party


def test_names_are_whole_and_clear_of_the_buttons_and_the_flag(page):
    names = page.locator("#names text")
    expect(names).to_have_text(["The leaning watchtower", "The Wind Hole", "The Green Stair"])
    frame, buttons, flag, *boxes = page.evaluate(
        """["#map", "#center .zoom", "#map path:has(+ #numbers)", "#names text"]
        .flatMap((each) => [...document.querySelectorAll(each)])
        .map((each) => each.getBoundingClientRect().toJSON())"""
    )
    for box in boxes:
        assert frame["left"] <= box["left"] < box["right"] <= frame["right"]
        assert not any(overlap(box, each) for each in (buttons, flag))


@pytest.mark.chromium_only
def test_land_that_did_not_come_is_fetched_again(page):
    """Firefox remembers the failure until the page is loaded again."""

    def width_of_land():
        return page.locator("#map use[href$=ground]").evaluate("use => use.getBBox().width")

    page.route("**/land/*", lambda route: route.abort("connectionfailed"))
    page.reload()
    assert not width_of_land()
    page.unroute("**/land/*")
    with page.expect_response("**/land/*"):
        press(page, "Fill water")
    while not width_of_land():
        page.wait_for_timeout(20)


def test_the_keyboard_puts_the_party_on_the_map_and_sends_it_on(page):
    today, bearings = page.url, page.locator("#bearings")
    page.goto(today + "map/")
    page.locator("#map-more summary").click()
    press(page, "Take the party off the map")
    page.goto(today)
    page.locator("#map").press("Enter")
    hex = page.locator("#put-party:focus").inner_text()[-4:]
    page.keyboard.press("Enter")
    expect(bearings.locator("b")).to_contain_text(hex)
    settle(page)
    for key in ("ArrowUp", "Enter"):
        page.locator("#map").press(key)
    expect(bearings).to_contain_text(f"6 miles to hex {int(hex) - 1:04}")


@pytest.mark.chromium_only
def test_a_swipe_over_the_map_scrolls_the_page_and_sets_nothing(sample_window):
    page = sample_window(viewport=PHONE, has_touch=True)
    page.locator("#center").scroll_into_view_if_needed()
    first, scrolled = view(page), page.evaluate("scrollY")
    (x, y), touch = point_of(page, "1008"), page.context.new_cdp_session(page)
    for kind, up in (("touchStart", 0), *(("touchMove", n) for n in (8, 30, 60, 60, 60))):
        finger = {"x": x, "y": y - up}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    page.wait_for_function("(before) => scrollY > before", arg=scrolled)
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    settle(page)
    assert view(page) == pytest.approx(first)
    expect(page.locator("#bearings")).to_contain_text("to Mount Cinder")
    page.touchscreen.tap(*point_of(page, "1108"))
    expect(page.locator("#bearings")).to_contain_text("to hex 1108")
