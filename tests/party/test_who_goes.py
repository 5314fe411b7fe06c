import pytest
from django.urls import reverse

from campaign.models import Campaign
from rules.core.units import POUND, pounds
from rules.state.custom_rules import CustomRule, Exhaust, Whom
from rules.state.hexes import Hex
from tests.custom.writing import give
from tests.players.test_straying import (
    BELIEVED,
    REAL,
    go_south,
    in_a_forest,
    veer_right,
)
from tests.rules.builders import ASH, BRYN, CORA, line_of
from tests.table import Table, errors, select, text, upload, values
from tests.transfer.test_archives import edited, load
from tests.world.test_changed_map import import_other_land


def leave(table, *numbers, **typed):
    going = [n for n in values(table.get("who_goes"))["going"] if int(n) not in numbers]
    return table.submit("who_goes", going=going, **typed)


def preview(table, **typed):
    return text(table.get("who_goes_preview", **values(table.get("who_goes")) | typed))


def here(table):
    return [each.number for each in table.party.active]


def offers_rejoining(table):
    return bool(select(table.get("dashboard"), "#waiting button"))


@pytest.fixture
def mapped(table):
    return in_a_forest(table)


def test_it_is_one_entry_and_one_undo(table):
    before, entries = table.party, len(table.standing)
    leave(table, BRYN, CORA, place="the inn")
    assert len(table.standing) == entries + 1
    assert table.story(1).count("Bryn and Cora stay behind at the inn") == 1
    table.undo()
    assert table.party.but(next_number=0) == before.but(next_number=0)
    table.redo()
    assert here(table) == [ASH]


def test_the_preview_is_the_line_that_is_saved(table):
    shown = preview(table, going=[ASH, BRYN])
    assert ("Those who go have" in shown, here(table)) == (True, [ASH, BRYN, CORA])
    leave(table, CORA)
    assert shown.startswith(table.standing[-1].summary)


def test_the_preview_says_what_those_who_stay_have_with_their_packs(table):
    food = sum(line.food_left for line in table.party.held_by(CORA))
    table.submit("own_gear", CORA, name="Cheese", food="3")
    shown = preview(table, going=[ASH, BRYN], stores="nothing")
    assert f"Those who stay have {pounds(food + 3 * POUND)} of food" in shown


def test_the_preview_says_when_those_who_go_cannot_carry_the_stores(table):
    table.submit("own_gear", 0, name="Anvil", weight="200")
    assert "more than those who go can carry" in preview(table, going=[ASH], stores="nothing")


def test_bad_answers_are_refused_and_kept(table):
    reply = leave(table, ASH, BRYN, CORA, place="the inn")
    assert ("Someone has to go" in text(reply), values(reply)["place"]) == (True, ["the inn"])
    table.submit("own_gear", 0, name="Anvil")
    box = f"leave_{line_of(table.party, 'Anvil').number}"
    assert errors(leave(table, CORA, **{box: "2"})) == {box: "The stores have only 1."}
    assert here(table) == [ASH, BRYN, CORA]


def test_a_stale_list_leaves_no_newcomer_behind(table):
    drawn = values(table.get("who_goes"))
    table.submit("add_member", name="Dara")
    table.post("who_goes", **drawn | {"going": [ASH, BRYN]})
    assert [each.name for each in table.party.active] == ["Ash", "Bryn", "Dara"]
    assert "has changed" in text(table.post("who_goes", **drawn | {"token": "another"}))


def test_those_who_wait_are_one_line_on_today_and_in_posts(table):
    leave(table, CORA, place="<b>the inn</b>")
    page, line = table.get("dashboard"), "Cora waits at <b>the inn</b>."
    assert line in text(page, "#waiting")
    assert "Cora" not in text(page, "#roster, #today, #supplies")
    post = text(table.get("post_status"), "textarea")
    assert (post.count("Cora"), "Cora waits at" in post) == (1, True)
    assert "Waits at <b>the inn</b>." in text(table.get("party"), f"#member-{CORA}")


