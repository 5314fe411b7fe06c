from playwright.sync_api import expect

from tests.browser.hands import settle, visit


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
