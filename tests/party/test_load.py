"""Load on the Gear page, in the plan and in Settings."""

import pytest

from campaign.campaigns.actions.campaigns import set_rules
from rules.party.coinage import coins_in
from rules.state.ruleset import LoadRule
from tests.factories import CampaignFactory, prepare
from tests.rules.builders import line_of
from tests.table import Table, errors, select, text, values


def ash(table):
    return table.party.characters[0].number


@pytest.fixture
def old(gm):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True, stocked=False))
    table.post("stock_up")
    return table


def test_stocking_up_and_adding_draw_on_the_games_own_catalog(old):
    assert {each.name for each in old.party.gear} == {"Rations, iron (week)", "Waterskin"}
    offered = text(old.get("catalog", ash(old)))
    assert "Rations, standard (week) 5 gp" in offered
    assert "Potion of healing" not in offered
    old.submit("add_conveyance", item="Mule")
    mule = old.party.characters[-1]
    assert (mule.speed, mule.conveyance.cargo, mule.armor_class, mule.hit_dice) == (120, 200, 7, 0)
    titles = [e.attributes["title"] for e in select(old.get("add_conveyance"), "[name=item]")]
    assert "Seats 2 · 4,000 coins of cargo · movement 60 · needs 1 animal" in titles
    assert "Seats 4 · 6,000 coins of cargo · 18 miles a day" in titles


@pytest.mark.parametrize(("typed", "pounds"), [("85", 8.5), ("1,250 cn", 125), ("3 lb", 3)])
def test_weights_are_typed_in_coins(old, typed, pounds):
    old.submit("own_gear", ash(old), name="Idol", weight=typed)
    idol = line_of(old.party, "Idol", ash(old))
    assert idol.weight == pounds
    assert values(old.get("edit_gear", idol.number))["weight"] == [f"{10 * pounds:.0f}"]
    assert f"{10 * pounds:,.0f} coins" in text(old.get("gear"), f"#gear-{idol.number}")


def test_the_plan_names_who_slows_the_party_and_evens_the_loads_in_one_edit(old):
    old.submit("own_gear", ash(old), name="Ingot", quantity="5", weight="100")
    before, entries = old.party, len(old.standing)
    said = text(old.get("dashboard"), "#slowing")
    assert "Ash (707 coins) slows the party to movement 60." in said
    assert "Even the loads, for movement 120" in said
    old.post("even_loads")
    assert len(old.standing) == entries + 1
    assert not select(old.get("dashboard"), "#slowing")
    old.post("even_loads")
    assert len(old.standing) == entries + 1
    old.undo()
    assert old.party.gear == before.gear


def test_a_party_that_cannot_move_is_offered_the_same(old):
    old.submit("own_gear", ash(old), name="Ingot", quantity="15", weight="100")
    refusal = text(old.get("dashboard"), "#refusal")
    assert "Ash cannot move under that load." in refusal
    assert "Even the loads, for movement 60" in refusal


def test_the_plan_says_how_many_coins_of_a_haul_are_too_many(old):
    old.submit("purse", 0, amount="+3,000 sp")
    said = text(old.get("dashboard"), "#to-lighten")
    assert said.endswith("would give movement 60.")
    too_many = int(said.split()[1].replace(",", ""))
    old.submit("purse", 0, amount=f"-{too_many - 100} sp")
    assert "movement 30. Leaving 100 coins of" in text(old.get("dashboard"), "#slowing")
    old.submit("purse", 0, amount="-100 sp")
    assert "movement 60" in text(old.get("dashboard"), "#slowing").split("Leaving")[0]


def test_a_purse_counts_coins_typed_by_kind_and_can_be_recounted(old):
    old.submit("purse", 0, amount="+100 gp 2,000 sp")
    assert "300 gp in 2,100 coins" in text(old.get("gear"), "#purse-0")
    assert "747 coins of the stores" in text(old.get("gear"), "#on-people")
    old.submit("purse", 0, coins="30")
    assert (old.party.purse, coins_in(old.party)) == (30_000, 30)
    assert "only 30,000 coins" in str(errors(old.submit("purse", 0, coins="40,000")))
    assert errors(old.submit("purse", 0))


def test_undoing_money_takes_a_later_day_along_only_where_purses_weigh(old, table):
    for each, day in ((old, 1), (table, 2)):
        each.submit("purse", ash(each), amount="100 gp")
        paid = each.standing[-1]
        each.step()
        each.agreeing(each.undo(paid))
        assert (each.party.character(ash(each)).purse, each.party.day) == (0, day)


