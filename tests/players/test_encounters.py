"""What players learn of an encounter, and when."""

import json

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.journal.search import after_migrating
from rules.state.events.travel import EncounterTimed
from tests.factories import CampaignFactory
from tests.forums import posted
from tests.rules.builders import ASH, BRYN, line_of
from tests.table import Table, select, text

NOTICED, UNNOTICED = "-30", "+30"


def meet(table, stealth, step="day", hour="4"):
    table.step(step, encounters="forced", encounter_hour=hour)
    table.submit("threat", name="Goblins", stealth=stealth)


def show_button(table):
    (button,) = select(table.get("dashboard"), "#show-encounter")
    return button.attributes["hx-post"], json.loads(button.attributes["hx-vals"])


def show(table):
    address, values = show_button(table)
    table.send(address, **values)


def post_of(table, day=1):
    choices = {"markup": "markdown", "rolls": "on", "status": "on", "first": 1, "last": day}
    return posted(table, "post_days", 1, **choices).text


def everything(table, player, day=1):
    pages = ("play", "play_journal", "play_map", "play_charts")
    return [*(text(player.get(page), "#page, figure") for page in pages), post_of(table, day)]


def finds(player, query):
    return bool(text(player.get("play_journal", query=query), ".day"))


def on_a_map(table):
    table.submit("grid")
    table.post("place_party", hex="0509")
    table.submit("location", 0, name="Old mill", hex="0508", prominence="landmark")
    assert table.game.nearby[1].locations


@pytest.mark.parametrize("when", ["", "night"])
def test_while_it_waits_players_see_the_game_as_it_was(table, when):
    on_a_map(table)
    player = table.seat(ASH)
    before = everything(table, player)
    table.step("day", when, encounters="forced")
    table.submit("threat", name="Goblins", stealth=NOTICED)
    assert table.party.today.encounter.noticed
    assert everything(table, player) == before
    assert not table.campaign.logs.filter(players_text__contains="miles").exists()
    assert "An encounter is waiting" in text(table.get("post_days", 1))


def test_while_it_waits_players_keep_the_same_recent_days(table):
    table.step("days", days="2")
    player = table.seat()
    before = player.sees("#recent")
    meet(table, UNNOTICED)
    assert player.sees("#recent") == before


def test_a_players_counts_do_not_give_away_a_withheld_meal(table):
    player = table.seat(ASH)
    rations = next(e for e in table.party.held_by(ASH) if e.name == "Rations").number
    table.step("travel", role_2="sentry")
    table.step("day", "night", encounters="forced")
    player.submit("play_gear", rations, amount="-1")
    assert player.sees(f"#line-{rations}") == "9 Rations"
    player.submit("play_hand_over", rations, quantity="2")
    assert player.sees(f"#line-{rations}") == "7 Rations"
    table.step("ignore")
    assert player.sees(f"#line-{rations}") == "6 Rations"


def test_a_refusal_does_not_give_away_a_withheld_meal(table):
    player = table.seat(ASH)
    rations = line_of(table.party, "Rations", ASH).number
    table.step("travel", role_2="sentry")
    table.step("day", "night", encounters="forced")
    assert "only 10" in text(player.submit("play_hand_over", rations, quantity="11"))
    assert "The GM is at work" in text(player.submit("play_hand_over", rations, quantity="10"))
    assert table.party.line(rations).quantity == 9


def test_orders_given_while_it_waits_are_for_the_day_that_players_see(table):
    player = table.seat(ASH)
    meet(table, UNNOTICED)
    player.post("play_keep_orders", ASH)
    assert player.sees(".orders-given h3") == "Orders given"
    table.step("ignore")
    assert player.sees(".orders-given h3") == "Orders"


def test_a_check_and_a_rest_while_it_waits_show_without_the_way_there(table):
    table.share(own_dice=[ASH])
    player = table.seat(ASH)
    table.step("day", encounters="forced", encounter_hour="4")
    player.send(player.rolls()[0], faces="20")
    table.submit("call_check", who=[ASH], dc="15", damage="6", occasion="A branch falls")
    assert "branch" not in player.sees("#made-rolls")
    player.send(player.rolls()[0], faces="2")
    table.submit("short_rest", **{f"dice_{ASH}": "1"})
    player.send(player.rolls()[0], faces="1")
    page = player.sees("#page")
    for expected in ("A branch falls", "5/10 hit points", "· 0 miles"):
        assert expected in page
    table.step("ignore")
    assert "24 miles north through grassland in 8 hours" in player.sees()
    assert "Ash rolled 20" in player.sees("#made-rolls")


def test_a_changed_die_does_not_show_another_encounter_in_its_place(table):
    player = table.seat()
    meet(table, NOTICED, hour="")
    show(table)
    step = next(each for each in table.standing if each.is_step)
    hour = next(e.face for e in step.logs.get().events if isinstance(e, EncounterTimed))
    change = {"key": hour.key, "face": hour.value % 8 + 1}
    table.agreeing(table.send(f"{table.url('change_die', step.number)}?key={hour.key}", **change))
    assert table.party.today.encounter.hour != hour.value
    assert "Goblins" not in player.sees()


