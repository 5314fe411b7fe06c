"""A campaign's game: choosing it, the settings that it has, and changing it."""

import re

import pytest
from django.urls import reverse

from campaign.campaigns.actions.sample_making import SampleGM
from campaign.campaigns.forms.overview import topics
from campaign.party.actions.conveyances import AddConveyances
from rules.custom.countries import COUNTRIES
from rules.state.presets import SETTINGS
from rules.state.ruleset import Preset
from tests.factories import CampaignFactory
from tests.games import OF_5E
from tests.rules.builders import ASH, BRYN, CORA
from tests.setting_file.settings import EVERYTHING, OLD_SCHOOL
from tests.setting_file.test_loading import confirm, import_all, preview, ticks
from tests.table import Table, errors, select, text, values

WHY_NOT = "cannot change from 5e to old school, because its members’ sheets would not fit"


@pytest.fixture
def empty(gm):
    return Table(gm, CampaignFactory(gm=gm, members=(), stocked=False))


@pytest.fixture
def old(gm):
    return Table(gm, CampaignFactory(gm=gm, members=(), stocked=False, preset=Preset.OLD_SCHOOL))


def rules_on(table):
    return [each.name for each in table.game.ruleset.custom_rules if each.is_on]


@pytest.mark.parametrize("country", COUNTRIES)
def test_old_school_starts_and_plays_in_any_country(client, gm, country):
    client.force_login(gm)
    client.post(reverse("home"), {"name": "Marches", "preset": "old-school", "country": country})
    table = Table(gm, gm.campaigns.get())
    assert rules_on(table)[:2] == ["Thirst", "Hunger"]
    table.submit("add_member", name="Pip", max_hp="30")
    table.post("go_without")
    table.step()
    assert table.party.today.steps or table.party.day == 2, table.notices()
    assert OF_5E.findall(text(table.get("reference"), "main")) == []


def test_players_have_the_rules_of_their_own_game(old):
    rules = text(old.seat().get("play_rules"), "main")
    assert "Members and checks" in rules
    assert "Traits and spells" not in rules


def test_its_settings_have_no_word_of_5e(old):
    pages = [*(old.get(each.route) for each in topics(old.game)), old.get("terrain", 2)]
    assert [word for e in (old.get("settings"), *pages) for word in OF_5E.findall(text(e))] == []


def test_the_rules_have_the_campaigns_figures(old):
    old.submit("travel_rules", movement_for_a_mile="4")
    old.submit("terrain", 1, share="4/3")
    old.submit("healing_rules", days_before_weary="0", rest_heals_die="6")
    rules = text(old.get("reference"), "main")
    assert "A road gives 1⅓ times the miles" in rules
    assert "heals 1d6 hit points" in rules
    assert "of travel with no day of rest" not in rules
    assert "Movement for each mile a day: 4 (the preset has 5)" in text(old.get("settings"))


def test_house_rules_are_listed_as_their_dialogs_have_them(old):
    old.submit("encounter_rules", checks_by_miles="True", day_checks="1", wild_distance="2d8")
    old.submit("load_rules", light_load="500")
    old.submit("healing_rules", rest_heals_die="4", dies_at_zero="")
    listed = select(old.get("settings"), "#house-rules li p")
    assert [each.text() for each in listed] == [
        "Checks come: By the miles, and once at night (the preset has So many a day and a night)",
        "Encounter distance, × 10 yards: 2d8 (the preset has 4d6)",
        "A light load (coins): 500 (the preset has 400)",
        "Die that a day of rest heals: d4 (the preset has d3)",
        "At 0 hit points a member is dead, and not just unconscious: no (the preset has yes)",
    ]


def test_a_road_through_any_land_has_the_share_of_the_terrain_that_is_road(old):
    old.submit("add_member", name="Pip")
    old.post("go_without")
    old.submit("terrain", 1, share="2")
    old.step(terrain="swamp", way="by road", encounters="suppressed")
    assert "travels 48 miles" in old.story(1)


@pytest.mark.parametrize(
    ("typed", "share", "shown"),
    [("2/3", 2 / 3, "⅔"), ("⅔", 2 / 3, "⅔"), ("1,5", 1.5, "1½"), ("60%", 0.6, "0.6")],
)
def test_a_terrains_share_is_read_as_typed(old, typed, share, shown):
    old.submit("terrain", 2, share=typed, lost_in_six="3 in 6", dry="on")
    terrain = old.game.ruleset.terrains[1]
    assert (terrain.share, terrain.lost_in_six, terrain.dry) == (share, 3, True)
    assert values(old.get("terrain", 2))["share"] == [shown]


def test_a_terrains_figures_have_bounds(old):
    assert errors(old.submit("terrain", 2, share="0", lost_in_six="7-in-6")) == {
        "share": "Enter 0.1 to 4.",
        "lost_in_six": "Enter 0 to 6.",
    }


