import pytest

from campaign.words.weather import weather
from rules.core.checks import Edge
from rules.state.choices import Role
from rules.state.plan import Encounters, Leg, MapQuality, Quarry, Share
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import Table, select, text


def offered(page, name):
    return [each.text() for each in select(page, f"[name={name}] option")]


def chips(page):
    return [each.attributes["value"] for each in select(page, ".chip [name=remove]")]


def test_everything_that_can_be_added_becomes_a_chip_and_can_be_removed(table):
    plain = table.game.plan
    names = [e.attributes["value"] for e in select(table.get("dashboard"), "[name=add] option")][1:]
    assert len(names) == 13
    for name in names:
        assert chips(table.revise(add=name)) == [name]
        assert table.game.plan != plain
        assert chips(table.post("save_plan", remove=name)) == []
        assert table.game.plan == plain


def test_a_chips_fields_are_saved_and_only_lasting_chips_outlast_the_day(table):
    for name in ("with a map", "a quarry to track", "a forage DC", "a bonus for the navigator"):
        table.revise(add=name)
    table.revise(chart="surveyed", quarry="Elk", quarry_bonus="+3", forage_dc=" 12 ")
    table.revise(boost_navigator="disadvantage", because_navigator="a false trail")
    leg = table.game.plan.leg
    assert (leg.chart, leg.quarry, leg.forage_dc) == (MapQuality.SURVEYED, Quarry("Elk", 3), 12)
    boost = leg.boosts[Role.NAVIGATOR]
    assert (boost.edge, boost.name) == (Edge.DISADVANTAGE, "a false trail")
    assert chips(table.step()) == ["with a map", "a quarry to track"]


def test_a_chip_with_a_fault_in_it_can_still_be_removed(table):
    table.revise(add="a navigation DC")
    assert table.revise(navigation_dc="hard").status_code == 422
    table.post("save_plan", remove="a navigation DC", **table.plan(navigation_dc="hard"))
    assert table.game.plan.leg.navigation_dc is None


def test_forcing_an_encounter_takes_the_place_of_having_none(table):
    table.revise(add="no encounters")
    assert chips(table.revise(add="a forced encounter")) == ["a forced encounter"]
    assert table.game.plan.leg.encounters is Encounters.FORCED


def test_two_tabs_each_change_only_their_own_field(table):
    first, second = (
        table.plan(pace="slow", role_1="tracker"),
        table.plan(hours="5", role_3="carried"),
    )
    table.post("save_plan", **first)
    table.post("save_plan", **second)
    leg = table.game.plan.leg
    assert (leg.pace, leg.hours, leg.roles[ASH], leg.carried) == ("slow", 5, "tracker", (CORA,))


def test_everyones_shares_are_set_at_once_and_read_as_a_line(table):
    assert "Half food for all." in text(table.revise(all_food="half"), "#night")
    table.revise(food_2="full", water_3="none", watch_1="0")
    assert table.game.plan.evening.food == {ASH: Share.HALF, BRYN: Share.FULL, CORA: Share.HALF}
    page = table.get("dashboard", open="night")
    line = "Half food for Ash and Cora. No water for Cora. Ash sleeps through."
    assert text(page, "#night > summary") == f"Night {line}"
    assert text(page, "[name=all_food] [selected]") == "Not all alike"


def test_the_river_is_offered_only_to_a_party_with_boats(table):
    assert offered(table.get("dashboard"), "way") == ["on foot", "by road"]
    table.submit("catalog", 0, item="Canoe", holder=-1)
    table.revise(way="by river")
    assert table.game.plan.leg.but(roles={}) == Leg(river=True)


def test_a_role_is_offered_with_the_figure_that_matters_for_it(table):
    roles = offered(table.get("dashboard"), f"role_{ASH}")
    assert roles[:3] == ["Sentry 13", "Navigator +5", "Cartographer"]


@pytest.fixture
def survey(gm, sample):
    return Table(gm, sample)


