"""Nothing typed is lost or falsely shown as saved, whatever the network does."""

from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, choose_in_plan, press, settle, visit
from tests.browser.network import network_to

ADVENTURERS = ("Ilse", "Dunmar", "Pim", "Oriel", "Tamsin")


@pytest.fixture
def network(demo):
    with network_to(demo.page) as network:
        yield network


@pytest.fixture
def gm(demo, sample_file):
    return demo.at(urljoin(demo.page, "/")).load(sample_file)


@pytest.fixture
def page(network, window, gm):
    return window(gm.at(network.address).page, gm.session.cookies)


def unsaved(page):
    return page.locator("[data-unsaved]")


def field(page, label):
    return page.get_by_label(label, exact=True)


def as_shown_and_as_stored(page, network):
    """Yields once the page says that all is saved, and again when it has been reloaded."""
    expect(unsaved(page)).to_have_count(0)
    expect(page.locator("#connection")).to_be_hidden()
    settle(page)
    yield
    network.latency = 0
    page.reload()
    yield


def test_five_quick_ticks_are_all_kept(page, network):
    ticks = visit(page, "Players").get_by_role("group", name="Who rolls their own")
    network.latency = 0.3
    for name in ADVENTURERS:
        ticks.get_by_label(name).click()
        page.wait_for_timeout(350)
    for _ in as_shown_and_as_stored(page, network):
        expect(ticks.locator(":checked")).to_have_count(5)


def test_a_gm_who_is_quicker_than_the_network_loses_nothing(page, network):
    for extra in ("By night", "A navigation DC"):
        choose_in_plan(page, "Add to the plan", extra)
    network.latency = 0.3
    press(page, "Ilse’s hit points")
    page.keyboard.type("-5\n")
    expect(page.locator("#editor")).to_be_hidden()
    page.locator("#night > summary").click()
    expect(field(page, "Everyone’s food")).to_be_visible()

    with network.stalled():
        button(page, "Remove: by night").click()
        field(page, "Navigation DC").fill("2")
    expect(page.locator("#chip-by-night")).to_have_count(0)
    page.keyboard.type("1")
    expect(unsaved(page)).to_have_count(0)

    with network.stalled():
        field(page, "Pace").select_option("slow")
        field(page, "Dunmar’s role").select_option("forager")
    for _ in as_shown_and_as_stored(page, network):
        expect(button(page, "Ilse’s hit points")).to_contain_text("27/32")
        expect(field(page, "Navigation DC")).to_have_value("21")
        expect(field(page, "Pace")).to_have_value("slow")
        expect(field(page, "Dunmar’s role")).to_have_value("forager")


def test_a_slow_dialog_keeps_what_is_written_before_and_after_its_answers(page, network):
    narration = field(page, "Narration")
    network.latency = 0.3
    button(page, "Write up").dblclick()
    narration.fill("It rained")
    settle(page)
    expect(narration).to_have_value("It rained")

    network.latency = 0
    for name, words in (("Save and copy", "It rained all"), ("Save", "It rained all day.")):
        with network.stalled():
            button(page.locator("dialog"), name).click()
            narration.fill(words)
        settle(page)
        expect(narration).to_have_value(words)
    press(page, "Save", "dialog")
    for _ in as_shown_and_as_stored(page, network):
        expect(page.locator("#day-4 .narration")).to_have_text("It rained all day.")


def test_what_is_done_without_a_network_looks_unsaved_until_it_is_saved(page, network):
    press(page, "Ilse’s hit points")
    network.is_cut = True
    page.keyboard.type("-5\n")
    expect(page.get_by_text("Your changes are not saved yet")).to_be_visible()
    field(page, "Hours").click()
    field(page, "Hours").fill("6")
    field(page, "Pace").select_option("fast")
    settle(page)
    expect(unsaved(page)).to_have_count(2)
    expect(field(page, "Pace")).to_have_css("outline-style", "dashed")

    network.is_cut = False
    for _ in as_shown_and_as_stored(page, network):
        expect(button(page, "Ilse’s hit points")).to_contain_text("27/32")
        expect(field(page, "Hours")).to_have_value("6")
        expect(field(page, "Pace")).to_have_value("fast")


def test_what_is_canceled_without_a_network_is_not_sent_later(page, network):
    press(page, "Short rest")
    network.is_cut = True
    page.locator("dialog .btn-accent").click()
    expect(page.get_by_text("Your changes are not saved yet")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#camp > summary").click()
    settle(page)
    network.is_cut = False
    expect(field(page, "Everyone’s activity")).to_be_visible()
    expect(page.locator("#undo")).to_contain_text("destination")


def test_a_change_whose_answer_was_lost_is_made_once(page, network):
    press(page, "Ilse’s hit points")
    network.loses_answers = True
    page.keyboard.type("-5\n")
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    network.loses_answers = False
    for _ in as_shown_and_as_stored(page, network):
        expect(button(page, "Ilse’s hit points")).to_contain_text("27/32")


def test_a_write_up_outlasts_the_sign_in(network, window, demo_server, gm):
    link = urljoin(network.address, urlsplit(demo_server.link).path)
    page = window(link)
    page.goto(gm.at(network.address).page)
    press(page, "Write up")
    field(page, "Narration").fill("The ford was")

    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#menu summary").click()
    button(other, "Sign out").click()
    page.bring_to_front()
    expect(page.locator("dialog").get_by_role("link", name="Sign in again")).to_be_visible()
    page.keyboard.type(" in flood.")
    press(page, "Save", "dialog")
    expect(page.get_by_text("Your changes are not saved yet")).to_be_visible()
    expect(field(page, "Narration")).to_have_value("The ford was in flood.")

    other.goto(link)
    for _ in as_shown_and_as_stored(page, network):
        expect(page.locator("#day-4 .narration")).to_have_text("The ford was in flood.")


def test_players_fetch_nothing_for_a_keystroke_in_the_plan(network, window, gm):
    player = gm.seat(1)
    phone = window(player.at(network.address).page, player.session.cookies)
    page = window(gm.page, gm.session.cookies)
    network.requests.clear()
    field(page, "Hours").fill("10")
    expect(page.locator("#outlook")).to_contain_text("Forced march")
    with phone.expect_request(lambda request: "/poll/" in request.url) as poll:
        phone.evaluate("dispatchEvent(new Event('online'))")
    assert "hx-trigger" not in poll.value.response().headers
    assert [
        each
        for each in network.requests
        if each.startswith("GET /campaigns/") and "/poll/" not in each
    ] == []

    press(page, "Resolve whole day")
    expect(phone.locator("#whereabouts")).to_contain_text("Day 6")
