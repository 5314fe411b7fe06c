from urllib.parse import parse_qs, urlsplit

import pytest

from rules import limits
from rules.units import MILE
from tests.rules.builders import ASH, BRYN
from tests.table import errors, soup, text, values


def days_on(page):
    return [int(day["id"].removeprefix("day-")) for day in soup(page).select(".day")]


def die_address(table, purpose):
    buttons = soup(table.get("dashboard")).select("button.die")
    return next(each["hx-get"] for each in buttons if purpose in each["hx-get"])


def change_die(table, purpose, **typed):
    address = die_address(table, purpose)
    return table.client.post(address, values(table.client.get(address)) | typed)


def rolls(table):
    return [" ".join(each.text.split()) for each in soup(table.get("journal")).select(".rolls li")]


def test_a_day_is_a_story_with_its_rolls_beneath(table):
    table.step(terrain="forest", role_3="cartographer")
    change_die(table, "navigate%2F1%2F0", face="7")
    change_die(table, "navigate%2F1%2F1", face="15")
    navigation = (
        "7 (typed) and 15 (typed) + 5 = 20 against DC 15, a success. Advantage: Cora is mapping."
    )
    assert any(roll.startswith("Ash navigates") and navigation in roll for roll in rolls(table))


def test_a_die_set_by_hand_resolves_the_step_again_and_leaves_the_others(table):
    table.step(terrain="forest")
    change_die(table, "navigate", face="20")
    forage = [roll for roll in rolls(table) if "forages" in roll]
    change_die(table, "navigate", face="1")
    assert (table.party.day, len(forage)) == (2, 1)
    assert table.party.feet < 24 * MILE
    assert [roll for roll in rolls(table) if "forages" in roll] == forage
    assert "The GM set a d20 by hand (20 → 1)" in table.story(1)


def test_a_die_can_be_rerolled(table):
    table.step()
    change_die(table, "navigate", reroll="true", face="")
    assert "The GM rerolled a d20" in table.story(1)


def test_a_die_has_only_its_own_faces(table):
    table.step()
    assert errors(change_die(table, "navigate", face="21")) == {"face": "Enter 1 to 20."}


def test_only_the_latest_steps_dice_can_be_changed(table):
    table.step()
    yesterdays = die_address(table, "navigate")
    table.step()
    before = table.party
    table.client.post(yesterdays, {"token": "t", "face": "1"})
    assert "Only the latest step’s dice" in table.notices()
    assert table.party == before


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
    assert (days_on(first), days_on(last)) == (list(range(25, 15, -1)), [5, 4, 3, 2, 1])
    assert text(last, ".pager") == "Later days"
    assert days_on(turn(last, "Later days")) == list(range(15, 5, -1))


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


def test_a_threat_keeps_its_name_when_its_die_is_changed(table):
    table.step("day", "travel", encounters="forced")
    table.submit("threat", name="Owlbear", stealth="+3")
    change_die(table, "threat", face="1")
    change_die(table, "threat", face="2")
    encounter = table.party.today.encounter
    assert (encounter.threat.name, encounter.threat_stealth) == ("Owlbear", 5)
