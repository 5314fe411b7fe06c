import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.hands import (
    button,
    choose_in_plan,
    count_loads,
    edit_in_place,
    force_an_encounter,
    press,
    press_on_day,
    settle,
    visit,
)
from tests.world.test_in_browser import point_of

PAGE_SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def click_where_it_is(page, name):
    """Nothing may need scrolling to or unfolding first, and the page stays one screen."""
    expect(button(page, name)).to_be_in_viewport(ratio=1)
    press(page, name)
    assert page.evaluate(PAGE_SIZE) == [1366, 768]


def test_a_day_to_a_new_destination_is_two_clicks(page):
    page.mouse.click(*point_of(page, "1207"))
    click_where_it_is(page, "Resolve whole day")
    expect(page.locator("#result #day-5 h2")).to_be_in_viewport(ratio=1)
    press(page, "Undo day 5")
    expect(page.locator("#bearings")).to_contain_text("to hex 1207")


def test_a_quiet_day_is_one_click_and_with_its_write_up_and_post_four(page):
    click_where_it_is(page, "Resolve whole day")
    expect(page.locator("#result #day-5 h2")).to_be_in_viewport(ratio=1)
    click_where_it_is(page, "Write up")
    page.keyboard.type("We slept badly.")
    click_where_it_is(page, "Save and copy as post")
    expect(page.locator("#post textarea")).to_contain_text("We slept badly.")
    press(page, "Copy", "#post")
    expect(page.locator("#post [data-copy]")).to_have_attribute("data-copy", " ✓ Copied")
    expect(page.locator("#mark")).to_contain_text("Marked as posted")
    press(page, "Take its mark back", "dialog")
    expect(page.locator("#mark")).to_have_text("The mark is taken back.")
    page.locator("#post textarea").select_text()
    page.keyboard.press("ControlOrMeta+C")
    expect(page.locator("#mark")).to_contain_text("Marked as posted")


def test_on_a_phone_what_happened_comes_into_view_away_from_the_thumb(sample_window):
    page = sample_window(viewport=PHONE, has_touch=True)
    page.locator("#run").scroll_into_view_if_needed()
    press(page, "Resolve whole day")
    expect(page.locator("#day-5 h2")).to_be_in_viewport(ratio=1)

    force_an_encounter(page, 3)
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    thumb = button(page, "Resolve whole day").bounding_box()
    press(page, "Resolve whole day")
    expect(page.locator("#encounter-title")).to_be_in_viewport(ratio=1)
    expect(page.locator(".choices")).to_be_in_viewport(ratio=1)
    choices = page.locator(".choices").bounding_box()
    assert choices["y"] + choices["height"] <= thumb["y"]


def test_a_day_with_an_encounter_is_played_without_a_page_load(page):
    loads = count_loads(page)
    choose_in_plan(page, "Way", "by road")
    choose_in_plan(page, "Pace", "fast pace")
    expect(page.locator("#outlook")).to_contain_text("Nobody forages at fast pace")
    force_an_encounter(page, 3)
    press(page, "Resolve whole day")
    expect(page.locator(".encounter")).to_contain_text("at hour 3")
    settle(page)
    expect(page.locator(".encounter")).to_be_in_viewport()

    edit_in_place(page, "Dunmar’s hit points", "-7")
    expect(button(page, "Dunmar’s hit points")).to_contain_text("33/40")
    expect(button(page, "Dunmar’s hit points")).to_be_focused()
    page.get_by_label("How it ended").fill("They bought it off with a ham")
    press(page, "Go on")
    expect(page.locator("#whereabouts")).to_contain_text("Day 6")
    press(page, "Undo: after the encounter")
    expect(page.get_by_label("How it ended")).to_have_value("They bought it off with a ham")
    assert loads == []


def test_the_preview_leaves_the_field_being_typed_in_alone(page):
    hours = page.locator("[name=hours]")
    hours.fill("1")
    expect(page.locator("#outlook")).not_to_contain_text("to find food")
    page.keyboard.type("0")
    expect(page.locator("#outlook")).to_contain_text("Forced march")
    page.keyboard.type("x")
    expect(page.locator("#outlook")).to_contain_text("Hours: Enter a whole number")
    expect(hours).to_have_attribute("aria-invalid", "true")
    press(page, "Resolve whole day")
    expect(hours).to_have_value("10x")
    expect(hours).to_be_focused()
    hours.fill("8")
    expect(page.locator("#plan :is(.is-invalid, .invalid-feedback)")).to_have_count(0)


