from playwright.sync_api import expect

from tests.browser.hands import choose_in_plan as choose
from tests.browser.hands import press, visit


def write_the_swamp_fever(page):
    press(page, "Write a rule")
    choose(page, "When: add a part", "In a terrain")
    expect(page.get_by_label("Terrain", exact=True)).to_be_focused()
    choose(page, "Terrain", "hills")
    choose(page, "Terrain: add another", "swamp")
    choose(page, "Terrain", "(remove this one)")
    choose(page, "Who: add a part", "Without a tag or a piece of gear")
    page.keyboard.type("a net")
    page.get_by_label("DC", exact=True).fill("12")
    choose(page, "Result", "catches an effect")
    page.get_by_label("The effect’s name").fill("fever")
    expect(page.locator(".rule-sentence")).to_have_text(
        "Each night in swamp, everyone without net makes a DC 12 Constitution save "
        "or catches fever."
    )


def test_a_gm_writes_a_rule_and_is_asked_before_it_is_thrown_away(page):
    visit(visit(page, "Rules"), "Custom rules")
    write_the_swamp_fever(page)
    page.keyboard.press("Escape")
    press(page, "+ Another result")
    press(page, "Remove result 2")
    expect(page.get_by_role("button", name="+ Another result")).to_be_focused()
    page.get_by_label("The effect’s name").press("Enter")
    rule = page.locator("#own-rules li", has_text="Fever in swamp")
    expect(rule).to_contain_text("without net makes a DC 12 Constitution save or catches fever.")
    for state in ("Off", "On"):
        rule.get_by_role("switch").click()
        expect(rule.get_by_role("switch")).to_have_text(state)