def test_their_player_is_told_and_asked_for_nothing(table):
    player = table.seat(CORA)
    leave(table, CORA, place="the inn")
    assert "Cora waits at the inn until the party comes back." in player.sees()
    assert not select(player.get("play"), ".orders-given, #waiting button")


def test_with_no_map_they_can_rejoin_at_any_time(table):
    leave(table, BRYN, CORA)
    table.step(encounters="suppressed")
    assert offers_rejoining(table)
    table.post("rejoin", BRYN)
    assert here(table) == [ASH, BRYN, CORA]
    table.post("rejoin", BRYN)
    assert "no longer waiting" in table.notices()


def test_bringing_one_back_brings_their_stores(table):
    leave(table, CORA, stores="everything")
    table.post("presence", CORA, presence="here")
    assert not any(line.cache for line in table.party.gear)


def test_they_are_a_destination_and_are_offered_only_there(mapped):
    leave(mapped, CORA)
    go_south(mapped, known_way="on")
    assert not offers_rejoining(mapped)
    assert "to Cora in hex 0502" in text(mapped.get("dashboard", open="another-leg"), "option")
    mapped.post("place_party", hex="0502")
    assert offers_rejoining(mapped)


def test_the_day_stops_where_they_wait_with_a_card_to_rejoin_from(mapped):
    mapped.post("place_party", hex="0503")
    leave(mapped, CORA)
    mapped.post("place_party", hex="0502")
    ahead = text(mapped.revise(direction="south", known_way="on"), "#outlook")
    assert "The day will stop at hex 0503, where some of the party wait." in ahead
    go_south(mapped, "day")
    (button,) = select(mapped.get("dashboard"), "#stop button")
    mapped.send(button.attributes["hx-post"])
    assert "go on for the" in text(mapped.get("dashboard"), "#stop")
    mapped.step()
    assert (mapped.party.day, here(mapped)) == (2, [ASH, BRYN, CORA])


def test_an_encounter_in_the_hour_of_meeting_has_the_card_to_rejoin_from_beside_it(mapped):
    mapped.post("place_party", hex="0503")
    leave(mapped, CORA)
    mapped.post("place_party", hex="0502")
    go_south(mapped, "day", known_way="on")
    hour = mapped.party.today.hours
    mapped.undo()
    go_south(mapped, "day", known_way="on", encounters="forced", encounter_hour=str(hour))
    (button,) = select(mapped.get("dashboard"), "#encounter ~ #stop button")
    assert "Players would see them rejoin" in text(mapped.get("dashboard"), "#stop")
    mapped.send(button.attributes["hx-post"])
    assert not select(mapped.get("dashboard"), "#stop")
    mapped.step("go_on")
    assert (mapped.party.day, here(mapped)) == (2, [ASH, BRYN, CORA])


def test_an_encounter_before_the_party_is_out_of_their_hex_is_no_meeting(mapped):
    leave(mapped, CORA)
    go_south(mapped, known_way="on", pace="slow", encounters="forced", encounter_hour="1")
    assert offers_rejoining(mapped)
    assert not select(mapped.get("dashboard"), "#stop")


def test_a_paragraph_has_the_way_between_a_parting_and_a_meeting(table):
    leave(table, CORA)
    table.step("travel", encounters="suppressed")
    table.post("rejoin", CORA)
    told = text(table.get("dashboard"), "#result")
    assert told.index("stayed behind") < told.index("traveled") < told.index("rejoined")


def test_a_new_map_has_no_hex_of_theirs_to_stop_in(mapped):
    mapped.post("place_party", hex="0102")
    leave(mapped, CORA)
    import_other_land(mapped)
    mapped.post("place_party", hex="0101")
    go_south(mapped, "day", known_way="on")
    assert (mapped.party.day, offers_rejoining(mapped)) == (2, True)