def test_what_is_done_while_it_waits_still_shows(table):
    player = table.seat(BRYN)
    meet(table, NOTICED)
    player.submit("play_hit_points", BRYN, amount="-5")
    table.submit("purse", 0, amount="+7 gp")
    table.post("remove_gear", line_of(table.party, "Foraged food").number)
    page = player.sees("#page")
    assert all(each in page for each in ("19/24 hit points", "stores, and 7 gp", "· 0 miles"))


@pytest.mark.parametrize(
    ("stealth", "told"),
    [
        (NOTICED, "At hour 4, the party encountered Goblins."),
        (UNNOTICED, "Goblins surprised the party at hour 4."),
    ],
)
def test_the_gm_shows_it_without_its_dice_and_can_undo_that(table, stealth, told):
    player = table.seat()
    meet(table, stealth)
    show(table)
    for seen in (player.sees("#page"), post_of(table)):
        assert told in seen
        assert ("· 12 miles" in seen, "Stealth" in seen) == (True, False)
    assert finds(player, "goblins 12 miles")
    assert "Players have been told" in text(table.get("dashboard"), ".encounter")
    table.undo()
    assert ("12 miles" in player.sees("#page"), finds(player, "goblins")) == (False, False)
    table.redo()
    assert finds(player, "goblins")


def test_a_stale_tab_cannot_show_a_later_encounter(table):
    meet(table, NOTICED)
    address, values = show_button(table)
    table.step("ignore", encounters="forced", encounter_hour="1")
    table.send(address, **values)
    assert "miles north" not in table.seat().sees()


@pytest.mark.parametrize("choice", ["go_on", "camp_there"])
def test_a_noticed_encounter_is_told_once_it_has_been_played(table, choice):
    player = table.seat()
    meet(table, NOTICED)
    table.step(choice)
    assert "12 miles north through grassland in 4 hours" in player.sees()
    assert finds(player, "goblins face to face")


@pytest.mark.parametrize("mapped", [False, True])
@pytest.mark.parametrize(
    ("stealth", "choice"), [(UNNOTICED, "ignore"), (UNNOTICED, "go_on"), (NOTICED, "ignore")]
)
def test_a_day_with_a_secret_encounter_reads_like_one_with_none(gm, table, mapped, stealth, choice):
    quiet = Table(gm, CampaignFactory(gm=gm))
    for each in (table, quiet) if mapped else ():
        on_a_map(each)
    quiet.step()
    meet(table, stealth)
    table.step(choice)
    player = table.seat(ASH)
    assert everything(table, player) == everything(quiet, quiet.seat(ASH))
    assert finds(player, "24 miles 8 hours")
    assert not table.campaign.logs.filter(players_text__contains="12 miles").exists()
    assert "The party travels 12 miles" in table.story(1)


def test_two_secret_encounters_leave_one_leg(table):
    player = table.seat()
    meet(table, UNNOTICED, hour="2")
    table.step("ignore", encounters="forced", encounter_hour="3")
    assert "miles north" not in player.sees()
    table.step("ignore")
    assert "24 miles north through grassland in 8 hours" in player.sees()


def test_a_played_encounter_is_told_while_the_next_one_waits(table):
    player = table.seat()
    meet(table, NOTICED, hour="2")
    table.step("go_on", encounters="forced", encounter_hour="3")
    page = player.sees("#page")
    assert ("hour 2: Goblins" in page, "· 6 miles" in page, "hour 5" in page) == (True, True, False)


def test_a_party_that_turns_after_it_has_made_two_legs(table):
    meet(table, UNNOTICED)
    table.step("ignore", direction="east")
    assert "24 miles north, then east" in table.seat().sees()


def test_a_run_shows_its_days_before_the_encounter(table):
    player = table.seat()
    table.submit("encounter_rules", encounter_chance="5")
    table.step("days", days="10")
    day = table.party.day
    assert (day > 1, bool(table.party.today.encounter)) == (True, True)
    assert f"Day {day} · today Nothing has happened yet. Day {day - 1} · " in player.sees("#recent")


def test_an_upgrade_rebuilds_what_an_older_release_kept_for_searching(table):
    player = table.seat()
    meet(table, NOTICED)
    table.step("ignore")
    table.campaign.logs.update(players_text="an encounter: goblins. 12 miles", text="")
    after_migrating(plan=MigrationExecutor(connection).loader.graph.leaf_nodes())
    assert not table.campaign.logs.filter(players_text__contains="goblins").exists()
    assert finds(player, "24 miles")
    assert text(table.get("journal", query="goblins"), ".day")


def test_a_post_under_the_curtain_says_that_it_tells_more_than_players_see(table):
    table.step()
    assert "curtain" not in text(table.get("post_days", 1))
    table.post("curtain", drawn="on")
    dialog = text(table.get("post_days", 1))
    assert "this post tells what has happened behind it" in dialog
    assert "only what players may know once the curtain lifts" in dialog