def test_a_page_stays_where_it_was_scrolled_to(page):
    visit(page, "Gear")
    button(page.locator("#holder-3"), "Torch, quantity").scroll_into_view_if_needed()
    page.mouse.wheel(0, 50)
    press(page, "Torch, quantity", "#holder-3")
    place = page.evaluate("scrollY")
    page.keyboard.type("3\n")
    expect(page.locator("#undo")).to_contain_text("Torch")
    assert 0 < place == page.evaluate("scrollY")


def test_escape_asks_before_it_discards_a_write_up(page):
    press(page, "Write up")
    page.get_by_label("Narration").fill("It rained.")
    page.once("dialog", lambda question: question.dismiss())
    page.keyboard.press("Escape")
    expect(page.get_by_label("Narration")).to_have_value("It rained.")


@pytest.mark.chromium_only
def test_a_double_click_makes_one_day_however_fast_the_server_is(page):
    main = button(page, "Resolve whole day")
    main.hover()
    for click in (1, 2):
        page.mouse.down(click_count=click)
        page.mouse.up(click_count=click)
        settle(page)
    expect(page.locator("#whereabouts")).to_contain_text("Day 6")


def test_one_activity_is_set_for_everyone(page):
    choose_in_plan(page, "What the party does", "Stay in camp")
    expect(page.get_by_label("Direction")).to_be_hidden()
    page.locator("#camp > summary").click()
    page.get_by_label("Everyone’s activity").select_option("Explore: A cold wind from the hillside")
    press(page, "Resolve whole day")
    expect(page.locator("#day-5")).to_contain_text("Ilse, Dunmar, Pim, Oriel and Tamsin spend")


def test_the_plan_folds_up_for_a_new_day_and_opens_for_a_nights_strain(page):
    page.locator("#night > summary").click()
    choose_in_plan(page, "Encounters tonight", "Force one")
    page.locator("#camp > summary").click()
    press(page, "Camp only")
    expect(page.locator(".part[open]")).to_have_count(0)
    travel, camp = (
        page.locator(f"#{e} > summary b").bounding_box() for e in ("another-leg", "camp")
    )
    assert travel["height"] == camp["height"]
    press(page, "Finish the day")
    expect(page.get_by_label("Minutes of strain")).to_be_visible()
    page.reload()
    page.locator("#encounter").get_by_role("link", name="Night").click()
    page.get_by_label("Minutes of strain").fill("70")
    press(page, "Go on", "#encounter")
    expect(page.locator("#day-5")).to_contain_text("without a long rest")
    expect(page.locator(".part[open]")).to_have_count(0)


def test_an_arrow_key_opens_a_list_whose_every_choice_is_an_action(page):
    for label, chosen in (("Add to the plan", ""), ("Direction", "destination")):
        page.get_by_label(label, exact=True).press("ArrowDown")
        settle(page)
        expect(page.locator("select:open")).to_have_value(chosen)
        page.keyboard.press("Escape")
    expect(page.locator(".chip")).to_have_count(0)


