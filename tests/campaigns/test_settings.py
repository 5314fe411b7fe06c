from urllib.parse import parse_qsl

import pytest
from django.urls import reverse

from campaign.campaigns.forms.house_rules import TOPICS
from campaign.campaigns.forms.overview import topics
from rules.core.units import MILE
from rules.custom.starting import with_starting_rules
from rules.state.character import Trait
from rules.state.choices import Pace
from rules.state.presets import PRESETS, SETTINGS
from rules.state.ruleset import Preset
from rules.systems.games import foreign_settings
from tests.factories import CampaignFactory
from tests.rules.builders import ASH, BRYN
from tests.table import Table, errors, select, text, values

# The fields that the Settings page of 1.0.0 sent, with one box ticked.
WHOLE_FORM = dict(
    parse_qsl(
        "name=Thorns&date=&climate=temperate&months=&slow_feet_a_day=18&slow_feet_an_hour=2"
        "&normal_feet_a_day=24&normal_feet_an_hour=3&fast_feet_a_day=30&fast_feet_an_hour=4"
        "&river_feet_an_hour=6&march_after_hours=8&march_base_dc=10&pace_effects=expedition"
        "&lost_die=6&forage_hours=4&forage_die=6&encounter_chance=5&encounter_miles=6"
        "&thirst=expedition&hunger=expedition&thirst_dc=15&grace_days=3&exhaustion=expedition"
        "&recovery=expedition&cave_save_dc=12&cave_dexterity_cap=&tracks_supplies=on",
        keep_blank_values=True,
    )
)


def change(table, route, *numbers, **typed):
    """As a browser sends a dialog: the fields that were changed, and their names."""
    sent = {name: value for name, value in typed.items() if value}
    return table.post(route, *numbers, changed=" ".join(typed), **sent)


def save(table, **typed):
    for route, form in TOPICS.items():
        if own := {name: typed[name] for name in typed.keys() & form.base_fields}:
            assert change(table, route, **own).status_code == 204


@pytest.mark.parametrize("edition", Preset)
def test_a_new_campaign_starts_from_the_preset_chosen(client, gm, edition):
    client.force_login(gm)
    assert f"{edition.label}: " in text(client.get(reverse("home")))
    client.post(reverse("home"), {"name": "Thorns", "preset": edition})
    assert gm.campaigns.get().ruleset == with_starting_rules(PRESETS[edition])


@pytest.mark.parametrize("edition", Preset)
def test_every_setting_is_in_one_dialog_and_saving_them_untouched_changes_none(gm, edition):
    table = Table(gm, CampaignFactory(gm=gm, members=(), stocked=False, preset=edition))
    before = table.game.campaign.house_rules
    routes = [each.route for each in topics(table.game)]
    dialogs = ({e.attributes["name"] for e in select(table.get(r), "[name]")} for r in routes)
    drawn = [name for names in dialogs for name in names]
    assert sorted(name for name in drawn if name not in ("token", "in_proportion")) == sorted(
        [*(e for e in SETTINGS if e not in foreign_settings(edition)), "animals_need_feed"]
    )
    assert {table.submit(route).status_code for route in routes} == {204}
    assert table.game.campaign.house_rules == before


@pytest.mark.parametrize("page", ["settings", "reference"])
def test_each_topic_and_the_terrains_can_be_changed_from_either_page(table, page):
    offered = {each.attributes["hx-get"] for each in select(table.get(page), "main [hx-get]")}
    routes = TOPICS.keys() - {"healing_rules"}
    assert offered >= {*map(table.url, routes), table.url("terrain", 0), table.url("terrain", 2)}


def test_players_rules_offer_no_settings(table):
    page = table.seat(ASH).get("play_rules")
    assert "Forced march" in text(page)
    assert select(page, "main button, main form, [href*=settings]") == []


def test_a_topic_says_its_figures_and_counts_its_house_rules(table):
    save(table, normal_feet_a_day="20", march_after_hours="1", tracks_supplies="")
    glance = text(table.get("settings"), "#settings")
    assert "Travel 2 house rules 20 miles a day, and a forced march after 1 hour." in glance
    assert "1 house rule Food and water are not tracked." in glance


def test_a_dialog_left_open_for_days_leaves_the_calendar_alone(table):
    change(table, "name_and_date", date="3 March 1492")
    drawn = values(table.get("name_and_date"))
    table.submit("skip_days", days="3")
    table.post("name_and_date", **drawn | {"name": "Briars", "changed": "name"})
    assert (table.game.campaign.name, table.game.whereabouts[1]) == ("Briars", "6 March 1492")


def test_new_months_keep_todays_date_and_no_date_ends_the_calendar(table):
    change(table, "name_and_date", date="3 Thaw", months="Thaw 30, Frost 30")
    change(table, "name_and_date", months="Frost 20, Thaw 3")
    assert table.game.campaign.calendar.date(2) == "1 Frost"
    change(table, "name_and_date", date="", months="")
    assert table.game.campaign.calendar is None


def test_dialogs_left_open_across_a_new_preset_change_only_what_was_typed(table):
    number = [each.key for each in table.game.ruleset.terrains].index("mountains") + 1
    supplies, terrain = values(table.get("supply_rules")), values(table.get("terrain", number))
    table.submit("preset", preset="2024")
    table.post("supply_rules", **supplies | {"thirst_dc": "12", "changed": "thirst_dc"})
    table.post("terrain", number, **terrain | {"name": "Peaks", "changed": "name"})
    stored = table.game.campaign.house_rules
    assert (stored.preset, stored.overrides) == ("2024", {"encounter_chance": 0, "thirst_dc": 12})
    assert stored.terrains[number - 1] == {"key": "mountains", "name": "Peaks"}


