"""Twenty days across an island, from an empty server, as a GM plays them at the table."""

from playwright.sync_api import expect

from tests.browser.hands import (
    button,
    choose_in_plan,
    edit_in_place,
    enter,
    exhaust,
    force_an_encounter,
    make_an_account,
    press,
    press_on_day,
    set_die,
    visit,
)
from tests.server import FORKED, load_the_dice, serving

PARTY = {
    "Ash": "Survival",
    "Bryn": "Survival",
    "Cora": "Perception",
    "Dov": "Athletics",
    "Eda": "Arcana",
}


def today(page):
    return int(page.locator("#today-title").inner_text().split()[1])


def resolve(page, days=1):
    for day in range(today(page), today(page) + days):
        press(page, "Resolve whole day")
        expect(page.locator("#today-title")).to_have_text(f"Day {day + 1}")


def yesterday(page):
    return page.locator(f"#day-{today(page) - 1}")


def cross(page, terrain):
    choose_in_plan(page, "Terrain", terrain)


def set_out(page, folder):
    make_an_account(page)
    page.get_by_label("Name of the campaign").fill("Isle of Thorns")
    yield "no campaigns"
    button(page, "Start the campaign").click()
    page.get_by_text("An expedition needs a party").wait_for()
    yield "no party"
    load_the_dice(folder)
    press(visit(page, "Settings"), "Change encounters")
    page.get_by_label("Encounter chance").fill("0")
    press(page, "Save", "dialog")
    visit(page, "Today")
    press(page, "Add the first member")
    for name, skill in PARTY.items():
        page.get_by_label("Name").fill(name)
        page.get_by_label("Level").fill("4")
        page.get_by_label(skill).first.check()
        press(page, "Add, then another")
        expect(page.get_by_role("dialog")).to_contain_text(f"{name} joins the party.")
    yield "a sheet"
    page.keyboard.press("Escape")
    yield "no supplies"
    press(page, "Stock up")
    resolve(page, 2)


def through_the_jungle(page):
    cross(page, "dense jungle")
    choose_in_plan(page, "Add to the plan", "A navigation DC")
    page.get_by_label("Navigation DC", exact=True).fill("30")
    expect(page.locator("#outlook")).to_contain_text("100% to get lost")
    resolve(page)
    expect(yesterday(page)).to_contain_text("lost")
    yield "lost"
    force_an_encounter(page, 3)
    press(page, "Resolve whole day")
    press(page, "Name the threat")
    enter(page, "Raptors")
    expect(page.locator(".encounter")).to_contain_text("Raptors, at hour 3")
    edit_in_place(page, "Dov’s hit points", "-14")
    yield "raptors"
    press(page, "Go on")
    expect(page.locator("#today-title")).to_have_text("Day 5")


def in_town(page):
    choose_in_plan(page, "What the party does", "Stay in town")
    expect(page.get_by_label("Direction")).to_be_hidden()
    yield "a town"
    edit_in_place(visit(page, "Gear"), "purse", "120 gp")
    press(visit(page, "Today"), "Shop")
    page.get_by_label("Paid").select_option(index=1)
    for thing, count in (("canoe", 1), ("rations", 40), ("miner", 1)):
        page.get_by_label("Quantity", exact=True).fill(str(count))
        page.get_by_label("Search the catalog").fill(thing)
        expect(page.locator(".shelves button")).to_have_count(1)
        enter(page, "")
        expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text(thing[1:])
    yield "shopping"
    press(page, "Done")
    expect(button(visit(page, "Gear").locator("#holder-0"), "purse")).to_contain_text("48 gp")
    yield "the gear"
    resolve(visit(page, "Today"))


def by_march_and_river(page):
    choose_in_plan(page, "What the party does", "Travel")
    choose_in_plan(page, "Way", "by road")
    page.locator("[name=hours]").fill("11")
    expect(page.locator("#outlook")).to_contain_text("Forced march")
    yield "a forced march"
    resolve(page)
    expect(yesterday(page)).to_contain_text("from the march")
    page.locator("[name=hours]").fill("8")
    cross(page, "jungle")
    choose_in_plan(page, "Way", "by river")
    resolve(page, 3)
    expect(yesterday(page)).to_contain_text("paddles 48 miles")
    yield "a river"


