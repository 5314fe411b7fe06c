"""A voyage under sail, with a calm, a storm, and a landing at which the ship waits."""

import pytest

from rules.core.dice import Purpose
from rules.core.units import COINS, GALLON, MILE, POUND
from rules.state.choices import Pace
from rules.state.weather import Wind
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.dice.asking import waits, wanted
from tests.expeditions.playing import one_click, start
from tests.table import select, text, values

ROSTER = "Name, Wis, Survival\nAsh, 14, 4\nBrin, 10, 0\nCora, 12, 1\nDov, 13, 1"
LAND = {
    "coast": ["0106", "2001 2002 2003 2004", "2401 2402 2403", "2104 2204 2304", "4006"],
    "jungle": ["2101 2102 2103", "2201 2202 2203", "2301 2302 2303"],
}


def fitted_out(gm, **chosen):
    table = start(gm, "The Gull", country="sea", **chosen)
    table.import_party(ROSTER)
    table.submit("outfit", days="20")
    return table


def charted(table):
    table.submit("grid", last="4010")
    for terrain, strokes in LAND.items():
        for hexes in strokes:
            table.post("stroke", tool=f"paint:{terrain}", hexes=hexes)
    table.post("place_party", hex="0106")
    return table


def have_the_ship_wait(table):
    """By the plan's own button, saving the list as it opens."""
    address = select(table.get("dashboard"), "#to-wait")[0].attributes["hx-get"]
    dialog = table.client.get(address)
    table.send(address, **values(dialog))
    return text(dialog, "#regrouping")


def rejoin(table):
    table.send(select(table.get("dashboard"), "#waiting button")[0].attributes["hx-post"])


def stores(table):
    return food_at_hand(table.party) / POUND, water_at_hand(table.party) / GALLON


def miles_in(table, play):
    before = table.party.feet
    play(table)
    return (table.party.feet - before) / MILE


def test_ten_days_under_sail_with_a_landing(gm):
    table = charted(fitted_out(gm))
    table.post("turn_on_ready_made", key="wages")
    table.submit("purse", 0, amount="1000 gp")
    table.post("route", hex="2201")
    dov = table.party.active[-1].number
    player = table.seat(dov)
    assert "15% no wind" in table.outlook()

    assert miles_in(table, one_click) == 48
    assert stores(table) == (20 * 24 - 24, 484 - 24)
    assert player.sees("#seating") == "All are aboard Sailing ship, with a crew of 20."
    table.revise(sky="clear")
    table.revise(wind="calm")
    assert miles_in(table, one_click) == 0
    assert "A quiet day becalmed" in player.sees()
    table.revise(sky="storm")
    assert table.game.plan.weather.wind is not Wind.CALM
    assert miles_in(table, one_click) == 24
    table.revise(sky="rolled")
    assert miles_in(table, one_click) == 42

    assert "Those who go have 40 lb of food (10 days) and 44 gallons" in have_the_ship_wait(table)
    assert "more than the party can carry" not in table.outlook()
    assert "Sailing ship and a crew of 20 wait in hex 2001." in player.sees()
    player.submit("play_orders", dov, role="sentry")
    assert miles_in(table, one_click) == 12
    assert stores(table) == (40 - 4, 44 - 4)

    assert "their stores are left out" in text(table.get("forecast"))
    table.post("route", hex="4006")
    forecast = table.client.post(select(table.get("forecast"), "#figures")[0].attributes["hx-post"])
    assert "They rejoin on the way" in text(forecast)
    assert text(forecast).count("the party has that") == 2 * len(Pace)
    table.step()
    assert "wait in hex 2001" in text(table.get("dashboard"), "#stop")
    rejoin(table)
    assert "lies becalmed for 18 hours" in one_click(table)
    assert stores(table) == (384 - 4 - 24, 406 - 4 - 24)

    assert [miles_in(table, one_click) for _ in range(2)] == [0, 48]
    assert table.party.purse == (1000 - 6 * 20 * 2) * COINS["gp"]
    while table.party.day <= 10:
        table.step("ignore" if table.party.today.encounter else "day")
    assert (str(table.party.position.hex), table.party.feet) == ("4006", 282 * MILE)


