from playwright.sync_api import expect

from tests.browser.hands import button, edit_in_place, press, press_on_day, visit
from tests.world.test_in_browser import choose, drag


def test_back_to_here_lists_what_goes_and_redo_brings_it_back(page):
    undo = button(page, "Undo").bounding_box()
    visit(page, "Journal")
    press_on_day(page, "Back to here", 2)
    expect(page.locator("dialog")).to_contain_text("Pim loses 6 hit points (27 → 21). by GM")
    press(page, "Go back to day 2", "dialog")
    expect(page.locator("#day-2")).to_contain_text("Hidden from players")
    assert button(page, "Undo").bounding_box()["x"] == undo["x"]
    press(page, "Redo: everything from day 2 on")
    expect(page.locator("#whereabouts")).to_contain_text("Day 5")
    expect(page.locator("#day-2")).not_to_contain_text("Hidden from players")
    expect(button(page, "Redo")).to_be_disabled()


def test_a_die_is_changed_beneath_a_wound_once_the_gm_agrees(page):
    edit_in_place(page, "Ilse’s hit points", "-7")
    page.locator("#rolls-4 > summary").click()
    page.locator("#rolls-4 button.die").first.click()
    expect(page.locator("dialog")).to_contain_text("Change a die")
    press(page, "Reroll", "dialog")
    expect(page.locator("dialog")).to_contain_text("The rules have changed since.")
    press(page, "Change it", "dialog")
    expect(page.locator("#day-4")).to_contain_text("The GM rerolled")
    expect(page.locator("#day-5")).to_contain_text("Ilse loses 7 hit points")


def test_ctrl_z_takes_back_strokes_of_either_kind_in_turn_and_says_what(page):
    visit(page, "Map").get_by_text("Paint terrain").click()
    page.locator(".palette").get_by_text("Desert").click()
    drag(page, "1104", "1106")
    page.locator(".palette").get_by_text("Reveal").click()
    drag(page, "2010", "2011")
    page.keyboard.press("Control+z")
    expect(page.locator("#notices")).to_contain_text("Undone: “The GM reveals 2 hexes”.")
    page.keyboard.press("Control+z")
    expect(page.locator("#notices")).to_contain_text("Undone: painting 3 hexes as Desert.")
    page.keyboard.press("Control+Shift+z")
    expect(page.locator("#notices")).to_contain_text("Redone: painting 3 hexes as Desert.")
    page.keyboard.press("Escape")
    choose(page, "1105")
    expect(page.locator("#hex h2")).to_have_text("Hex 1105 · Desert")
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(page.locator("dialog")).to_contain_text("Later actions would be undone too")
