import json

import pytest

from rules.state.choices import DayKind, Direction, Pace
from rules.state.hexes import Hex
from tests.factories import CampaignFactory
from tests.party.test_who_goes import leave
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import Table, errors, select, text, values
from tests.world.test_changed_map import import_other_land


@pytest.fixture
def mapped(table):
    table.submit("grid", last="0909")
    table.submit("location", 0, name="Lair", hex="0102", prominence="hidden")
    table.submit("location", 0, name="Oasis", hex="0201", prominence="landmark")
    table.submit("location", 0, name="Far tower", hex="0909", prominence="landmark")
    table.post("place_party", hex="0101")
    return table


def say(table, who, **vote):
    player = table.seat(who)
    assert player.submit("play_orders", who, **vote).status_code == 204
    return player


def count(table):
    buttons = select(table.get("dashboard"), "#votes button")
    return [each.attributes.get("aria-label") or each.text().strip() for each in buttons]


def drawn(table, selector="#take-vote"):
    return json.loads(select(table.get("dashboard"), selector)[0].attributes["hx-vals"])


def take(table, selector="#take-vote"):
    return table.post("take_vote", **drawn(table, selector))


def test_the_gm_sees_the_count_and_takes_it_in_one_click(table):
    say(table, ASH, heading="west", pace="slow")
    say(table, BRYN, heading="east", pace="slow")
    cora = say(table, CORA, heading="east")
    assert "Your voteEast" in cora.sees()
    assert "east (Bryn and Cora); west (Ash)" in text(cora.get("play_orders", CORA))
    assert count(table) == ["east: 2", "west: 1", "slow pace: 2", "Take it: east, slow pace"]
    assert table.game.plan.leg.direction is Direction.NORTH
    take(table)
    leg = table.game.plan.leg
    assert (leg.direction, leg.pace) == (Direction.EAST, Pace.SLOW)
    assert count(table) == ["east: 2", "west: 1", "slow pace: 2"]


def test_a_tie_is_left_to_the_gm(table):
    say(table, ASH, heading="west", pace="fast")
    say(table, BRYN, heading="stay")
    assert count(table)[-1] == "Take it: fast pace"
    take(table, "#votes [title=Bryn]")
    assert (table.game.plan.kind, table.game.plan.leg.pace) == (DayKind.CAMP, Pace.NORMAL)


def test_a_vote_to_go_on_ends_a_stay_and_one_to_stay_leaves_the_party_in_town(table):
    table.revise(kind="town", direction="south")
    ash = say(table, ASH, heading="stay")
    assert count(table) == ["stay here: 1"]
    ash.submit("play_orders", ASH, heading="onward")
    take(table)
    assert (table.game.plan.kind, table.game.plan.leg.direction) == ("travel", "south")


def test_a_player_with_two_characters_has_one_vote(table):
    player = table.seat(ASH, BRYN)
    player.submit("play_orders", ASH, heading="west")
    assert values(player.get("play_orders", BRYN))["heading"] == ["west"]
    player.submit("play_orders", BRYN, heading="east")
    player.post("play_keep_orders", BRYN)
    assert count(table) == ["east: 1", "Take it: east"]


def test_setting_out_spends_a_vote_and_one_given_after_it_is_for_tomorrow(table):
    say(table, ASH, heading="west")
    table.step("travel", encounters="suppressed")
    assert count(table) == []
    table.undo()
    assert count(table)[0] == "west: 1"
    table.redo()
    say(table, BRYN, heading="south")
    table.step()
    assert count(table) == ["south: 1", "Take it: south"]
    table.step()
    assert count(table) == []


def test_someone_who_is_away_has_no_say(table):
    say(table, ASH, heading="west")
    table.post("presence", ASH, presence="away")
    assert count(table) == []


def test_a_button_takes_what_it_showed_and_nothing_once_the_game_has_moved_on(table):
    say(table, ASH, heading="west")
    button = drawn(table)
    for who in (BRYN, CORA):
        say(table, who, heading="east")
    table.post("take_vote", **button)
    assert table.game.plan.leg.direction is Direction.WEST
    button = drawn(table)
    table.step()
    table.post("take_vote", **button)
    assert table.game.plan.leg.direction is Direction.WEST


