import pytest

from rules.core.units import MILE
from tests.history.model import state, stories
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import errors, soup, text, values


def die_address(table, purpose):
    buttons = soup(table.get("dashboard")).select("button.die")
    return next(each["hx-get"] for each in buttons if purpose in each["hx-get"])


def change_die(table, purpose, **typed):
    address = die_address(table, purpose)
    return table.client.post(address, values(table.client.get(address)) | typed)


def rolls(table):
    return [" ".join(each.text.split()) for each in soup(table.get("journal")).select(".rolls li")]


def set_rules(table, **typed):
    table.post("settings", **typed)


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


def test_a_threat_keeps_its_name_and_its_victims_when_its_die_is_changed(table):
    table.step("day", encounters="forced")
    table.submit("threat", name="Owlbear", stealth="+3")
    table.submit("hit_points", CORA, amount="0")
    change_die(table, "threat", face="1")
    change_die(table, "threat", face="2")
    encounter = table.party.today.encounter
    assert (encounter.threat.name, encounter.threat_stealth) == ("Owlbear", 5)
    assert table.party.character(CORA).hp == 0


def test_later_edits_stay_on_their_own_day_with_their_authors(table):
    table.step(terrain="forest")
    change_die(table, "navigate", face="20")
    table.seat(BRYN, name="Sam").submit("play_hit_points", BRYN, amount="-12")
    table.submit("add_member", name="Edda")
    edda = table.party.characters[-1]
    table.submit("catalog", edda.number, item="Shovel")
    table.submit("count_gear", table.party.gear[-1].number, amount="+1")
    second_day, entries = table.story(2), table.standing
    assert change_die(table, "navigate", face="1").status_code == 204
    party = table.party
    assert (party.feet < 24 * MILE, party.character(BRYN).hp) == (True, 12)
    assert (party.characters[-1], party.held_by(edda.number)[0].quantity) == (edda, 2)
    assert "Edda" not in text(table.get("journal"), "#day-1")
    assert (table.story(2), table.standing) == (second_day, entries)
    assert "By Sam: Bryn loses 12" in second_day


@pytest.mark.parametrize(("amount", "hp"), [("-4", 14), ("19", 19)])
def test_a_signed_edit_is_laid_back_as_a_change_and_any_other_as_a_value(table, amount, hp):
    table.submit("call_check", who=[BRYN], dc="40", damage="1d6")
    change_die(table, "damage", face="1")
    table.submit("hit_points", BRYN, amount=amount)
    assert table.party.character(BRYN).hp == 19
    change_die(table, "damage", face="6")
    assert table.party.character(BRYN).hp == hp
    assert f"(18 → {hp})" in table.story(1)
    table.undo()
    assert table.party.character(BRYN).hp == 18


def test_an_edit_that_no_longer_applies_is_named_first(table):
    table.step()
    change_die(table, "forage", face="20")
    table.submit("count_gear", table.party.gear[-1].number, amount="+3")
    counted, before = table.standing[-1], state(table)
    table.submit("purse", 0, amount="+40 gp")
    question = change_die(table, "forage", face="1")
    assert f"“{counted.summary}” (by Morgan) no longer applies" in text(question)
    assert table.party.gear == before[0].gear
    table.agreeing(question)
    assert (counted in table.standing, table.party.purse) == (False, 4000)


def test_a_reroll_is_of_the_face_that_was_asked_about(table):
    table.step()
    set_rules(table, lost_die="4")
    question = change_die(table, "navigate", reroll="true", face="")
    (face,) = values(question)["face"]
    table.agreeing(question)
    assert f"→ {face}), and the step" in table.story(1)
    assert "The GM rerolled" in table.story(1)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda table: set_rules(table, normal_feet_a_day="12"), "The rules have changed"),
        (
            lambda table: table.post("stroke", tool="paint:swamp", hexes="0101"),
            "The map has changed",
        ),
        (
            lambda table: table.agreeing(table.submit("import_tables", text="Wolves")),
            "The tables have changed",
        ),
    ],
)
def test_a_change_to_what_the_step_was_played_by_is_said_first(table, change, said):
    table.submit("grid")
    table.step()
    change(table)
    before = stories(table)
    question = change_die(table, "navigate", face="20")
    assert (said in text(question), stories(table)) == (True, before)
    table.agreeing(question)
    assert change_die(table, "navigate", face="19").status_code == 204


