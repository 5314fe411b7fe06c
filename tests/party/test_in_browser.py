from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.hands import button, edit_in_place, press, settle, visit


def test_a_member_is_moved_by_keyboard_without_losing_the_place(page):
    visit(page, "Party")
    more = page.get_by_label("More for Ilse")
    more.click()
    for way, names in (("later", ["Dunmar", "Ilse"]), ("earlier", ["Ilse", "Dunmar"])):
        mover = page.locator(".menu[open]").get_by_role("button", name=f"Move {way}")
        mover.press("Enter")
        expect(page.locator(".member:nth-child(-n + 2) h2")).to_have_text(names)
        settle(page)
        expect(mover if way == "later" else more).to_be_focused()


def add_dogs(page):
    visit(page, "Party").locator("#more-of-party > summary").click()
    press(page, "Mount or vehicle")
    page.get_by_label("How many").fill("8")
    press(page, "Sled dog", "dialog")
    press(page, "Done", "dialog")


def test_a_teams_card_stays_open_as_its_animals_change_and_even_as_it_parts(page):
    add_dogs(page)
    expect(button(page, "Sheet of Sled dog 1")).to_be_hidden()
    page.get_by_role("heading", name="Sled dogs 1 to 8").click()
    edit_in_place(page, "Sled dog 2’s hit points", "-1")
    expect(page.locator(".team[open] > summary")).to_have_text("Sled dogs 1 to 8 1 hurt")
    button(page.get_by_role("region", name="Sled dog 4"), "Mark away").click()
    expect(page.locator(".team[open] > summary h2")).to_have_text(
        ["Sled dogs 1 to 3", "Sled dogs 5 to 8"]
    )


def test_a_link_to_one_of_a_team_opens_its_card(page):
    add_dogs(page)
    page.get_by_role("heading", name="Sled dogs 1 to 8").click()
    page.get_by_label("More for Sled dog 8").click()
    page.locator(".menu[open]").get_by_role("link", name="Gear").click()
    expect(page.locator(".team :target h2")).to_have_text("Sled dog 8")
    expect(page.locator(":target")).to_be_in_viewport()
    page.get_by_role("heading", name="Sled dogs 1 to 8").click()
    page.locator("#loads").get_by_role("link", name="Sled dog 3").click()
    expect(page.get_by_role("region", name="Sled dog 3")).to_be_in_viewport()


def test_on_a_phone_the_partys_buttons_take_one_row(sample_window):
    page = visit(sample_window(viewport=PHONE, has_touch=True), "Party")
    row = page.locator(".page-head .buttons").bounding_box()
    assert row["height"] == button(page, "Add a member").bounding_box()["height"]