def test_a_rule_that_names_one_who_waits_passes_them_by(table):
    give(table, CustomRule(90, "Curse", whom=Whom.NAMED, named=(CORA,), on_failure=(Exhaust(),)))
    leave(table, CORA)
    table.step(encounters="suppressed")
    assert "exhaustion" not in table.story(1)
    table.post("rejoin", CORA)
    table.step(encounters="suppressed")
    assert "exhaustion" in table.story(2)


def test_the_checklist_brings_them_from_afar_and_leaves_others_at_once(mapped):
    leave(mapped, CORA)
    mapped.post("place_party", hex="0505")
    assert "far from here" in text(mapped.get("who_goes"))
    leave(mapped, BRYN, **{f"waiting_{CORA}": [CORA]})
    assert (here(mapped), mapped.party.character(BRYN).waits_at.hex) == ([ASH, CORA], Hex(5, 5))


def test_the_place_takes_the_name_that_its_hex_is_known_by(mapped):
    mapped.submit("location", 0, name="Lair", hex="0502", prominence="hidden")
    assert values(mapped.get("who_goes"))["place"] == [""]
    mapped.submit("location", 0, name="Saltmarrow", hex="0502")
    assert values(mapped.get("who_goes"))["place"] == ["Saltmarrow"]


def test_players_are_told_only_where_a_lost_party_thinks_it_left_them(mapped):
    mapped.submit("navigation_rules", strays_when_lost="on")
    go_south(mapped)
    veer_right(mapped)
    player = mapped.seat(CORA)
    leave(mapped, CORA)
    assert f"in hex {BELIEVED} (really {REAL})" in text(mapped.get("dashboard"), "#waiting")
    for public in (player.sees(), text(mapped.get("post_status"), "textarea")):
        assert (f"in hex {BELIEVED}" in public, "really" in public) == (True, False)
    mapped.post("find_bearings")
    assert f"Cora waits in hex {REAL}." in player.sees()


def test_on_a_map_that_has_gone_they_can_rejoin_at_any_time(mapped):
    leave(mapped, CORA)
    mapped.post("place_party", hex="0505")
    mapped.post("delete_map")
    assert "in hex 0502 of an earlier map" in text(mapped.get("dashboard"), "#waiting")
    mapped.post("rejoin", CORA)
    assert here(mapped) == [ASH, BRYN, CORA]


def test_leaving_them_is_made_again_after_a_changed_die(mapped):
    mapped.submit("navigation_rules", strays_when_lost="on")
    go_south(mapped)
    leave(mapped, CORA)
    veer_right(mapped)
    assert mapped.party.character(CORA).waits_at.site == REAL


def test_a_step_that_waits_for_dice_stops_asking_one_who_stays(table):
    table.share(own_dice=[ASH, BRYN])
    table.step("travel")
    assert "Bryn" in text(table.get("dashboard"), "#wanted")
    leave(table, BRYN)
    wanted = text(table.get("dashboard"), "#wanted")
    assert ("Ash" in wanted, "Bryn" in wanted) == (True, False)


def test_a_day_under_way_goes_on_without_them(table):
    table.step("travel", encounters="suppressed")
    leave(table, CORA)
    pack = table.party.held_by(CORA)
    table.step(encounters="suppressed")
    assert (table.party.day, table.party.held_by(CORA)) == (2, pack)


def test_an_import_updates_one_who_waits_and_leaves_them_waiting(table):
    leave(table, CORA, place="the inn")
    table.import_party("Name,Level\nCora,5")
    cora = table.party.character(CORA)
    assert (cora.level, cora.waits_at.name) == (5, "the inn")


def test_they_come_through_a_campaign_file_that_is_sound(table):
    leave(table, CORA, place="the inn")
    saved = table.get("campaign_file").content
    table.client.post(reverse("load"), {"file": upload(saved)})
    copy = Table(table.campaign.gms.first(), Campaign.objects.latest("pk"))
    assert (copy.campaign != table.campaign, copy.party) == (True, table.party)
    spoil = edited(["party", "characters", 2, "presence"], "here")
    assert "both waits and does not" in errors(load(table, spoil(saved)))["file"]
