from urllib.parse import parse_qs, urlsplit

import pytest

from rules.core import limits
from rules.core.units import MILE
from tests.history.test_changing_dice import change_die, rolls
from tests.rules.builders import ASH, BRYN
from tests.table import errors, soup, text, values


def days_on(page):
    return [int(day["id"].removeprefix("day-")) for day in soup(page).select(".day")]


def test_a_day_is_a_story_with_its_rolls_beneath(table):
    table.step(terrain="forest", role_3="cartographer")
    change_die(table, "navigate%2F1%2F0", face="7")
    change_die(table, "navigate%2F1%2F1", face="15")
    navigation = (
        "7 (typed) and 15 (typed) + 5 = 20 against DC 15, a success. Advantage: Cora is mapping."
    )
    assert any(roll.startswith("Ash navigates") and navigation in roll for roll in rolls(table))


def test_a_correction_notes_the_old_day_and_adjusts_today(table):
    table.step("days", days="3")
    table.submit("correct", 1, note="The bridge was out", feet="-6", hp_2="-4")
    party = table.party
    assert (party.day, party.feet, party.character(BRYN).hp) == (4, 66 * MILE, 20)
    assert "Correction to day 1, made on day 4: The bridge was out." in table.story(1)
    table.undo()
    assert "Correction" not in table.story(1)


def test_the_journal_is_paged(table):
    table.step("days", days="25", kind="town")

    def turn(page, label):
        link = next(each for each in soup(page).select(".pager a") if each.text == label)
        return table.get("journal", **parse_qs(urlsplit(link["href"]).query))

    first = table.get("journal")
    last = turn(turn(first, "Earlier days"), "Earlier days")
    assert (days_on(first), days_on(last)) == (list(range(25, 15, -1)), [1])
    assert text(last, ".pager") == "Later days"
    assert days_on(turn(last, "Later days")) == list(range(11, 1, -1))


@pytest.mark.parametrize(
    ("query", "days"),
    [
        ("ÉOWYN'S", [1]),
        ("traitor", [2]),
        ("traitor miles", [2]),
        ("100%", []),
        ("day 2", [2, 1]),
    ],
)
def test_the_story_narration_and_notes_are_searched(table, query, days):
    table.step("days", days="3")
    table.submit("write_up", 1, narration="Éowyn’s ford.")
    table.submit("write_up", 2, notes="The guide is a traitor.")
    assert days_on(table.get("journal", query=query)) == days


def test_narration_and_notes_written_at_once_are_both_kept(table):
    opened = values(table.get("write_up", 1))
    table.submit("write_up", 1, narration="Rain.")
    table.post("write_up", 1, **opened | {"notes": "Ask about the map."})
    assert "Rain." in text(table.get("journal"), ".narration")
    assert "Ask about the map." in text(table.get("journal"), ".notes")


def test_too_long_a_narration_is_refused_and_kept(table):
    epic = "x" * (limits.TEXT_LENGTH + 1)
    reply = table.submit("write_up", 1, narration=epic)
    assert "the most is 20000" in errors(reply)["narration"]
    assert values(reply)["narration"] == [epic]


def test_members_who_suffer_alike_share_a_sentence(table):
    table.submit("call_check", dc="40", exhaustion="1", who=[ASH, BRYN])
    assert "Ash and Bryn gain a level of exhaustion (0 → 1)." in table.story(1)
