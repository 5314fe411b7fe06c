"""The map's key in play: on Today, stopping the day, and searching."""

import pytest

from rules.state.custom_rules import Chance
from tests.factories import CampaignFactory
from tests.history.test_changing_dice import change_die
from tests.players.test_encounters import everything, finds
from tests.posts.copying import offered
from tests.rules.builders import ASH
from tests.table import Table, errors, select, text
from tests.transfer.test_archives import loaded
from tests.world.test_key_import import add

QUIETLY = {"direction": "north", "known_way": "on", "encounters": "suppressed"}


@pytest.fixture
def mapped(table):
    table.submit("grid", last="0930")
    table.post("place_party", hex="0520")
    return table


def key(table, hex, name="Dryad’s oak", **fields):
    usual = {"prominence": "hidden", "secret": "She attacks <anyone>.", "stops_day": "never"}
    fields = usual | fields
    assert not errors(table.submit("location", 0, name=name, hex=hex, **fields))
    return table.game.atlas.locations[-1]


def today(table, selector):
    return text(table.get("dashboard"), selector)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *[("15", 15), (" dc15 ", 15), ("2-in-6", Chance(2)), ("30 %", Chance(30, 100))],
        *[("", None), ("Never", Chance(0)), ("0%", Chance(0))],
    ],
)
def test_what_finds_it_is_read_as_typed_and_kept_by_an_edit(mapped, typed, read):
    mapped.submit("location", key(mapped, "0101", found_by=typed).number, name="Oak")
    assert mapped.game.atlas.locations[0].found_by == read


@pytest.mark.parametrize("typed", ["DC 41", "7 in 6", "1 in 0", "hard"])
def test_what_cannot_find_it_is_refused(mapped, typed):
    assert errors(mapped.submit("location", 0, name="Oak", hex="0101", found_by=typed))


def test_a_hidden_stop_has_a_card_and_players_see_nothing_until_it_is_found(mapped):
    oak, player = key(mapped, "0518", stops_day="every"), mapped.seat(ASH)
    before = everything(mapped, player)
    mapped.step(**QUIETLY)
    card = today(mapped, "#location-stop")
    assert "Dryad’s oak (0518), in hour 3" in card
    assert "She attacks <anyone>." in card
    assert not select(mapped.get("dashboard"), "#step-main, #stop")
    assert everything(mapped, player) == before
    assert not finds(player, "miles")
    mapped.post("find_location", oak.number)
    assert "9 miles north" in player.sees()
    assert "attacks" not in " ".join(everything(mapped, player))
    mapped.undo()
    assert everything(mapped, player) == before


def test_a_hidden_stop_that_is_waved_past_is_one_leg_to_players(mapped):
    key(mapped, "0518", stops_day="every")
    player = mapped.seat(ASH)
    mapped.step(**QUIETLY)
    mapped.step()
    assert "24 miles north through grassland in 8 hours" in player.sees()
    assert "Dryad" not in " ".join(everything(mapped, player))
    searched = " ".join(mapped.campaign.logs.values_list("players_text", flat=True))
    assert ("24 miles" in searched, "15 miles" in searched) == (True, False)
    assert "Dryad’s oak, passed unseen in 0518" in today(mapped, "#keyed").replace("\xa0", " ")


def test_an_encounter_in_the_same_hour_has_the_buttons(mapped):
    key(mapped, "0518", stops_day="every")
    mapped.step(**QUIETLY | {"encounters": "forced", "encounter_hour": "3"})
    assert "Also here: Dryad’s oak" in today(mapped, "#location-stop")
    mapped.step("ignore")
    assert (mapped.party.day, str(mapped.party.position.hex)) == (2, "0516")


def test_a_stopped_day_goes_on_from_a_campaign_file(mapped):
    key(mapped, "0518", stops_day="every", found_by="30%")
    mapped.step(**QUIETLY)
    theirs = loaded(mapped.get("campaign_file").content)
    assert today(theirs, "#location-stop") == today(mapped, "#location-stop")
    theirs.step()
    assert (theirs.party.day, str(theirs.party.position.hex)) == (2, "0516")