def test_another_games_house_rules_are_hidden_until_it_is_played_again(empty):
    empty.submit("supply_rules", variant_encumbrance="on")
    empty.submit("terrain", 2, navigation_dc="20")
    ours = empty.game.ruleset
    empty.post("preset", preset="old-school")
    listed = text(empty.get("settings"), "#house-rules")
    assert ("encumbrance" in listed, "Grassland" in listed) == (False, False)
    assert not empty.game.ruleset.variant_encumbrance
    empty.post("preset", preset="expedition")
    assert empty.game.ruleset == ours


def test_another_games_settings_cannot_be_set_by_their_addresses(table):
    before = table.game.campaign.house_rules
    table.post("healing_rules", dies_at_zero="on", changed="dies_at_zero")
    table.post("settings", dies_at_zero="on", preset="old-school")
    assert table.game.campaign.house_rules == before


def test_a_campaign_with_members_keeps_its_game_and_says_why(table):
    dialog = table.get("preset")
    assert WHY_NOT in text(dialog)
    assert select(dialog, "[value=old-school]") == []
    for number in (ASH, BRYN, CORA):
        table.post("presence", number, presence="retired")
    table.post("preset", preset="old-school")
    assert WHY_NOT in table.notices()
    assert table.game.ruleset.preset is Preset.EXPEDITION


def test_redo_brings_back_no_member_of_another_game(empty):
    empty.submit("add_member", name="Pip")
    empty.undo()
    empty.post("preset", preset="old-school")
    empty.redo()
    assert "members whose sheets are for 5e" in empty.notices()
    assert empty.party.characters == ()
    empty.post("preset", preset="2014")
    empty.redo()
    assert [each.name for each in empty.party.characters] == ["Pip"]


def test_of_another_games_file_a_campaign_with_members_takes_what_fits(table):
    reply = preview(table, OLD_SCHOOL)
    assert WHY_NOT in text(reply, ".barred")
    assert "no such rule in 5e" in text(reply, ".barred")
    assert "figures for another game" in ticks(reply)["Barrens"][1]
    import_all(table, OLD_SCHOOL)
    ruleset = table.game.ruleset
    assert (ruleset.preset, ruleset.terrains[-1].name) == (Preset.EXPEDITION, "Barrens")
    assert "movement_for_a_mile" not in table.game.campaign.house_rules.overrides


def test_a_files_rules_for_another_game_need_its_preset(empty):
    assert "Tick the preset, or untick it." in text(confirm(empty, preview(empty, OLD_SCHOOL)))
    import_all(empty, OLD_SCHOOL)
    assert empty.game.ruleset.movement_for_a_mile == 4
    assert rules_on(empty)[:2] == ["Thirst", "Hunger"]


def test_a_preview_left_open_while_a_member_joins_changes_no_game(empty):
    reply = preview(empty, OLD_SCHOOL)
    empty.submit("add_member", name="Pip")
    assert WHY_NOT in text(confirm(empty, reply, tick=ticks(reply)))
    assert empty.game.ruleset.preset is Preset.EXPEDITION


def test_old_school_takes_the_world_of_a_5e_file(old):
    old.submit("add_member", name="Pip")
    import_all(old, EVERYTHING)
    assert (old.game.ruleset.preset, old.game.ruleset.thirst_dc) == (Preset.OLD_SCHOOL, 15)
    assert [each.name for each in old.game.tables] == ["Things in the ash"]
    assert OF_5E.findall(text(old.get("reference"), "#custom ~ p")) == []


@pytest.mark.parametrize("file", [EVERYTHING, OLD_SCHOOL], ids=["5e", "old school"])
def test_every_house_rule_of_a_file_is_listed_in_words(empty, file):
    import_all(empty, file)
    shown = [each.text() for each in select(empty.get("settings"), "#house-rules b")]
    assert len(shown) >= len(empty.game.campaign.house_rules.in_force.keys() & SETTINGS) > 0
    assert [each for each in shown if re.search("None|True|False|=|^$", each)] == []


def test_old_school_sets_how_long_a_crew_goes_without_food(old):
    assert "Days that a crew can go without food" in text(old.get("supply_rules"))
    old.submit("supply_rules", grace_days="5")
    assert old.game.ruleset.grace_days == 5


def test_a_country_promises_no_rule_that_old_school_leaves_off(client, gm):
    client.force_login(gm)
    offered = text(client.get(reverse("home")), "main")
    assert "Jungle: bad water" in offered
    assert not re.search("rain to catch|snow to melt", offered)


def test_the_warning_before_stocking_up_has_a_rider_give_way_to_the_load(client, gm):
    client.force_login(gm)
    client.post(reverse("home"), {"name": "Sands", "preset": "old-school", "country": "desert"})
    table = Table(gm, gm.campaigns.get())
    for name in ("Ana", "Bo", "Cy"):
        table.submit("add_member", name=name)
    game = table.game
    camel = game.system.catalog.conveyance_named("Camel", game.ruleset)
    SampleGM(table.campaign, gm).do(AddConveyances(camel, 1))
    foreseen = text(table.get("dashboard"), "#today")
    table.post("stock_up")
    slowing = re.search(r"Ana \(.*? movement \d+", table.outlook())[0]
    assert f"With ten days’ worth, {slowing}" in foreseen
