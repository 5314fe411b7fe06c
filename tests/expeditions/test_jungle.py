"""A 5e jungle on a hex map: up a river by canoe, then overland with a guide who can stray."""

import pytest

from rules.core.units import COINS, MILE
from rules.state.hexes import Hex
from tests.expeditions.playing import play_a_day, start
from tests.table import select, text, values

ROSTER = """Name, Level, HP, Con, Wis
Ash, 3, 28, 14, 16
Bram, 3, 31, 16, 10
Cora, 3, 20, 12, 14
Dov, 3, 18, 10, 12"""
ENCOUNTERS = "1-3 2d4 raptors\n4-5 1d6 zombies\n6 A dead explorer"


def set_up(gm):
    table = start(gm, "The Green Hell", country="jungle", preset="2014")
    hex_a_day = {"normal_feet_a_day": "10", "in_proportion": "on", "river_feet_an_hour": "20 a day"}
    table.submit("travel_rules", **hex_a_day)
    table.submit("navigation_rules", strays_when_lost="on")
    table.submit("encounter_rules", encounter_chance="25", checks_by_miles="False", day_checks="2")
    table.submit("supply_rules", always_doubles_water="on")

    table.submit("grid", feet="10")
    table.post("stroke", tool="river", hexes="0801 0807")
    table.post("place_party", hex="0801")
    table.post("import_tables", **values(table.submit("import_tables", text=ENCOUNTERS)))

    table.import_party(ROSTER)
    guide = {"kind": "hireling", "wage": "5", "wisdom": "16", "proficient": "survival"}
    table.submit("add_member", name="Eku", **guide)
    table.post("stock_up")
    table.post("turn_on_ready_made", key="wages")
    table.submit("purse", 0, amount="200")
    table.submit("add_conveyance", item="Canoe", payment="0")
    table.post("route", hex="1015")
    return table


@pytest.fixture
def jungle(gm):
    return set_up(gm)


def test_ten_days(jungle):
    player = jungle.seat(jungle.party.characters[0].number)
    supplies = text(jungle.get("dashboard"), "#supplies")
    assert "Water 3 days Water: 30 gallons" in supplies
    assert "Insect repellent 10 days" in supplies
    assert "By fresh water" in text(jungle.get("dashboard"), "#night summary")

    clicks = [len(play_a_day(jungle)) for _ in range(3)]
    assert (jungle.party.feet, jungle.party.position.hex) == (60 * MILE, Hex(8, 7))
    assert "and by river where it can" in text(jungle.get("dashboard"), "[name=way] [selected]")
    outlook = jungle.outlook()
    assert "44% encounter" in outlook
    assert "leaves out the night" in outlook
    assert "fresh water" not in text(jungle.get("dashboard"), "#night summary")
    assert "drink from the river" not in outlook
    assert "14½ gallons of water by catching heavy rain" in player.sees()

    clicks.append(len(play_a_day(jungle)))
    assert (jungle.party.position.hex, jungle.party.true_position.hex) == (Hex(9, 8), Hex(8, 8))
    assert not jungle.game.plan.leg.river
    assert "0908" in player.sees()
    assert "0808" not in player.sees()

    assert player.submit("play_orders", jungle.party.characters[0].number).status_code == 204
    clicks += [len(play_a_day(jungle)) for _ in range(6)]
    assert clicks == [1, 1, 1, 2, 1, 2, 1, 1, 1, 1]
    assert jungle.party.feet == 130 * MILE
    assert all("drinks 10 gallons" in jungle.story(day) for day in range(4, 11))
    assert "pays wages of 35 gp to Eku" in jungle.story(8)
    assert jungle.party.purse == (200 - 50 - 35) * COINS["gp"]
    assert [e.quantity for e in jungle.party.gear if "repellent" in e.tags] == [0]

    told = {day: text(jungle.get("journal", query=day), f"#day-{day}") for day in (7, 8, 9)}
    assert told[7].count("Encounter check") == 3
    assert "astray" not in told[7]
    assert "the party strayed to hex 1011" in told[8]
    assert "Still astray, the party got to hex 1112" in told[9]


@pytest.mark.parametrize(
    ("days", "plan"),
    [(0, "the route, for 10 hours."), (3, "the route at a normal pace, for 10 hours.")],
)
def test_a_request_gives_the_hours_and_once_on_foot_the_pace(jungle, days, plan):
    for _ in range(days):
        play_a_day(jungle)
    jungle.share(own_dice=[each.number for each in jungle.party.characters])
    jungle.step(hours="10")
    assert f"The plan: travel on along {plan}" in text(jungle.get("post_dice"), "textarea")


def test_with_no_repellent_left_the_insects_call_for_saves(jungle):
    repellent = next(each for each in jungle.party.gear if "repellent" in each.tags)
    jungle.post("remove_gear", repellent.number)
    jungle.post("go_without")
    play_a_day(jungle)
    assert text(jungle.get("journal"), "#day-1").count("against DC 11") == 5
    assert "Fever" in jungle.story(1)


def test_a_guide_who_joins_for_good_still_shows_what_they_are_owed(jungle):
    play_a_day(jungle)
    play_a_day(jungle)
    ash, *_, eku = (each.number for each in jungle.party.characters)
    jungle.submit("edit_member", eku, kind="adventurer")
    assert select(jungle.get("edit_member", ash), ".for-hirelings [name=owed]")
    assert select(jungle.get("edit_member", eku), "[name=owed]")
    assert not select(jungle.get("edit_member", eku), ".for-hirelings")


def test_off_the_map_the_plan_says_how_to_drink_from_the_river(jungle):
    jungle.submit("delete_map")
    assert "To drink from the river" in jungle.outlook()
