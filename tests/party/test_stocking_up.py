"""The Stock up dialog, and Today's offer of it."""

import pytest

from campaign.journal.edits import decode_edit
from campaign.journal.prepared import Prepared
from rules.core.units import POUND
from rules.custom.ready_made import turn_on
from rules.survival.supply_pool import food_at_hand
from tests.factories import prepare
from tests.party.arranging import set_party
from tests.rules.builders import bare, stocked
from tests.table import errors, select, text
from tests.weather.test_plan import set_rules


@pytest.fixture
def cold(table):
    def change(campaign):
        campaign.ruleset = turn_on(campaign.ruleset, "extreme_cold", 1)

    assert not select(table.get("dashboard"), "#no-gear")
    prepare(table.campaign, change)
    return table


def test_the_list_follows_the_days_and_warns_of_the_weight(table):
    assert "nothing to buy" in text(table.get("outfit"))
    listed = text(table.get("shopping_list", days="3 weeks", hot="on"))
    assert "Rations33" in listed
    assert "more than the party can carry" in listed
    assert "Enter 1 to 120" in text(table.get("shopping_list", days="0"))


def test_today_warns_before_one_click_buys_more_than_can_be_carried(table):
    set_party(table.campaign, table.party.without_gear(*table.party.gear))
    assert "can carry" not in text(table.get("dashboard"), "#no-supplies")
    set_rules(table, climate_key="desert", season="summer")
    page = table.get("dashboard")
    assert "lb more than the party can carry" in text(page, "#no-supplies")
    assert select(page, f"#no-supplies [hx-get='{table.url('outfit')}']")


def test_with_nothing_turned_on_only_the_gear_page_offers_it(table):
    assert select(table.get("gear"), "#outfit")
    assert "Stock up" not in text(table.get("dashboard"))


def test_stocking_up_is_paid_for_and_undone_as_one(table):
    before = table.party
    assert "That costs 21 gp" in errors(table.submit("outfit", days="20", payment=0))["payment"]
    table.submit("purse", 0, amount="25")
    table.submit("outfit", days="20", payment=0)
    assert (food_at_hand(table.party), table.party.purse) == (60 * POUND, 400)
    table.undo()
    assert table.party.gear == before.gear


def test_today_offers_the_gear_for_a_rule_that_was_turned_on_later(cold):
    assert "lacks: Cold-weather clothing." in text(cold.get("dashboard"), "#no-gear")
    cold.submit("outfit")
    assert "Cold-weather clothing × 3" in cold.standing[-1].summary
    assert not select(cold.get("dashboard"), "#no-gear")


@pytest.mark.parametrize("key", ["melting_snow", "catching_rain", "bad_water"])
def test_with_water_untracked_no_gear_for_it_is_called_for(table, key):
    set_rules(table, custom_rules=turn_on(table.game.ruleset, key, 1).custom_rules)
    assert select(table.get("dashboard"), "#no-gear")
    set_rules(table, tracks_supplies=False)
    assert not select(table.get("dashboard"), "#no-gear")
    assert "nothing to buy" in text(table.get("outfit"))


def test_going_without_ends_the_offer(cold):
    cold.post("go_without")
    assert not select(cold.get("dashboard"), "#no-gear")


def test_stocking_up_as_it_was_stored_before_buys_no_gear(cold):
    edit = decode_edit({"edit": "stock_up"})
    assert edit.apply(bare(), Prepared(cold.game.campaign)).party == stocked()