def test_players_are_offered_only_the_places_that_they_know(mapped):
    player = say(mapped, ASH, hex="1.2")
    offered = text(player.get("play_orders", ASH), "[name=heading]")
    assert "To Oasis" in offered
    assert "To hex 0102" in offered
    assert "Your voteTo hex 0102" in player.sees()
    assert "Lair" not in offered + player.sees()
    assert "Far tower" not in offered


def test_taking_a_place_sets_the_route_and_undo_takes_it_back(mapped):
    mapped.revise(kind="camp")
    say(mapped, ASH, heading="0201")
    assert count(mapped)[0] == "to Oasis (0201): 1"
    take(mapped)
    plan = mapped.game.plan
    assert (mapped.party.goal, plan.kind, plan.leg.to_destination) == (Hex(2, 1), "travel", True)
    assert len(count(mapped)) == 1
    mapped.undo()
    assert (mapped.party.goal, mapped.game.plan.kind) == (None, "camp")


def test_a_hex_off_the_map_is_refused_at_its_field(mapped):
    reply = mapped.seat(ASH).submit("play_orders", ASH, hex="2020")
    assert errors(reply) == {"hex": "Hex 2020 is off the map, which runs from 0101 to 0909."}


def test_old_school_asks_for_no_pace_and_a_game_with_no_map_for_no_hex(gm):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True))
    asked = values(table.seat(ASH).get("play_orders", ASH))
    assert asked.keys() & {"heading", "pace", "hex"} == {"heading"}


def test_votes_are_spent_once_the_dice_are_rolling_and_none_is_carried_to_tomorrow(table):
    ash = say(table, ASH, heading="west")
    table.share(own_dice=[ASH, BRYN])
    table.step("travel")
    assert count(table) == []
    ash.submit("play_orders", ASH, food="half")
    assert count(table) == []


def test_a_vote_for_tomorrow_says_so_to_the_player_and_the_gm(table):
    table.step("travel", encounters="suppressed")
    ash = say(table, ASH, heading="west")
    assert "Your vote for tomorrow: which way?" in text(ash.get("play_orders", ASH))
    assert "for tomorrow" in text(table.get("dashboard"), "#votes")
    table.step(encounters="suppressed")
    assert "tomorrow" not in text(table.get("dashboard"), "#votes")


def test_two_ways_of_asking_for_the_plan_are_counted_together(table):
    table.submit("add_member", name="Dara")
    headings = ("north", "onward", "west", "west")
    for member, heading in zip(table.party.active, headings, strict=True):
        say(table, member.number, heading=heading)
    assert count(table) == ["west: 2", "north: 1", "on as before: 1"]


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.post("place_party", hex="0808"),
        lambda table: table.post("delete_map"),
        import_other_land,
    ],
)
def test_a_vote_for_a_hex_that_is_reached_or_gone_does_not_hold_up_the_pace(mapped, change):
    say(mapped, ASH, hex="0808", pace="slow")
    change(mapped)
    assert count(mapped) == ["slow pace: 1", "Take it: slow pace"]


def test_a_vote_for_the_partys_own_hex_is_refused(mapped):
    reply = mapped.seat(ASH).submit("play_orders", ASH, hex="0101")
    assert errors(reply) == {"hex": "The party is in hex 0101 already."}


def test_a_hex_that_water_bars_is_refused_to_the_gm_and_not_to_the_player(mapped):
    mapped.post("stroke", tool="paint:lake", hexes="0808")
    say(mapped, ASH, hex="0808")
    take(mapped)
    assert ("Open water bars" in mapped.notices(), mapped.party.goal) == (True, None)


def test_the_orders_of_one_who_has_stayed_behind_are_not_counted_as_in(table):
    say(table, CORA, heading="west")
    leave(table, CORA)
    assert not select(table.get("dashboard"), "#answered, #votes")
