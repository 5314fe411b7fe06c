"""What a forecast takes from the form, and what from the day as it stands."""

import pytest

from campaign.campaigns.actions.campaigns import set_rules
from campaign.party.actions.gear import Acquire
from rules.core import limits
from rules.party.catalog import CATALOG
from tests.factories import perform, prepare, set_plan
from tests.table import select, text


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(limits, "FORECAST_RUNS", 1)


def at_normal_pace(visitor, route="forecast", **query):
    """The first figure, from one run."""
    (asking,) = select(visitor.get(route, **query), "#figures[hx-post]")
    figures = visitor.client.post(asking.attributes["hx-post"])
    return select(figures, "tbody td b")[1].text()


def on_a_road(table):
    table.submit("grid", last="0220")
    table.post("stroke", tool="road", hexes="0101 0120")
    table.post("place_party", hex="0101")


def test_days_in_a_desert_are_not_by_river_because_the_route_is(table):
    perform(table.campaign, Acquire(CATALOG["Canoe"], 2, (None,)))
    on_a_road(table)
    table.post("stroke", tool="river", hexes="0101 0120")
    table.post("route", hex="0120")
    assert table.game.plan.leg.river
    set_plan(table.campaign, leg=table.game.plan.leg.but(known_way=True))
    question = {"over": "days", "days": "2", "fresh_water": "on"}
    assert at_normal_pace(table, terrain="desert", **question) == "48 miles"
    assert at_normal_pace(table, terrain="afloat:", **question) == "96 miles"


def test_a_day_that_an_encounter_has_stopped_goes_on(table):
    on_a_road(table)
    table.post("stroke", tool="reveal", hexes=" ".join(f"01{row:02}" for row in range(1, 10)))
    table.post("route", hex="0109")
    table.step("day", encounters="forced", encounter_hour="1")
    assert table.party.today.encounter
    assert at_normal_pace(table) == at_normal_pace(table.seat(), "play_forecast") == "2 days"


def test_a_night_that_an_encounter_has_stopped_is_no_day_of_the_journey(table):
    table.step("day", "night", encounters="forced")
    assert (table.party.today.has_eaten, table.party.day) == (True, 1)
    assert at_normal_pace(table, days="2", terrain="road") == "48 miles"


def test_a_party_that_cannot_find_its_way_is_told_so(table):
    on_a_road(table)
    table.post("stroke", tool="paint:forest", hexes="0201 0202 0203")
    table.post("place_party", hex="0202")

    def first_cell(**query):
        (asking,) = select(table.get("forecast", fresh_water="on", **query), "#figures[hx-post]")
        return select(table.client.post(asking.attributes["hx-post"]), "tbody td")[1].text()

    assert "navigate" not in first_cell(over="days", days="2", terrain="forest")
    forest = table.game.ruleset.terrain("forest").but(navigation_dc=40)
    prepare(table.campaign, set_rules, terrains=table.game.ruleset.with_terrain(forest).terrains)
    why = "the check to navigate cannot succeed"
    assert first_cell(hex="0203") == f"Never 0% arrive within 120 days: {why}"
    assert first_cell(over="days", days="2", terrain="forest") == f"0 miles {why}"


def test_an_error_names_its_field_and_a_field_that_is_not_shown_has_none(table):
    on_a_road(table)

    def warnings(**query):
        return text(table.get("forecast", **query), "#figures .warning")

    assert warnings(over="days", hours="30") == "Hours a day: Enter 1 to 24."
    assert warnings(over="route", hex="9999").startswith("To hex: Hex 9999 is off the map")
    assert warnings(over="days", hex="nowhere") == ""
    assert warnings(over="route", hex="0105", days="") == ""
