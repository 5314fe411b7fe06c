"""Paying for gear, water, what is too much to wear, and what is out of reach."""

import msgspec
import pytest

from campaign.journal.edits import decode_edit
from campaign.party.readers.holdings import LINES_AT_ONCE
from campaign.party.readers.supplies import read_supplies
from rules.core.errors import Refused
from rules.core.units import GALLON
from rules.state.character import Presence
from rules.state.gear import Gear
from rules.state.places import Spot
from rules.survival.supply_pool import water_at_hand
from tests.party.arranging import set_party
from tests.rules.builders import ASH, BRYN, CORA, changed, line_of, stocked
from tests.table import errors, select, text, values

CHAMBER = Spot(90, 91)


def skins(table, holder=ASH):
    return line_of(table.party, "Waterskin", holder)


def go_to_town(table):
    table.revise(kind="town")


def test_the_shop_pays_from_the_partys_purse(table):
    table.submit("purse", 0, amount="5 gp")
    go_to_town(table)
    shop = select(table.get("dashboard"), "#shop")[0].attributes["hx-get"]
    table.send(shop, **values(table.client.get(shop)) | {"item": "Bedroll"})
    assert table.party.purse == 400


def test_gear_is_found_in_the_wild_and_bought_in_town(table):
    for holder in (0, ASH):
        table.submit("purse", holder, amount="5 gp")
    table.submit("catalog", ASH, item="Bedroll")
    assert table.party.character(ASH).purse == 500
    go_to_town(table)
    for holder in (ASH, BRYN):
        table.submit("catalog", holder, item="Bedroll")
    assert (table.party.character(ASH).purse, table.party.purse) == (400, 400)


def test_restocking_is_free_only_if_the_gm_says_so(table):
    table.submit("count_gear", skins(table).number, amount="-1")
    assert "This brings Waterskin, for 2 sp." in text(table.get("restock"))
    assert "That costs 2 sp" in errors(table.submit("restock"))["payment"]
    table.submit("restock", payment="found")
    assert skins(table).quantity == 2


def test_restock_is_in_view_in_town_and_in_a_menu_elsewhere(table):
    def offers(route):
        page = table.get(route)
        return len(select(page, "#restock")), len(select(page, ".menu #restock"))

    assert offers("dashboard") == offers("gear") == (0, 0)
    table.submit("count_gear", skins(table).number, amount="-1")
    assert offers("dashboard") == offers("gear") == (1, 1)
    go_to_town(table)
    assert offers("dashboard") == offers("gear") == (1, 0)


def test_containers_that_are_added_or_restocked_come_full(table):
    table.submit("edit_gear", skins(table).number, water="0")
    table.submit("count_gear", skins(table).number, amount="+1")
    assert skins(table).water == GALLON // 2
    table.submit("edit_gear", skins(table).number, usual="5")
    table.submit("restock", payment="found")
    assert skins(table).water == 3 * GALLON // 2


def test_a_day_of_water_is_twice_as_much_in_the_heat(table):
    table.revise(hot="on")
    before = water_at_hand(table.party)
    table.submit("water", amount="-1 day")
    assert before - water_at_hand(table.party) == 6 * GALLON


@pytest.mark.parametrize(
    ("typed", "room"), [({"water": "5"}, "1 gallon"), ({"capacity": "¼"}, "½ gallon")]
)
def test_water_that_does_not_fit_is_not_poured_away(table, typed, room):
    refusal = table.submit("edit_gear", skins(table).number, **typed)
    assert f"There is room for only {room}." in errors(refusal)["water"]


def test_wearing_or_holding_too_much_brings_a_warning(table):
    def take(name, stowage):
        table.submit("catalog", ASH, item=name)
        table.post("stow", line_of(table.party, name, ASH).number, stowage=stowage)

    take("Chain mail", "worn")
    take("Keg", "held")
    assert not select(table.get("gear"), f"#holder-{ASH} .bad")
    take("Leather armor", "worn")
    table.post("stow", skins(table).number, stowage="held")
    explained = table.get("member_conditions", ASH)
    for page in (table.get("gear"), explained, table.seat(ASH).get("play")):
        assert "Wearing 2 suits of armor" in text(page)
        assert "Holding gear that needs 3 hands" in text(page)


def test_the_dead_do_not_go_without_food(table):
    table.submit("edit_member", ASH, hunger="2")
    assert "without food" in text(table.get("print_party"))
    table.post("kill", ASH)
    assert "without food" not in text(table.get("print_party"))