def test_only_the_last_day_of_a_run_is_played_again(table):
    table.step("days", days="3", known_way="on")
    told = stories(table)
    set_rules(table, normal_feet_a_day="12")
    table.agreeing(change_die(table, "forage", face="20"))
    assert table.party.feet == (24 + 24 + 12) * MILE
    assert [stories(table)[day] for day in (1, 2)] == [told[1], told[2]]
    assert text(table.get("dashboard"), "#undo") == "Undo days 1–3"


def test_tomorrows_plan_stays(table):
    table.step(terrain="forest")
    table.revise(direction="west", pace="slow")
    planned = table.game.campaign.plan
    assert change_die(table, "navigate", face="1").status_code == 204
    assert table.game.campaign.plan == planned


def test_a_waiting_step_is_called_off_only_if_the_party_changes_and_with_a_word(table):
    table.step(terrain="forest")
    change_die(table, "navigate", face="19")
    table.share(own_dice=[ASH])
    table.step()
    assert change_die(table, "navigate", face="20").status_code == 204
    question = change_die(table, "navigate", face="1")
    assert "The step that waits for dice is called off." in text(question)
    assert table.game.campaign.waiting is not None
    table.agreeing(question)
    assert table.game.campaign.waiting is None


def test_edits_of_a_day_that_no_longer_begins_move_with_a_word_and_move_back(table):
    set_rules(table, encounter_chance="1")
    table.step()
    table.submit("hit_points", BRYN, amount="-12")
    before = state(table)
    question = change_die(table, "mile%206", face="1")
    assert "Day 1 no longer ends. These edits move back to it: “Bryn loses 12" in text(question)
    table.agreeing(question)
    assert (table.party.day, "Bryn loses 12" in table.story(1)) == (1, True)
    table.agreeing(change_die(table, "mile%206", face="50"))
    assert ["Bryn loses 12" in table.story(day) for day in (1, 2)] == [False, True]
    assert table.party.character(BRYN) == before[0].character(BRYN)


def test_wounds_of_an_encounter_that_no_longer_happens_are_asked_about(table):
    set_rules(table, encounter_chance="1")
    table.step()
    change_die(table, "mile%206", face="1")
    table.submit("threat", name="Owlbear")
    table.submit("hit_points", BRYN, amount="-12")
    question = change_die(table, "mile%206", face="50")
    assert "no longer applies, and is undone for good. No encounter is waiting." in text(question)
    assert "These edits take effect after its night: “Bryn loses 12" in text(question)
    table.agreeing(question)
    assert (table.party.day, table.party.character(BRYN).hp) == (2, 12)
    assert "Bryn loses 12" in table.story(1)


def test_a_revealed_secret_stays_so_only_while_it_is_the_same(table):
    set_rules(table, encounter_chance="1")
    table.step()
    player = table.seat(ASH)
    ticks = [each["value"] for each in soup(table.get("reveal", 1)).select("[name=revealed]")]
    table.post("reveal", 1, revealed=ticks)
    shown = text(player.get("play_journal"), ".rolls").count("ncounter")
    change_die(table, "mile%206", face="99")
    assert text(player.get("play_journal"), ".rolls").count("ncounter") == shown - 1 > 0


def test_a_die_with_the_same_result_does_not_work_the_edits_out_again(table):
    set_rules(table, encounter_chance="1")
    table.submit("grid")
    table.step()
    table.post("stroke", tool="reveal", hexes="1212")
    first = table.standing[-1]
    table.post("stroke", tool="reveal", hexes="1212 1213")
    table.undo(first)
    before = state(table)
    assert change_die(table, "mile%206", face="99").status_code == 204
    assert state(table) == before


def test_rolling_players_own_dice_for_them_is_said_first(table):
    set_rules(table, encounter_chance="1")
    table.step(hours="9")
    change_die(table, "mile%206", face="1")
    table.share(own_dice=[BRYN])
    assert "more of the players’ own dice" in text(change_die(table, "mile%206", face="99"))


def test_the_narration_of_a_day_that_no_longer_ends_is_hidden(table):
    set_rules(table, encounter_chance="1")
    table.step()
    table.submit("write_up", 1, narration="All slept.")
    player = table.seat(ASH)
    change_die(table, "mile%206", face="99")
    assert "All slept." in player.sees()
    question = change_die(table, "mile%206", face="1")
    assert "Players will not see your narration of day 1" in text(question)
    table.agreeing(question)
    assert "All slept." not in player.sees()


def test_a_changed_die_ends_what_could_be_redone(table):
    table.step()
    table.submit("hit_points", BRYN, amount="-5")
    table.undo()
    table.agreeing(change_die(table, "navigate", reroll="true", face=""))
    assert not soup(table.get("dashboard")).select("#redo")