def test_a_tablet_has_the_plan_and_the_map_beside_the_story_and_the_party(sample_window):
    page = sample_window(viewport={"width": 1024, "height": 768})
    for part in ("#step-main", "#center", "#day-4 h2"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    left = [page.locator(part).bounding_box()["x"] for part in ("#today", "#result", "#members")]
    assert left[0] < left[1] == left[2]


def test_a_die_is_changed_from_the_journal(page):
    press(page, "Travel only")
    page.locator("#rolls-5 summary").click()
    page.locator("#rolls-5 button.die").first.click()
    shows = page.get_by_label("The d20 shows")
    face = "19" if shows.input_value() == "20" else "20"
    shows.fill(face)
    press(page, "Set", "dialog")
    expect(page.locator("#day-5")).to_contain_text("The GM set a d20 by hand")
    expect(page.locator("#rolls-5 button.die").first).to_have_text(face)
    expect(page.locator("#rolls-5 button.die").first).to_be_visible()


def test_going_back_asks_before_later_days_go(page):
    page.get_by_role("link", name="All days").click()
    press_on_day(page, "Back to here", 3)
    expect(page.get_by_role("dialog")).to_contain_text("Resolve, day 4")
    press(page, "Go back to day 3", "dialog")
    expect(page.locator("#whereabouts")).to_contain_text("Day 3")


def test_gear_is_found_in_the_catalog_counted_and_handed_over(page):
    visit(page, "Gear")
    stores, ilse = page.locator("#holder-0"), page.locator("#holder-1")
    press(page, "Add gear")
    page.keyboard.type("crowb")
    expect(page.locator(".shelves button")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(stores).to_contain_text("Crowbar")
    press(page, "Done")
    edit_in_place(page, "Crowbar, quantity", "+2")
    press(page, "Hand over Crowbar")
    page.get_by_label("How many").fill("1")
    press(page, "Hand over", "dialog")
    ilse.locator("summary").click()
    ilse.get_by_label("How Crowbar is carried").select_option("Held")
    expect(page.locator("#undo")).to_contain_text("Ilse")
    expect(button(stores, "Crowbar, quantity")).to_contain_text("2")


def test_the_journal_is_searched_as_one_types(page):
    page.get_by_role("link", name="Journal").click()
    page.get_by_label("Search").press_sequentially("sow boar")
    expect(page.locator(".day h3")).to_have_count(1)
    page.locator(".day summary").first.click()
    press(page, "Write up")
    page.get_by_label("Narration").fill("Tusks in the bracken.")
    press(page, "Save")
    expect(page.locator(".narration")).to_have_text(["Tusks in the bracken."])


def test_a_choice_made_while_the_page_is_being_fetched_again_is_kept(page):
    held = []
    page.route("**/campaigns/*/", lambda route: held.append((route, route.fetch())))
    press(page, "Ilse’s hit points")
    page.keyboard.type("-1\n")
    while not held:
        page.wait_for_timeout(20)
    page.get_by_label("What the party does").select_option("Stay in town")
    held[0][0].fulfill(response=held[0][1])
    expect(button(page, "Ilse’s hit points")).to_contain_text("31/32")
    expect(button(page, "Shop")).to_be_visible()
    expect(page.get_by_label("What the party does")).to_have_value("town")


def test_choosing_nothing_in_camp_drops_the_note(page):
    page.locator("#camp > summary").click()
    for whose in ("Pim’s", "Everyone’s"):
        page.get_by_label("What Pim does").fill("stew")
        page.get_by_label(f"{whose} activity").select_option("Nothing")
        expect(page.get_by_label("What Pim does")).to_have_value("")


def test_a_note_beside_nothing_becomes_something_else(page):
    page.locator("#camp > summary").click()
    page.get_by_label("Pim’s activity").select_option("Nothing")
    page.get_by_label("What Pim does").fill("whittling")
    expect(page.get_by_label("Pim’s activity").locator(":checked")).to_have_text("Something else")


def test_tabbing_from_a_typed_figure_to_a_chip_does_not_remove_it(page):
    choose_in_plan(page, "Add to the plan", "No encounters")
    hours, chip = page.get_by_label("Hours", exact=True), button(page, "Remove: no encounters")
    with page.expect_request(lambda request: request.method == "POST") as sent:
        # Unlike typing, this sends no "change" on leaving the field, so only the delayed save.
        hours.evaluate("field => field.value = 5")
        chip.focus()
        hours.dispatch_event("input")
    assert "hours=5" in sent.value.post_data
    assert "remove" not in sent.value.post_data


def test_on_a_phone_all_of_a_menu_comes_into_view_as_it_opens(sample_window):
    page = sample_window(viewport=PHONE, has_touch=True)
    menu = page.locator(".menu:has(#roll-on-demand)")
    menu.locator("summary").evaluate("summary => summary.scrollIntoView({block: 'end'})")
    menu.locator("summary").tap()
    expect(menu.locator("div")).to_be_in_viewport(ratio=1)
