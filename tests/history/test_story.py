import pytest

from campaign.history.readers.journal import read_recent_days
from campaign.history.readers.tellings import telling_of
from tests.factories import CampaignFactory
from tests.history.test_changing_dice import change_die
from tests.history.test_journal import days_on
from tests.players.test_encounters import UNNOTICED, meet
from tests.rules.builders import BRYN
from tests.table import Table, select, text


def test_a_quiet_week_is_one_paragraph_whose_days_keep_their_buttons(table):
    table.step("days", days="8", terrain="road")
    page = table.get("journal")
    assert text(page, ".stretch > h3") == "Days 2–8 · 168 miles north"
    assert text(page, ".stretch > .story").startswith("A quiet week of travel by road.")
    assert "Write up Copy as post Secrets Correct Back to here" in text(page, ".stretch #day-4")


def test_a_page_runs_on_to_the_end_of_a_quiet_week(table):
    table.step("days", days="18", kind="town")
    for day in (2, 10, 18):
        table.submit("write_up", day, narration="Market day.")
    back, forward = table.get("journal"), table.get("journal", after=1)
    for page in (back, forward):
        titles = [each.text().split(" ·")[0] for each in select(page, ".stretch > h3")]
        assert titles == ["Days 11–17", "Days 3–9"]
    assert select(back, ".pager a")[0].attributes["href"] == "?before=3"
    assert select(forward, ".pager a")[0].attributes["href"] == "?after=17"


def test_a_day_that_is_written_up_or_asked_for_stands_apart(table):
    table.step("days", days="8", terrain="road")
    table.submit("write_up", 5, notes="They are followed.")
    assert [e.text().split(" ·")[0] for e in select(table.get("journal"), ".stretch > h3")] == [
        "Days 6–8",
        "Days 2–4",
    ]
    assert text(table.seat().get("play_journal"), ".stretch > h3").startswith("Days 2–8")
    assert not select(table.get("journal", query="day 4"), ".stretch")


@pytest.mark.parametrize("choice", ["go_on", "ignore"])
def test_a_secret_encounter_does_not_break_the_players_quiet_days(gm, table, choice):
    quiet = Table(gm, CampaignFactory(gm=gm))
    quiet.step("days", days="4")
    table.step("days", days="2")
    meet(table, UNNOTICED)
    table.step(choice)
    table.step()
    for query in ("", "quiet", "eight"):
        ours, theirs = (e.seat().get("play_journal", query=query) for e in (table, quiet))
        assert text(ours, "#days :is(h3, .story)") == text(theirs, "#days :is(h3, .story)")
        assert bool(select(ours, ".stretch")) == (not query)
    is_told = "Goblins surprised" in text(table.get("journal"), "#day-3 .story")
    assert is_told == (choice == "go_on")


def test_the_whole_days_paragraph_is_searched(table):
    table.step()
    table.submit("hit_points", BRYN, amount="-5")
    table.step("days", days="2")
    for viewer, route in ((table, "journal"), (table.seat(), "play_journal")):
        assert days_on(viewer.get(route, query="slept them off")) == [2]
        assert days_on(viewer.get(route, query="quiet")) == [3]


@pytest.mark.parametrize("query", ["99", "day 99"])
def test_a_day_that_has_not_come_is_not_found(table, query):
    table.step("days", days="2")
    page = table.get("journal", query=query)
    assert (days_on(page), text(page, ".empty p")) == ([], "There is no day 99. Today is day 3.")


def test_a_hexs_number_is_searched_as_a_word(table):
    table.step("days", days="3")
    table.submit("write_up", 2, narration="From 0002 to 1007.")
    table.submit("write_up", 3, narration="Back to 0001.")
    assert [days_on(table.get("journal", query=e)) for e in ("1007", "0001")] == [[2], [3]]


def test_a_day_is_worded_once_until_it_changes(table):
    table.step(terrain="forest")
    table.get("journal")
    misses = telling_of.cache_info().misses
    table.get("journal")
    assert telling_of.cache_info().misses == misses
    change_die(table, "navigate%2F1%2F0", face="1")
    assert "Ash lost the way" in text(table.get("journal"), "#day-1 .story")


def test_recent_days_reach_past_skipped_ones(table):
    table.step()
    table.submit("skip_days", days="30")
    assert [day.number for day in read_recent_days(table.game)] == [32, 2, 1]


def test_the_cards_figures_begin_with_the_days_first_step(table):
    table.submit("hit_points", BRYN, amount="-6")
    table.step("travel", terrain="road")
    assert "hp" not in text(table.get("dashboard"), "#result")
    table.submit("hit_points", BRYN, amount="-2")
    table.step()
    page = table.get("dashboard")
    assert text(page, "#result .figures").startswith("−2 hp Bryn")
    assert "Bryn lost 8 hit points" in text(page, "#result .story")