@pytest.mark.parametrize("presence", ["away", "retired"])
def test_gear_and_coins_go_with_whoever_leaves(table, presence):
    table.submit("purse", ASH, amount="5 gp")
    table.post("presence", ASH, presence=presence)
    before = table.party
    for reply in (
        table.submit("hand_over", skins(table).number, taker=BRYN),
        table.submit("hand_over_all", ASH, taker=BRYN),
        table.submit("share_coins", ASH, amount="1 gp", takers=[BRYN]),
    ):
        assert f"Ash is {presence}" in text(reply)
    assert table.party == before
    assert not select(table.get("gear"), f"#holder-{ASH} :is([id^=give], [id^=split])")


@pytest.fixture
def split(table):
    """Ash is underground, and everyone has lost a waterskin and emptied the other."""
    party = changed(table.party, ASH, spot=CHAMBER, purse=500).but(purse=500)
    lines = (line_of(party, "Waterskin", each) for each in (ASH, BRYN, CORA))
    set_party(table.campaign, party.with_gear(*(e.but(quantity=1, water=0) for e in lines)))
    return table


def test_coins_do_not_pass_through_rock(split):
    before = split.party
    for reply in (
        split.submit("share_coins", 0, takers=[ASH, BRYN]),
        split.submit("share_coins", ASH, amount="1 gp", takers=[0]),
        split.submit("catalog", ASH, item="Torch", payment=0),
        split.submit("restock", payment=ASH),
    ):
        assert "out of reach while the party is split" in text(reply)
    assert split.party == before
    split.submit("share_coins", 0)
    assert [each.purse for each in split.party.characters] == [500, 250, 250]


def test_a_split_party_is_told_what_each_group_can_reach(split):
    set_party(split.campaign, split.party.with_today(found_water=4 * GALLON))
    assert text(split.get("gear"), "#supplies li") == (
        "In a place that is gone: food 10 days, water none. Outside: food 10 days, water 17 days."
    )


def test_each_group_fills_its_own_containers(split):
    split.post("fill", beside=ASH)
    assert (skins(split, ASH).water, skins(split, BRYN).water) == (GALLON // 2, 0)
    assert "Every container within reach is filled" in split.story(1)
    assert text(split.get("gear"), "[id^=fill]") == "Fill water outside"


def test_restocking_leaves_out_whoever_is_underground(split):
    split.submit("restock")
    assert [skins(split, each).quantity for each in (ASH, BRYN, CORA)] == [1, 2, 2]
    assert split.party.purse == 460


def test_typed_food_and_water_change_the_main_camps_first(split):
    def ashs_food():
        return line_of(split.party, "Rations", ASH).quantity

    split.submit("food", amount="-20 rations")
    assert ashs_food() == 10
    split.submit("food", amount="-3 rations")
    assert ashs_food() == 7
    split.submit("water", amount="+1 gallon")
    assert (skins(split, ASH).water, skins(split, CORA).water) == (0, GALLON // 2)


def test_a_player_counts_days_of_water_in_the_heat_as_the_gm_does(table):
    table.seat(ASH)
    table.step("day", hot="on", role_2="sentry")
    days = [
        read_supplies(game).gauges[1].days
        for game in (table.game, table.game.as_known_to(table.campaign.seats.first()))
    ]
    assert days[0] == days[1] < 5


def test_edits_that_were_stored_before_these_rules_come_to_what_they_did():
    party = changed(changed(stocked(), ASH, spot=CHAMBER), CORA, presence=Presence.RETIRED)
    ashs, coras = (line_of(party, "Waterskin", each) for each in (ASH, CORA))
    party = party.with_gear(ashs.but(usual=3, water=0)).but(purse=100)

    def after(**inputs):
        return decode_edit(msgspec.to_builtins(inputs)).apply(party, None).party

    for more in (
        after(edit="restock", payment={"purse": None}),
        after(edit="count_gear", line=ashs.number, adjustment={"amount": 1}),
    ):
        assert (more.line(ashs.number).quantity, more.line(ashs.number).water) == (3, 0)
    assert after(edit="fill_containers").line(ashs.number).water == GALLON
    assert after(edit="share_coins", giver=None, takers=[ASH], copper=100).purse == 0
    assert not after(edit="hand_over_all", giver=CORA, taker=BRYN).held_by(CORA)
    assert after(edit="hand_over", line=coras.number, quantity=1, taker=None) != party
    with pytest.raises(Refused, match="out of reach"):
        after(edit="hand_over", line=ashs.number, quantity=1, taker=BRYN)


def test_a_hoard_is_shown_a_part_at_a_time(table):
    hoard = (Gear(100 + n, f"Relic {n:04}", BRYN) for n in range(LINES_AT_ONCE))
    set_party(table.campaign, table.party.with_gear(*hoard).but(next_number=9999))
    first = table.get("gear")
    (link,) = select(first, ".pages a")
    second = table.client.get(table.url("gear") + link.attributes["href"])
    assert text(second, ".pages") == "Lines 251 to 500 of 1,002 Previous Next"
    assert ["Relic 0249" in text(page) for page in (first, second)] == [False, True]