def into_the_desert(page):
    choose_in_plan(page, "Way", "on foot")
    cross(page, "desert")
    edit_in_place(page, "Water:", "3 gallons")
    expect(page.locator("#outlook")).to_contain_text("falls short by 2 gallons of water")
    yield "little water"
    resolve(page)
    expect(page.locator("#supplies")).to_contain_text("0 gallons")
    exhaust(page, "Eda", 5)
    exhaust(page, "Dov", 3)
    expect(page.locator("#outlook")).to_contain_text("Eda cannot walk")
    yield "a collapse"
    press(page, "Carry Eda")
    resolve(page)
    expect(yesterday(page)).to_contain_text("Eda dies")
    yield "a death"
    edit_in_place(page, "Water:", "20 gallons")
    press(page, "Carry Dov")
    cross(page, "hills")
    resolve(page)
    expect(yesterday(page)).to_contain_text("carrying Dov")
    yield "carrying"


def underground(page):
    page.locator("#more-tools > summary").click()
    press(page, "Note a lead")
    enter(page, "A cave behind the spring")
    choose_in_plan(page, "What the party does", "Stay at a site")
    page.locator("#night > summary").click()
    page.get_by_label("Camped by fresh water").check()
    resolve(page, 3)
    expect(yesterday(page)).to_contain_text("at a site")
    visit(page, "Caves")
    yield "no caves"
    press(page, "Quick passage")
    page.get_by_text("Squeeze", exact=True).last.click()
    button(page.get_by_role("dialog"), "Add").click()
    page.wait_for_url("**/passages/**")
    yield "a passage"
    press(page, "Send Ash through")
    page.locator("#rolls-16 > summary").click()
    for sides, face in ((6, 1), (20, 1), (4, 4)):
        set_die(page, sides, face)
    expect(page.locator(".rescue")).to_contain_text("Ash is stuck")
    yield "stuck"
    press(page, "Free another way")
    press(page, "Free", "dialog")
    expect(page.locator(".rescue")).to_be_hidden()
    visit(page, "Today")
    yield "a split party"
    press(page, "Bring them all out")
    resolve(page)


def second_thoughts(page):
    choose_in_plan(page, "What the party does", "Travel")
    page.get_by_label("Dov’s role").select_option("sentry")
    cross(page, "swamp")
    resolve(page, 2)
    press_on_day(page, "Back to here", 17)
    yield "going back"
    press(page, "Go back to day 17", "dialog")
    expect(page.locator("#today-title")).to_have_text("Day 17")
    cross(page, "coast")
    resolve(page, 4)
    yield "the last morning"
    press_on_day(visit(page, "Journal"), "Correct", 19)
    page.get_by_label("What was wrong").fill("A sack went into the surf")
    page.get_by_role("dialog").get_by_label("Food").fill("-3")
    yield "a correction"
    enter(page, "")
    expect(page.locator("#day-19")).to_contain_text("A sack went into the surf")
    expect(page.locator("#whereabouts")).to_contain_text("Day 21")
    page.get_by_text("The expedition so far").click()
    expect(page.get_by_text("Worst exhaustion")).to_be_visible()
    yield "the journal"


def expedition(page, folder):
    """Yields the name of each scene while it is in view."""
    yield from set_out(page, folder)
    for part in (through_the_jungle, in_town, by_march_and_river, into_the_desert):
        yield from part(page)
    yield from underground(page)
    yield from second_thoughts(page)


def test_a_whole_expedition(window, tmp_path):
    with serving("serve", tmp_path, program=FORKED) as server:
        page = window(server.link)
        for scene in expedition(page, tmp_path):
            assert (scene, page.locator("#notices .error").all_inner_texts()) == (scene, [])