def back_at_the_shore(gm, **chosen):
    """With the ship yet to rejoin, in a light wind."""
    table = charted(fitted_out(gm, **chosen))
    table.post("place_party", hex="2001")
    table.post("route", hex="2201")
    have_the_ship_wait(table)
    table.post("place_party", hex="2101")
    table.post("route", hex="0106")
    table.revise(sky="clear")
    table.step(encounters="suppressed")
    return table


@pytest.mark.parametrize("preset", ["2014", "old-school"])
def test_she_sails_what_is_left_of_the_day_as_the_plan_foresees(gm, preset):
    table = back_at_the_shore(gm, preset=preset)
    hours = 24 - table.party.today.hours
    assert f"go on aboard for the {hours} hours left" in text(table.get("dashboard"), "#stop")
    rejoin(table)
    page = table.get("dashboard")
    assert f"go on for the {hours} hours left" in text(page, "#stop")
    assert values(page, "main")["hours"] == [str(hours)]
    foreseen = text(page, "#outlook")
    miles = miles_in(table, one_click)
    assert miles > 24
    assert foreseen.startswith(f"{int(miles)}")
    assert (table.game.plan.leg.hours, table.game.plan.leg.hours_aboard) == (8, 24)


def test_hours_typed_at_the_shore_are_for_that_day_alone(gm):
    table = back_at_the_shore(gm)
    rejoin(table)
    table.revise(hours="1")
    assert [miles_in(table, one_click) for _ in range(2)] == [2, 48]


def test_the_stop_has_no_more_hours_left_than_the_day(gm):
    table = back_at_the_shore(gm)
    rejoin(table)
    table.revise(hours="24")
    left = 24 - table.party.today.hours
    assert f"go on for the {left} hours left" in text(table.get("dashboard"), "#stop")


def test_own_dice_are_asked_for_once_more_for_the_hours_at_sea(gm):
    table = back_at_the_shore(gm)
    table.share(own_dice=[each.number for each in table.party.active])
    rejoin(table)
    table.step(navigation_dc="20")
    assert {each.purpose for each in wanted(table).values()} <= {Purpose.NAVIGATE, Purpose.LOST}
    assert (waits(table, lambda roll: 20), table.party.day) == (1, 2)


def test_a_landing_with_no_map(gm):
    table = fitted_out(gm)
    one_click(table)
    table.revise(terrain="jungle")
    before = stores(table)
    assert "40 lb of food (10 days) and 44 gallons" in have_the_ship_wait(table)
    rejoin(table)
    assert stores(table) == before
    assert "48 miles" in text(table.revise(by="sailed"), "#outlook")


def test_where_load_slows_a_party_that_cannot_lift_the_stores_can_leave_them_aboard(gm):
    table = charted(fitted_out(gm, preset="old-school"))
    table.post("place_party", hex="1901")
    table.post("route", hex="2201")
    table.step(sky="clear")
    assert "cannot move under that load" in table.outlook()
    have_the_ship_wait(table)
    assert "cannot move" not in table.outlook()
    assert "Barrel" not in [line.name for line in table.party.gear_at_hand]


@pytest.mark.parametrize("painted", [None, "", "sea"], ids=["no map", "unpainted", "painted"])
def test_players_at_sea_are_aboard_and_take_the_sea_to_go_on(gm, painted):
    table = fitted_out(gm)
    if painted is not None:
        table.submit("grid", last="4010", terrain=painted)
        table.post("place_party", hex="0106")
        table.post("route", hex="4006")
    player = table.seat(table.party.active[0].number)
    for _ in range(2):
        assert player.sees("#seating") == "All are aboard Sailing ship, with a crew of 20."
        assert values(player.get("play_forecast"))["terrain"] == ["sea"]
        one_click(table)


def test_players_on_a_lake_do_not_take_the_rest_of_the_map_for_one(gm):
    table = fitted_out(gm)
    table.submit("grid", last="4010", terrain="lake")
    table.post("place_party", hex="0106")
    table.post("route", hex="4006")
    one_click(table)
    player = table.seat(table.party.active[0].number)
    assert values(player.get("play_forecast"))["terrain"] == ["grassland"]


def test_with_no_map_the_planned_ground_says_whether_a_landing_takes_water(gm):
    table = fitted_out(gm, preset="old-school")
    table.revise(terrain="desert")
    assert "44 gallons" in have_the_ship_wait(table)
    rejoin(table)
    table.revise(terrain="jungle")
    assert "slow the party" not in have_the_ship_wait(table)
    assert "Barrel" not in [line.name for line in table.party.gear_at_hand]