def test_the_card_outlives_its_location(mapped):
    oak = key(mapped, "0518", stops_day="every")
    mapped.step(**QUIETLY)
    mapped.post("delete_location", oak.number)
    assert "Dryad’s oak" in today(mapped, "#location-stop")
    mapped.step("camp_at_location")
    assert "Finish the day" in today(mapped, "#step-main")


def test_what_a_run_passed_is_on_today_until_it_is_found(mapped):
    oak = key(mapped, "0519")
    key(mapped, "0508", "Inn", secret="The cook is a spy.")
    mapped.step("days", days="3", **QUIETLY)
    strip = today(mapped, "#keyed")
    assert "Inn, hidden here: The cook is a spy." in strip
    assert "Dryad’s oak, passed unseen" in strip
    assert "She attacks" in text(mapped.get("keyed"))
    assert "without seeing it" in text(mapped.get("journal", query="dryad"))
    mapped.post("find_location", oak.number)
    assert "unseen" not in today(mapped, "#keyed")


def test_a_map_with_nothing_keyed_nearby_has_no_strip(mapped):
    key(mapped, "0101")
    assert not select(mapped.get("dashboard"), "#keyed")


def test_only_a_party_on_a_map_can_search(table):
    assert "Search this hex" not in text(table.get("dashboard", open="camp"))


def test_a_player_orders_a_search_and_rolls_for_it_without_a_dc(mapped):
    key(mapped, "0520", found_by="DC 17")
    mapped.share(own_dice=[ASH])
    player = mapped.seat(ASH)
    player.submit("play_orders", ASH, activity="search:")
    mapped.revise(kind="camp")
    assert "35% to find Dryad’s oak" in today(mapped, "#outlook")
    mapped.step("camp")
    assert "To search the hex: Perception" in player.sees()
    assert "DC" not in player.sees() + today(mapped, "#result")
    player.send(player.rolls()[0], faces="14")
    assert "Ash searched the hex and found Dryad’s oak." in player.sees()
    assert "DC" not in " ".join(everything(mapped, player))


def test_changing_a_searchers_die_makes_the_find(mapped):
    key(mapped, "0520", found_by="DC 23")
    mapped.share(own_dice=[ASH])
    player = mapped.seat(ASH)
    mapped.step("camp", "camp", kind="camp", activity_1="search:")
    player.send(player.rolls()[0], faces="19")
    assert "Ash searched around the camp, and found nothing." in player.sees()
    change_die(mapped, "search", face="20")
    assert [each.name for each in mapped.party.leads] == ["Dryad’s oak"]


def test_a_hidden_stop_changes_nothing_that_players_are_asked_to_roll(mapped):
    mapped.share(own_dice=[ASH])
    player = mapped.seat(ASH)

    def asked():
        mapped.step(hours="10", **QUIETLY)
        return player.sees("#page")

    before = asked()
    mapped.post("call_off")
    key(mapped, "0518", stops_day="every")
    assert asked() == before
    while rolls := player.rolls():
        player.send(rolls[0], faces="20")
    assert mapped.party.today.stopped_at
    mapped.step()
    assert (mapped.party.day, player.rolls()) == (2, [])


@pytest.mark.parametrize(("old_school", "found_by"), [(False, "DC 25"), (True, "1 in 6")])
def test_a_missed_secret_and_an_empty_hex_are_the_same_to_players(gm, old_school, found_by):
    def seen(hex):
        table = Table(gm, CampaignFactory(gm=gm, old_school=old_school))
        table.submit("grid")
        table.post("place_party", hex="0505")
        key(table, hex, found_by=found_by)
        table.share(own_dice=[ASH])
        player = table.seat(ASH)
        table.step("camp", "camp", kind="camp", activity_1="search:")
        request = player.sees()
        player.send(player.rolls()[0], faces="5")
        return request, everything(table, player), table.game.campaign.players_revision

    missed = seen("0505")
    assert "searched around the camp, and found nothing" in missed[1][0]
    assert missed == seen("0101")


