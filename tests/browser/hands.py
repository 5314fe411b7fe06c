"""What a GM's hands do."""

from playwright.sync_api import expect

from tests.fixed import PASSWORD

MENUS = ".masthead nav, #menu, nav.tabs"
ROUTES = {
    "Map": ["World"],
    "Gear": ["Party", "Gear"],
    **{name: ["World", name] for name in ("Key", "Encounters", "Caves", "Forecast")},
}


def button(scope, name):
    return scope.get_by_role("button", name=name).first


def press(page, name, within="body"):
    """Press a button, and wait until all that it sets off has been drawn."""
    button(page.locator(within), name).click()
    settle(page)


def make_an_account(page):
    page.get_by_label("Your name").fill("Morgan")
    for field in page.get_by_label("Password").all():
        field.fill(PASSWORD)
    button(page, "Make the account").click()
    return page


def set_die(page, sides, face, among=None):
    """The last such die on the page, or in a part of it."""
    (among or page).locator(f"button.die[title='Change this d{sides}']").last.click()
    page.get_by_label(f"The d{sides} shows").fill(str(face))
    press(page, "Set", "dialog")
    expect(page.get_by_role("dialog")).to_be_hidden()


def press_on_day(page, name, number):
    """Unfold whatever hides one of a day's buttons, and press it."""
    day = f"#day-{number}"
    for fold in (f"details:has({day})", f"#rolls-{number}"):
        if not button(page.locator(day), name).is_visible() and page.locator(fold).count():
            page.locator(f"{fold}:not([open]) > summary").first.click()
    press(page, name, day)


def settle(page):
    page.locator(".htmx-request, [data-busy]").first.wait_for(state="detached")


def choose_in_plan(page, label, option):
    page.get_by_label(label, exact=True).select_option(option)
    settle(page)


def force_an_encounter(page, hour):
    choose_in_plan(page, "Add to the plan", "A forced encounter")
    page.get_by_label("Hour of the leg").fill(str(hour))


def edit_in_place(page, name, typed):
    press(page, name)
    enter(page, typed)


def exhaust(page, name, level):
    press(page, f"Add a condition to {name}")
    press(page, f"Exhaustion {level}", "#editor")


def enter(page, typed):
    page.keyboard.type(typed)
    page.keyboard.press("Enter")
    settle(page)


def count_loads(page):
    loads = []
    page.on("load", lambda loaded: loads.append(loaded))
    return loads


def visit(page, place):
    """Go by the menus, wide or on a phone, to a place or to a page beneath one."""
    for name in ROUTES.get(place, [place]):
        link = page.locator(MENUS).get_by_role("link", name=name, exact=True).first
        if not link.is_visible():
            page.locator("#menu summary").click()
        link.click()
        page.wait_for_load_state()
    return page
