import pytest
from django.urls import reverse

from rules.core.units import MILE
from rules.state.character import Trait
from rules.state.presets import PRESETS, SETTINGS
from rules.state.ruleset import Edition
from tests.rules.builders import ASH, BRYN
from tests.table import errors, text, values


def save(table, **typed):
    drawn = values(table.get("settings"), "#settings") | typed
    return table.post("settings", **{name: value for name, value in drawn.items() if value})


@pytest.mark.parametrize("edition", Edition)
def test_a_new_campaign_starts_from_the_preset_chosen(client, gm, edition):
    client.force_login(gm)
    assert f"{edition.label}: " in text(client.get(reverse("home")))
    client.post(reverse("home"), {"name": "Thorns", "preset": edition})
    assert gm.campaigns.get().ruleset == PRESETS[edition]


@pytest.mark.parametrize("edition", Edition)
def test_the_page_draws_every_setting_and_saving_it_untouched_changes_none(table, edition):
    table.post("preset", preset=edition)
    before = table.game.ruleset
    page = table.get("settings").content.decode()
    assert [name for name in SETTINGS if f'name="{name}"' not in page] == []
    assert save(table).status_code == 302
    assert table.game.ruleset == before


def test_house_rules_are_listed_beside_the_presets_and_reset_singly_or_together(table):
    save(table, river_feet_an_hour="4,5 mph", cartographer_helps="", lost_die="4")
    table.submit("terrain", 2, navigation_dc="20")
    listed = text(table.get("settings"), "#house-rules")
    assert "Miles an hour by river: 4½ (the preset has 6)" in listed
    assert "gives the navigator advantage: no (the preset has yes)" in listed
    assert "The terrain Grassland is edited" in listed
    table.post("reset_rules", reset="lost_die")
    assert (table.game.ruleset.lost_die, table.game.ruleset.river_feet_an_hour) == (6, 4.5 * MILE)
    table.post("reset_rules", everything="yes")
    assert table.game.ruleset == PRESETS[Edition.EXPEDITION]


def test_a_terrain_saved_untouched_is_no_house_rule(table):
    table.submit("terrain", 2)
    assert "is edited" not in text(table.get("settings"), "#house-rules")


def test_a_bad_figure_is_explained_and_nothing_is_saved(table):
    before = table.game.ruleset
    reply = save(table, normal_feet_a_day="0", thirst_dc="12")
    assert errors(reply) == {"normal_feet_a_day": "Enter 1 to 200."}
    assert table.game.ruleset == before


def test_a_new_preset_reaches_the_plan_the_player_and_the_reference_but_not_the_past(table):
    table.step("day", "travel", terrain="swamp", known_way="on")
    yesterday, player = table.story(1), table.seat(BRYN)
    table.submit("exhaustion", BRYN, amount="2")
    assert "speed halved" in player.sees()
    table.post("preset", preset="2024")
    assert "−4 on d20s and −10 ft of speed" in player.sees()
    assert "The pace is held to slow: the ground allows no more." in text(table.get("dashboard"))
    assert "Each level of exhaustion is −2 on d20s" in text(table.get("reference"))
    assert "makes 12 miles" in yesterday
    assert table.story(1) == yesterday


def test_traits_are_ticked_on_the_sheet(table):
    table.submit("edit_member", ASH, traits=["trance", "lucky"], favored=["swamp"])
    assert table.party.character(ASH).traits == (Trait.LUCKY, Trait.TRANCE)
    assert "Lucky. Trance. Natural Explorer (swamp)." in text(table.get("party"))


def test_a_spell_is_one_tick_on_the_meal_and_stays_ticked(table):
    table.step("day", "evening", goodberry="on")
    assert "Goodberry feeds 3." in table.story(1)
    assert "Tonight the party has goodberry." in text(table.get("dashboard"), "#outlook")


def test_a_haven_is_offered_only_where_rests_need_one(table):
    def offered():
        return "safe haven" in text(table.post("redraw_plan", show="evening", **table.plan()))

    assert not offered()
    save(table, rests_need_a_haven="on")
    assert offered()
    table.step("day", "evening", haven="on")
    assert "No long rest" not in table.story(1)


def test_house_rules_outlast_a_preset_that_agrees_with_them(table):
    save(table, fast_foraging="on", map_is_a_bonus="on")
    ours = table.game.ruleset
    table.post("preset", preset="2024")
    assert "fast pace: yes (as the preset has" in text(table.get("settings"), "#house-rules")
    save(table)
    table.post("preset", preset="expedition")
    assert table.game.ruleset == ours


def test_only_what_the_gm_changed_is_stored(table):
    table.post("preset", preset="2024")
    table.submit("terrain", 2, navigation_dc="20")
    stored = table.game.campaign.stored_ruleset
    assert (stored["preset"], stored["overrides"]) == ("2024", {"encounter_chance": 0})
    assert stored["terrains"][:2] == [{"key": "road"}, {"key": "grassland", "navigation_dc": 20}]