@pytest.mark.parametrize("how", ["typed", "pasted"])
@pytest.mark.parametrize("step", ["day", "days"])
def test_what_is_keyed_in_the_plainest_way_comes_up(mapped, how, step):
    if how == "typed":
        mapped.submit("location", 0, name="Oak", hex="0518", secret="A dryad attacks anyone.")
    else:
        add(mapped, "0518 A dryad attacks anyone.")
    mapped.step(step, days="5", **QUIETLY)
    assert (mapped.party.day, str(mapped.party.position.hex)) == (1, "0518")
    assert "A dryad attacks anyone." in today(mapped, "#location-stop")
    assert "will not stop the day again" in today(mapped, "#location-stop")


def test_a_location_that_is_posted_with_the_fields_of_1_0_stops_nothing(mapped):
    fields = {"name": "Oak", "hex": "0518", "sign": "site", "prominence": "plain"}
    mapped.post("location", 0, secret="A dryad.", **fields)
    mapped.step(**QUIETLY)
    assert (len(mapped.game.atlas.locations), mapped.party.day) == (1, 2)


def test_a_first_visit_that_is_undone_is_still_to_come(mapped):
    key(mapped, "0518", stops_day="first")
    mapped.step(**QUIETLY)
    mapped.undo()
    mapped.step(**QUIETLY)
    assert mapped.party.today.stopped_at
    mapped.step()
    theirs = loaded(mapped.get("campaign_file").content)
    theirs.step(**QUIETLY | {"direction": "south"})
    assert (theirs.party.day, theirs.party.today.stopped_at) == (3, None)


def test_a_day_of_many_stops_names_each_place_once(mapped):
    key(mapped, "0519", "Hole", stops_day="first")
    key(mapped, "0518", "Inn", stops_day="first", prominence="plain")
    key(mapped, "0517", "Den", stops_day="first")
    for _ in range(4):
        mapped.step(**QUIETLY if not mapped.party.today.legs else {})
    told = "The day stopped at Hole (0519) and Den (0517). The party discovered Inn."
    assert told in today(mapped, "#result")


def test_the_strip_keeps_room_for_what_was_missed_and_repeats_no_card(mapped):
    key(mapped, "0519", "Hole")
    for name in ("Inn", "Mill"):
        key(mapped, "0518", name, prominence="plain", stops_day="first", secret=f"{name} text")
    mapped.step(**QUIETLY)
    assert "Inn" not in today(mapped, "#keyed")
    mapped.step("camp_at_location")
    strip = today(mapped, "#keyed")
    assert ("Inn text" in strip, "Hole, passed unseen" in strip, "1 more" in strip) == (True,) * 3


def test_a_search_that_would_follow_the_leg_says_how_to_search_here(mapped):
    key(mapped, "0520")
    mapped.revise("camp", activity_1="search:")
    mapped.revise(**QUIETLY)
    assert "To search hex 0520 instead, press Camp only" in today(mapped, "#outlook")
    mapped.step("camp")
    assert "Ash searches with Perception: " in today(mapped, "#result")
    assert "Dryad’s oak is hidden here, at DC 15" in mapped.story(1)


def test_going_on_from_a_stop_in_the_last_hour_finishes_that_hour(mapped):
    mapped.submit("grid", feet="1")
    for hex in ("0519", "0518"):
        key(mapped, hex, prominence="plain", stops_day="every")
    mapped.step(**QUIETLY, hours="1")
    assert "The leg has the rest of this hour left." in today(mapped, "#location-stop")
    offered(mapped).copy()
    mapped.step()
    assert "through grassland for less than an hour" in offered(mapped).post.text
    mapped.step()
    assert (mapped.party.day, str(mapped.party.position.hex)) == (2, "0517")
    assert loaded(mapped.get("campaign_file").content).party == mapped.party


def test_travel_only_finishes_a_legs_last_hour_and_leaves_the_evening(table):
    table.submit("grid", last="0930", feet="1")
    table.post("place_party", hex="0530")
    key(table, "0508", stops_day="every")
    table.step("travel", **QUIETLY)
    (button,) = (e for e in select(table.get("dashboard"), "button") if e.text() == "Travel only")
    table.step(button.attributes["value"])
    party = table.party
    assert (party.day, party.today.hours, str(party.position.hex)) == (1, 8, "0506")
    table.step(button.attributes["value"])
    assert "No hour of travel is left to finish" in table.notices()
