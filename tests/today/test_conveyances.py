"""The plan of a party that has something to travel by."""

from campaign.party.actions.conveyances import AddConveyances
from rules.core.units import MILE
from rules.party.conveyance_catalog import CONVEYANCES
from rules.state.rides import By
from tests.factories import perform
from tests.history.test_changing_dice import change_die
from tests.rules.builders import ASH, BRYN
from tests.table import select, text
from tests.transfer.test_archives import loaded


def buy(table, name, count=1):
    perform(table.campaign, AddConveyances(CONVEYANCES[name], count, None))


def chosen(page, name):
    return text(page, f"[name={name}] [selected]")


def test_a_party_on_foot_is_asked_nothing_about_conveyances(table):
    page = table.get("dashboard")
    assert not select(page, "[name=by], #seats")
    assert chosen(page, "way") == "on foot"
    assert "gallop" not in text(page, "[name=add]")


def test_horses_are_ridden_without_a_word_from_the_gm(table):
    buy(table, "Riding horse", 3)
    page = table.revise(hours="10")
    assert chosen(page, "by") == "in the saddle"
    assert "Ash, Bryn and Cora are mounted." in text(page, "#seats")
    assert "Riding horse 1 tires by hour 10" in text(page, "#outlook")
    assert "Ash" not in text(page, "#outlook summary")
    assert "rode through grassland for" in text(table.step(), "#result")


def test_the_gm_moves_people_and_the_latest_choice_has_the_seat(table):
    buy(table, "Riding horse")
    horse = table.party.characters[-1].number
    table.revise("seats", seat_1=horse)
    page = table.revise("seats", seat_2=horse)
    assert table.game.plan.leg.seats == {BRYN: horse}
    assert text(page, "#seats summary") == "Seats Bryn rides Riding horse; Ash and Cora walk."
    assert table.revise("seats", seat_1="999").status_code == 422


def test_a_ship_keeps_its_hours_apart_from_those_on_land(table):
    buy(table, "Sailing ship")
    page = table.revise(by="sailed")
    assert (chosen(page, "terrain"), select(page, "[name=pace]")) == ("sea", [])
    assert "48 miles" in text(page, "#outlook")
    assert "No long rest" not in text(page, "#outlook")
    assert "24 miles" in text(table.revise(hours="12"), "#outlook")
    page = table.revise(terrain="forest")
    assert (chosen(page, "by"), table.game.plan.leg.hours) == ("on foot", 8)
    assert "Not used on this leg: Sailing ship." in text(page, "#outlook")
    assert "A crew is fed until it is left." in text(page, "#outlook")


def test_a_voyage_is_told_undone_and_shown_to_players(table):
    buy(table, "Sailing ship")
    table.revise(by="sailed", add="the way is known")
    before = table.party
    table.step()
    assert table.party.feet == 48 * MILE
    assert "The party sails 48 miles north in 24 hours." in table.story(1)
    assert table.seat(ASH).sees("#seating") == "All are aboard Sailing ship, with a crew of 20."
    table.undo()
    assert table.party == before


def test_a_boat_that_is_too_small_says_who_has_no_seat_and_offers_the_land(table):
    buy(table, "Rowboat")
    buy(table, "Mule", 2)
    assert "Rowboat: there is no seat for" in text(table.revise(by="paddled"), "#refusal")
    page = table.post("save_plan", amend="remedy")
    assert not select(page, "#refusal")
    assert table.game.plan.leg.by is By.ANYTHING


def test_the_forecast_starts_from_the_voyage_that_is_planned(table):
    buy(table, "Sailing ship")
    table.revise(by="sailed")
    page = table.get("forecast")
    assert chosen(page, "terrain") == "Sea"
    assert select(page, "[name=hours]")[0].attributes["value"] == "24"


def test_a_pony_is_ridden_only_by_whom_the_gm_puts_on_it(table):
    buy(table, "Pony")
    assert chosen(table.get("dashboard"), "by") == "on foot"
    assert "No mount is larger than its rider" in text(table.revise(by="mount"), "#outlook")
    page = table.revise("seats", seat_1=table.party.characters[-1].number)
    assert "Ash rides Pony" in text(page, "#seats summary")
    assert "No mount" not in text(page, "#outlook")


def test_a_gallop_is_a_chip_for_those_who_have_mounts(table):
    buy(table, "Riding horse", 3)
    assert "29 miles" in text(table.revise(add="an hour’s gallop"), "#outlook")
    table.step(known_way="on")
    assert "galloping for an hour" in table.story(1)


def test_a_voyage_has_its_die_changed_and_arrives_whole_in_a_campaign_file(table):
    buy(table, "Sailing ship")
    table.step(by="sailed")
    change_die(table, "navigate", face="20")
    assert table.party.feet == 48 * MILE
    change_die(table, "navigate", face="1")
    assert table.party.feet < 48 * MILE
    theirs = loaded(table.get("campaign_file").content)
    assert (theirs.story(1), theirs.game.plan) == (table.story(1), table.game.plan)


def test_a_ship_under_three_d20s_is_offered_the_open_sea_climate(table):
    buy(table, "Sailing ship")
    assert not select(table.revise(sky="rolled"), "#mismatch")
    page = table.revise(by="sailed")
    assert "Three d20s leave a ship becalmed on 60% of days." in text(page, "#mismatch")
    table.post("settle_mismatch", about="open_sea ground/dice", answer="fit")
    assert table.game.ruleset.climate_key == "open_sea"
    assert not select(table.get("dashboard"), "#mismatch")


def test_a_dog_team_is_counted_and_not_named(table):
    buy(table, "Sled dog", 6)
    buy(table, "Sled")
    assert "in Sled, behind a team of 6;" in text(table.revise(terrain="arctic"), "#seats summary")
