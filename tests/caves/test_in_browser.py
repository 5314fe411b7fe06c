from playwright.sync_api import expect

from tests.browser.hands import button, count_loads, press, set_die, settle, visit


def quick_squeeze(page):
    visit(page, "Caves")
    press(page, "Quick passage")
    page.get_by_text("Squeeze", exact=True).last.click()
    button(page.get_by_role("dialog"), "Add").click()
    page.wait_for_url("**/passages/**")


def get_dunmar_stuck(page):
    quick_squeeze(page)
    press(page, "Dunmar goes before Ilse")
    press(page, "Send Dunmar through")
    page.locator("#rolls-5 summary").click()
    for sides, face in ((6, 1), (20, 1), (4, 4)):
        set_die(page, sides, face)
    expect(page.locator("figcaption")).to_contain_text("Inside: Dunmar, stuck, head first")


def test_a_member_gets_stuck_and_is_freed(page):
    get_dunmar_stuck(page)
    loads = count_loads(page)
    expect(page.locator(".rescue")).to_contain_text("Tamsin 14 + Turnip 14 = 56")
    press(page, "Grease and pull onward")
    expect(page.locator("figcaption")).to_contain_text("Through: Dunmar.")
    expect(page.locator("#day-5")).to_contain_text("Dunmar loses 1 hit point")
    press(page, "Rig a rope")
    expect(page.locator("#caver-1")).to_contain_text("+1 rope")
    page.get_by_role("radiogroup", name="Oriel’s gait").get_by_label("Creep").check()
    expect(page.locator("#caver-4 label:has(:checked)")).to_contain_text("10 min")
    settle(page)
    assert loads == []

    page.get_by_role("link", name="Today").click()
    expect(page.locator("#members")).to_contain_text("In The far side")
    press(page, "Bring them all out")
    press(page, "Take it up")
    press(page, "Resolve whole day")
    expect(page.locator("#whereabouts")).to_contain_text("Day 6")


def test_orders_given_without_a_network_look_unsaved_until_they_are_saved(page):
    quick_squeeze(page)
    helpers = page.get_by_label("Oriel’s helpers")
    page.route("**/*", lambda route: route.abort("connectionrefused"))
    page.locator("#creep-4").check()
    helpers.select_option("2 helpers")
    expect(page.locator("body")).to_have_attribute("data-held", "")
    expect(page.locator("#creep-4[data-unsaved], [name=helpers][data-unsaved]")).to_have_count(2)
    page.unroute("**/*")
    expect(page.locator("#outfit-4")).to_contain_text("+1 Dunmar helps")
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    page.reload()
    expect(page.locator("#creep-4")).to_be_checked()
    expect(helpers).to_have_value("2")
