import json

import pytest

from campaign.posts.markup import MARKUPS
from tests.forums import posted
from tests.rules.builders import ASH
from tests.table import soup, text, values

AWKWARD = "[b]A|sh*_@everyone<script>"


@pytest.mark.parametrize("markup", MARKUPS)
def test_a_day_has_its_narration_story_rolls_status_and_question(table, markup):
    table.step()
    table.submit("write_up", 1, narration="The road was long.")
    assert "The party eats" not in posted(table, "post_days", 1, markup=markup).text
    seen = posted(table, "post_days", 1, markup=markup, ledger="on")
    pieces = [
        "Day 1 · 24 miles north",
        "The road was long.",
        "They traveled through grassland for eight hours.",
        "Ledger",
        "The party eats 3 lb",
        "Rolls",
        "10/10",
        "Water: ",
        "Day 2: which way",
    ]
    places = [seen.text.index(each) for each in pieces]
    assert places == sorted(places)
    assert (seen.headings or seen.bold)[0].startswith("Day 1 · 24 miles north")
    assert any("The party eats 3 lb" in each for each in seen.spoilers or seen.all("blockquote"))


def test_a_day_stopped_at_an_encounter_asks_what_the_party_does(table):
    table.step("day", encounters="forced", encounter_hour="2")
    table.submit("threat", name="Boar", stealth="-30")
    table.post("show_encounter", day_and_step=table.game.day_and_step)
    seen = posted(table, "post_days", 1)
    assert "At hour 2, the party encountered Boar." in seen.text
    assert seen.lines[-1] == "What do you do?"


def test_a_run_of_days_is_split_for_discord_and_the_markup_is_remembered(table):
    table.step("days", days="8")
    for day in range(1, 9):
        table.submit("write_up", day, narration="Onward.")
    seen = posted(table, "post_days", 8, markup="discord", first="1")
    assert len(seen.parts) > 1
    assert [each[:5] for each in seen.headings[:-1]] == [f"Day {n}" for n in range(1, 9)]
    assert values(table.get("post_status"))["markup"] == ["discord"]


def test_a_quiet_week_is_one_paragraph_with_each_days_rolls(table):
    table.step("days", days="8", terrain="road")
    seen = posted(table, "post_days", 8, first="2")
    assert seen.headings[0] == "Days 2–8 · 168 miles north"
    assert seen.lines[1].startswith("A quiet week of travel by road.")
    assert seen.all("summary") == [f"Rolls, day {n}" for n in range(2, 9)]


def test_a_write_up_leads_straight_to_its_post(table):
    table.step()
    reply = table.submit("write_up", 1, narration="Rain.", then_post="")
    assert set(json.loads(reply["HX-Trigger"])) == {"changed"}
    address = soup(reply).select_one("[hx-trigger=load]")["hx-get"]
    assert "Rain." in text(table.client.get(address), "textarea")


def test_a_backward_run_is_refused(table):
    table.step("days", days="3")
    reply = table.get("post_days", 1, markup="bbcode", first="3", last="1")
    assert text(reply) == "To day: A post runs forward, over at most 60 days."


def test_a_correction_is_posted_by_itself(table):
    table.step("days", days="2")
    table.submit("correct", 1, note="The bridge was out", feet="-6")
    written = posted(table, "post_correction", table.standing[-1].number).text
    assert "The bridge was out" in written
    assert "from 48 miles to 42 miles" in written
    assert "The party travel" not in written


def test_an_awkward_name_stays_text_on_a_players_page_and_in_the_preview(table):
    table.submit("edit_member", ASH, name=AWKWARD)
    page, preview = table.seat(ASH).get("play"), table.get("post_status")
    assert AWKWARD in text(page, "#own-1 h2")
    assert not soup(page).select("main script")
    assert not soup(preview).select("script")
    for markup in MARKUPS:
        seen = posted(table, "post_status", markup=markup)
        assert AWKWARD in seen.text.replace("∣", "|")
        assert seen.mentions == []