def test_the_whole_form_is_still_taken_at_its_old_address(table):
    del table.client.defaults["HTTP_HX_REQUEST"]
    reply = table.client.post(table.url("settings"), WHOLE_FORM | {"date": "3 March 1492"})
    ruleset = table.game.ruleset
    assert (reply["Location"], table.game.whereabouts[1]) == (table.url("settings"), "3 March 1492")
    assert (ruleset.encounter_chance, ruleset.cartographer_helps) == (5, False)
    table.client.post(table.url("settings"), WHOLE_FORM | {"thirst_dc": "0", "lost_die": "4"})
    assert "Nothing is saved. Thirst DC: Enter 1 to 40." in table.notices()
    assert table.game.ruleset == ruleset
    reply = table.client.post(table.url("preset"), {"preset": "2014"})
    assert (reply.status_code, table.game.ruleset.preset) == (302, "2014")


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
    assert table.game.ruleset == PRESETS[Preset.EXPEDITION]


def test_a_terrain_saved_untouched_is_no_house_rule(table):
    table.submit("terrain", 2)
    assert "is edited" not in text(table.get("settings"), "#house-rules")


def test_a_bad_figure_is_explained_and_nothing_is_saved(table):
    before = table.game.ruleset
    reply = change(table, "travel_rules", normal_feet_a_day="0", march_base_dc="12")
    assert errors(reply) == {"normal_feet_a_day": "Enter 1 to 200."}
    assert table.game.ruleset == before


def test_a_new_preset_reaches_the_plan_the_player_and_the_reference_but_not_the_past(table):
    table.step("day", terrain="swamp", known_way="on")
    yesterday, player = table.story(1), table.seat(BRYN)
    table.submit("exhaustion", BRYN, amount="2")
    assert "speed halved" in player.sees()
    table.post("preset", preset="2024")
    assert "−4 on d20s and −10 ft of speed" in player.sees()
    assert "The pace is held to slow: the ground allows no more." in text(table.get("dashboard"))
    assert "Each level of exhaustion is −2 on d20s" in text(table.get("reference"))
    assert "travels 12 miles" in yesterday
    assert table.story(1) == yesterday


def test_traits_are_ticked_on_the_sheet(table):
    table.submit("edit_member", ASH, traits=["trance", "lucky"], favored=["swamp"])
    assert table.party.character(ASH).traits == (Trait.LUCKY, Trait.TRANCE)
    assert "Lucky. Trance. Natural Explorer (swamp)." in text(table.get("party"))


def test_a_spell_is_one_tick_on_the_meal_and_stays_ticked(table):
    table.step("day", "night", goodberry="on")
    assert "Goodberry feeds 3." in table.story(1)
    assert "The party casts goodberry." in text(table.get("dashboard"), "#night")


def test_a_haven_is_offered_only_where_rests_need_one(table):
    def offered():
        return "safe haven" in text(table.get("dashboard", open="night"))

    assert not offered()
    save(table, rests_need_a_haven="on")
    assert offered()
    table.step("day", "night", haven="on")
    assert "No long rest" not in table.story(1)


def test_house_rules_outlast_a_preset_that_agrees_with_them(table):
    save(table, fast_foraging="on", map_is_a_bonus="on")
    ours = table.game.ruleset
    table.post("preset", preset="2024")
    assert "fast pace: yes (as the preset has" in text(table.get("settings"), "#house-rules")
    table.submit("foraging_rules")
    table.post("preset", preset="expedition")
    assert table.game.ruleset == ours


def test_only_what_the_gm_changed_is_stored(table):
    table.post("preset", preset="2024")
    table.submit("terrain", 2, navigation_dc="20")
    stored = table.game.campaign.stored_ruleset
    assert (stored["preset"], stored["overrides"]) == ("2024", {"encounter_chance": 0})
    assert stored["terrains"][:2] == [{"key": "road"}, {"key": "grassland", "navigation_dc": 20}]


def test_the_other_paces_can_be_scaled_to_normal_but_for_those_typed(table):
    change(table, "travel_rules", normal_feet_a_day="10", fast_feet_a_day="15", in_proportion="on")
    rules = table.game.ruleset
    assert [rules.feet_a_day(pace) / MILE for pace in Pace] == [7.5, 10, 15]
    assert [rules.feet_an_hour(pace) / MILE for pace in Pace] == [0.75, 1.25, 1.75]
    change(table, "travel_rules", normal_feet_a_day="12")
    assert table.game.ruleset == rules.but(normal_feet_a_day=12 * MILE)


def test_the_other_paces_can_be_scaled_after_normal_was_saved_and_back_again(table):
    before = table.game.ruleset
    change(table, "travel_rules", normal_feet_a_day="10")
    change(table, "travel_rules", in_proportion="on")
    assert [table.game.ruleset.feet_a_day(pace) / MILE for pace in Pace] == [7.5, 10, 12.5]
    change(table, "travel_rules", normal_feet_a_day="24", in_proportion="on")
    assert table.game.ruleset == before


def test_a_speed_can_be_typed_as_miles_a_day(table):
    change(table, "travel_rules", river_feet_an_hour="20 miles a day")
    assert table.game.ruleset.river_feet_an_hour == 2.5 * MILE
    for typed in ("a day", "1 a day", "900/day"):
        refused = change(table, "travel_rules", river_feet_an_hour=typed)
        assert errors(refused).keys() == {"river_feet_an_hour"}
