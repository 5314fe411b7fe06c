"""An arctic trek by dog sled, on the 5e (2024) rules."""

import pytest

from rules.core.units import MILE
from tests.expeditions.playing import one_click, play_a_day, start
from tests.table import select, text

ROSTER = """Name,Level,HP,Str,Con,Wis,Survival
Sigrun,3,28,12,14,16,+5
Tovik,3,31,16,16,10,+0
Maren,3,20,8,12,14,+2
Orla,3,24,10,13,13,+3"""
FEED, OIL = "Animal feed (a day’s)", "Oil (flask)"


def set_up(gm):
    table = start(gm, "The Long White", country="arctic", preset="2024")
    table.import_party(ROSTER)
    table.submit("add_conveyance", item="Sled", quantity="2")
    table.submit("add_conveyance", item="Sled dog", quantity="8")
    table.post("stock_up")
    return table


@pytest.fixture
def trek(gm):
    return set_up(gm)


def number_of(table, name):
    return next(each.number for each in table.party.active if each.name == name)


def stores(table):
    return {line.name: line.quantity for line in table.party.held_by(None)}


def told(table, day):
    return text(table.get("journal", query=day), f"#day-{day}")


def forecast(visitor, route, days):
    """After its first batch of journeys."""
    (figures,) = select(visitor.get(route, days=days), "#figures")
    return visitor.client.post(figures.attributes["hx-post"])


def test_ten_days_by_dog_sled(trek):
    # Eight dogs eat two units of feed a day, and twelve drinkers melt three flasks' worth of snow.
    assert stores(trek) == {"Sled": 2, FEED: 20, "Tent, two-person": 2, OIL: 30}
    sigrun = number_of(trek, "Sigrun")
    today, player = trek.get("dashboard"), trek.seat(sigrun)
    for gauge in ("Food 10 days", "Water 10 days", "Feed 10 days", "Oil 10 days"):
        assert gauge in text(today, "#supplies")
    assert "ride in Sled × 2, behind a team of 8" in text(today, "#seats summary")
    assert text(today, "#roster summary") == "Sled dogs 1 to 8 all well"
    assert "10 days 20 units of feed" in player.sees("#members")
    player.submit("play_orders", sigrun, role="navigator")

    assert "2 days of feed" in one_click(trek)
    assert "Sled dogs 1 to 8 joined the party" in told(trek, 1)
    assert "last of its water" not in told(trek, 1)
    for _ in range(4):
        one_click(trek)
    assert trek.party.feet == 5 * 24 * MILE

    trek.step(sky="blizzard")
    assert trek.party.feet == (5 * 24 + 12) * MILE
    assert "A hard day of travel by sled" in told(trek, 6)
    assert "in a blizzard and freezing cold" in told(trek, 6)
    trek.step(sky="rolled")
    one_click(trek)

    while trek.party.day <= 10:
        play_a_day(trek)
    assert "The animals ate the last of their feed." in player.sees()
    assert "the animals share the food" in text(trek.get("dashboard"), "#supplies")
    assert not any(each.exhaustion for each in trek.party.active)


def test_the_forecast_finds_that_two_weeks_take_more_feed_and_offers_it(trek):
    page = forecast(trek, "forecast", 14)
    assert "Feed runs out100% 100%" in text(page, "#figures")
    assert text(page, "#figures > table thead") == "SlowNormal"
    (offer,) = select(page, "#outfit")
    assert f"{FEED}8" in text(trek.client.get(offer.attributes["hx-get"]), "#shopping-list")
    trek.submit("outfit", days="14")
    assert stores(trek) == {"Sled": 2, FEED: 28, "Tent, two-person": 2, OIL: 42, "Rations": 16}
    page = forecast(trek.seat(number_of(trek, "Sigrun")), "play_forecast", 14)
    assert "Food runs out0% 0% Water runs out0% 0%" in text(page, "#figures")
    assert "Feed runs out" not in text(page)


def test_a_hurt_dog_shows_on_its_teams_row(trek):
    trek.submit("hit_points", number_of(trek, "Sled dog 1"), amount="-2")
    assert text(trek.get("dashboard"), "#roster summary") == "Sled dogs 1 to 8 1 hurt"


def test_dogs_that_wait_are_named_together(trek):
    going = [each.number for each in trek.party.active[:8]]
    trek.submit("who_goes", going=going)
    assert "Sled dogs 5 to 8 and Sled × 2 wait" in text(trek.get("dashboard"), "#waiting")