def test_gear_asks_only_what_the_campaign_counts(table):
    assert not select(table.get("own_gear", ash(table)), "[name=per_slot], [name=treasure]")
    assert "coins" not in values(table.get("purse", ash(table)))
    prepare(table.campaign, set_rules, load_rule=LoadRule.SLOTS)
    table.submit("own_gear", ash(table), name="Ladder", per_slot="1/3")
    ladder = line_of(table.party, "Ladder", ash(table))
    assert values(table.get("edit_gear", ladder.number))["per_slot"] == ["1/3"]
    assert "3 slots" in text(table.get("gear"), f"#gear-{ladder.number}")


def test_the_limits_are_set_in_coins_and_in_order(old):
    old.submit("load_rules", light_load="500")
    assert old.game.ruleset.light_load == 50
    assert "less than a light load" in str(errors(old.submit("load_rules", medium_load="450")))


def test_a_sheet_counts_the_coins_that_are_typed_on_it(old):
    old.submit("add_member", name="Dov", purse="3 gp 250 cp")
    dov = old.party.characters[-1].number
    old.submit("edit_member", dov, level="2")
    assert coins_in(old.party.character(dov)) == 253
    assert "5 gp 5 sp in 253 coins" in old.seat(dov).sees()


def test_kegs_are_bought_only_for_dry_country(old):
    old.submit("outfit", days="20")
    assert "Keg" not in {each.name for each in old.party.gear}
    old.submit("outfit", days="20", dry="on")
    assert line_of(old.party, "Keg").quantity == 12


def test_the_plan_names_a_cart_that_holds_the_party_back(old):
    for item in ("Mule", "Cart"):
        old.submit("add_conveyance", item=item)
    assert "Cart holds the party to movement 60." in text(old.get("dashboard"), "#slowing")


def test_loads_say_how_far_a_speed_holds_and_what_the_dead_leave(old):
    assert "207 coins, movement 120 up to 400 coins" in text(old.get("gear"), "#loads")
    old.post("kill", ash(old))
    assert "What Ash had goes with the stores." in text(old.get("gear"), "#of-the-dead")
    old.post("presence", ash(old), presence="retired")
    assert not select(old.get("gear"), "#of-the-dead")


def test_a_hoard_in_one_purse_is_pooled_only_by_the_button_that_says_so(old):
    old.submit("add_conveyance", item="Mule")
    old.submit("purse", ash(old), amount="+1,200 gp")
    offer = "Move 1,200 gp from Ash to the party’s purse and even the loads, for movement 120"
    assert text(old.get("dashboard"), "#pool-purses") == offer
    old.post("even_loads")
    assert old.party.purse == 0
    old.post("even_loads", pooling="on")
    assert (old.party.purse, old.party.character(ash(old)).purse) == (120_000, 0)
    assert not select(old.get("dashboard"), "#slowing")
    old.undo()
    assert old.party.character(ash(old)).purse == 120_000


def test_today_says_what_stocking_up_in_one_click_would_do_to_the_partys_speed(gm):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True, stocked=False))
    table.revise(terrain="desert")
    said = text(table.get("dashboard"), "#no-supplies")
    assert "slow the party to movement 30." in said
    assert "For fewer days…" in said


def test_food_that_is_weighed_in_coins_is_counted_in_days(old):
    line = line_of(old.party, "Rations, iron (week)", ash(old))
    assert "70 coins · 7 rations" in text(old.get("gear"), f"#gear-{line.number}")


def test_where_weights_are_in_coins_food_is_shown_in_rations(old):
    old.post("stock_up")
    for typed, left in (("20", 20), ("-2 rations", 18), ("-3 lb", 15)):
        old.submit("food", amount=typed)
        assert text(old.get("gear"), "#food") == f"Food: {left} rations"
    assert "Food, in rations" in text(old.get("food"))
    assert "Enter rations" in text(old.submit("food", amount="some"))
    member = old.party.active[0].number
    assert "15 rations" in old.seat(member).sees("#members")
    assert "Needs a day1 ration" in text(old.get("sheet", member))
    old.revise(kind="camp")
    old.step()
    assert " rations food eaten" in text(old.get("dashboard"), "#result .figures")
    assert "Food, in rations" in text(old.get("charts"))