def test_a_named_place_is_chosen_in_the_sentence_and_undone_like_any_route(survey):
    page, stops = survey.get("dashboard"), survey.party.position.stops
    stair = next(e for e in select(page, "[name=direction] option") if "Green Stair" in e.text())
    page = survey.revise(direction=stair.attributes["value"])
    assert text(page, "[name=direction] [selected]") == "to The Green Stair"
    assert list(map(str, survey.party.position.stops)) == [stair.attributes["value"]]
    survey.undo()
    assert survey.party.position.stops == stops


def test_the_terrain_is_asked_only_where_the_map_does_not_say(survey, table):
    assert select(table.get("dashboard"), "#sentence [name=terrain]")
    assert not select(survey.get("dashboard"), "#sentence [name=terrain]")


def test_after_a_leg_the_odds_are_of_another_only_while_it_is_being_planned(table):
    page = table.step("travel", hours="3")
    assert (text(page, "#main-steps"), "miles" in text(page, "#outlook")) == (
        "Finish the day",
        False,
    )
    page = table.get("dashboard", open="another-leg")
    assert "Travel this leg" in text(page, "#main-steps")
    assert "15 miles" in text(page, "#outlook")


def test_the_card_keeps_the_last_result_until_the_next_step(table):
    def card():
        return select(table.get("dashboard"), "#result .day")[0].id

    table.step()
    table.submit("hit_points", ASH, amount="-1")
    assert card() == "day-1"
    table.step("travel")
    assert card() == "day-2"


def drawn_folds(page):
    return [each.id for each in select(page, ".part") if each.css_first("select")]


def test_the_main_button_does_what_the_odds_are_of(table):
    table.step("travel", hours="3")
    page = table.get("dashboard", open="another-leg")
    assert [each.attributes["value"] for each in select(page, "#step .btn")] == ["travel", "day"]
    assert text(page, "#step .btn-accent") == "Travel this leg"
    assert text(page, "#another-leg > summary") == "Travel Another leg:"


def test_camp_only_never_takes_the_place_of_travel_only(table):
    page = table.get("dashboard", open="camp")
    assert text(page, "#main-steps") == "Resolve whole day Travel only"
    assert text(page, "#camp [name=step]") == "Camp only"
    table.step(encounters="forced")
    assert not select(table.get("dashboard", open="camp"), "#camp [name=step]")


def test_a_step_folds_the_plan_up_unless_it_is_at_fault(table):
    def step(**typed):
        return table.post("take_step", step="day", open="camp", **table.plan("camp", **typed))

    assert drawn_folds(step(minutes_1="soon")) == ["camp"]
    assert drawn_folds(step()) == []


def test_an_encounter_at_night_asks_for_the_strain_and_not_about_the_day(table):
    page = table.step("day", "night", encounters="forced")
    assert [each.id for each in select(page, ".part")] == drawn_folds(page) == ["night"]
    assert not select(page, "#reckonings")
    assert "breaks the rest" in text(page, "#encounter > p")


def test_no_meal_is_planned_where_supplies_are_not_tracked(table):
    table.post("stop_tracking")
    names = {
        e.attributes["name"] for e in select(table.get("dashboard", open="night"), "#night *[name]")
    }
    assert names - {"part"} == {
        *(f"watch_{number}" for number in (ASH, BRYN, CORA)),
        *("encounters", "strain_rounds", "overtime_strains"),
    }


def test_the_terrain_is_asked_at_a_site_where_it_decides_the_foraging(table):
    assert select(table.revise(kind="site"), "#sentence [name=terrain]")
    assert not select(table.revise(kind="town"), "#sentence [name=terrain]")


def test_weather_that_has_been_rolled_is_named_in_the_plan(table):
    page = table.step("weather", sky="rolled")
    assert text(page, "[name=sky] [selected]") == f"Rolled: {weather(table.party.today.weather)}"


@pytest.mark.parametrize("name", ["sky", "way", "direction", "terrain"])
def test_a_choice_of_the_sentence_cannot_be_blank(table, name):
    assert table.revise(**{name: ""}).status_code == 422
