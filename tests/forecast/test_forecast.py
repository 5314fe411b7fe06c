import json
import subprocess
import sys
from threading import Semaphore

from rules.core import limits
from tests.table import errors, select, soup, text


def finished(visitor, **query):
    """Ask for more runs for as long as the page does."""
    page = visitor.get("forecast", **query)
    while asking := soup(page).select_one("#figures[hx-post]"):
        page = visitor.client.post(asking["hx-post"])
    return page


def test_a_forecast_sharpens_to_its_end_changes_nothing_and_comes_out_the_same(table):
    before = table.party, table.game.campaign.revision
    question = {"days": "1", "terrain": "road"}
    first = text(finished(table, **question), "#figures")
    assert "1,000 journeys at each pace" in first
    assert "Distance, typically18 miles 24 miles 30 miles" in first
    assert "Fights and other encounters are left out" in first
    table.campaign.forecasts.all().delete()
    assert text(finished(table, **question), "#figures") == first
    assert (table.party, table.game.campaign.revision) == before


def test_a_page_pauses_only_when_its_batch_was_not_played(table, monkeypatch):
    def next_trigger():
        (asking,) = select(table.get("forecast", days="1"), "#figures")
        sent = json.loads(asking.attributes["hx-vals"])
        (figures,) = select(table.client.post(asking.attributes["hx-post"], sent), "#figures")
        return figures.attributes["hx-trigger"]

    assert next_trigger() == "load"
    monkeypatch.setattr("campaign.forecast.worker._waiting", Semaphore(0))
    assert "delay" in next_trigger()


def test_a_forecast_past_its_limit_is_refused(table):
    page = table.get("forecast", days=limits.FORECAST_DAYS + 1)
    assert errors(page) == {"days": "Enter 1 to 120."}
    assert not soup(page).select("#figures[hx-post]")


def test_the_worker_imports_no_django():
    probe = "import sys, campaign.cli, campaign.forecast.worker; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"
