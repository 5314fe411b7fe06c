from urllib.parse import urlencode

import pytest

from rules.core import limits
from rules.state.climates import Region, WeatherRow
from rules.state.custom_rules import Conditions, CustomRule
from rules.state.weather import Sky, Temperature
from rules.survival.climates import climates_of
from rules.survival.seasons import season_now
from rules.survival.stock_climates import STOCK_CLIMATES
from tests.history.test_changing_dice import change_die
from tests.rules.builders import ASH
from tests.table import errors, select, text, upload, values
from tests.weather.test_plan import set_rules

PASTED = "d6 | Summer | Winter\n1-4 | Nice | Ash fall\n5-6 | Ash fall | Snow"
WINTER = {"climate": "arctic", "season": "winter"}


def submit(table, route, subject, **typed):
    """Open the dialog that is about something, type into it and send it."""
    address = f"{table.url(route)}?{urlencode(subject)}"
    return table.send(address, **values(table.client.get(address)) | typed)


def import_climate(table, **corrected):
    preview = table.post("import_climate", text=PASTED)
    return table.post("import_climate", **values(preview) | corrected)


def season(table):
    return season_now(table.party, table.game.ruleset)


def test_choosing_a_climate_has_the_plan_roll_on_it(table):
    table.submit("choose_climate", climate="arctic")
    table.submit("choose_seasons", season="winter")
    table.step("weather")
    assert table.party.today.weather.temperature is Temperature.FREEZING
    assert "Climate: Arctic" in text(table.get("weather"))
    assert "This campaign’s climate is Arctic" in text(table.seat(ASH).get("play_rules"))


def test_the_three_d20s_can_be_had_again(table):
    table.submit("choose_climate", climate="arctic")
    table.submit("choose_climate", climate="d20s:scorching")
    assert (table.game.ruleset.climate_key, table.game.ruleset.climate) == ("", "scorching")


def test_with_a_calendar_each_month_has_a_season(table):
    table.submit("name_and_date", date="3 May")
    table.submit("choose_climate", climate="tropical")
    page = table.get("weather", open="climate-tropical")
    assert text(page, "h3") == "Dry December to May Wet June to November"
    table.submit("choose_seasons", month_5="wet")
    assert (season(table), table.game.ruleset.month_seasons) == ("wet", (("May", "wet"),))


def test_a_table_saved_untouched_stays_stock(table):
    assert submit(table, "season_table", WINTER).status_code == 204
    assert table.game.ruleset.climates == ()


def test_a_stock_table_is_edited_and_reset(table):
    new = {"name_7": " Aurora ", "weight_7": "2", "sky_7": "fog", "tags_7": "Eerie"}
    submit(table, "season_table", WINTER, name_1="", weight_2="0", **new)
    rows = climates_of(table.game.ruleset)["arctic"].seasons[3].rows
    assert [row.name for row in rows] == ["Ice fog", "Steady snow", "Blizzard", "Aurora"]
    assert rows[-1] == WeatherRow("Aurora", 2, Sky.FOG, tags=("eerie",))
    assert "10–11 Aurora eerie" in text(table.get("weather", open="climate-arctic"))
    table.post("reset_climate", climate="arctic")
    assert climates_of(table.game.ruleset) == STOCK_CLIMATES


def test_more_rows_keeps_what_was_typed_and_saves_nothing(table):
    longer = values(submit(table, "season_table", WINTER, more="", name_8="Hail", weight_8="x"))
    assert (longer["name_8"], longer["weight_8"], longer["name_11"]) == (["Hail"], ["x"], [""])
    assert table.game.ruleset.climates == ()


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"name_6": "BLIZZARD"}, "name_6"),
        ({"weight_1": "-1"}, "weight_1"),
        ({"name": "Summer"}, "name"),
        ({f"name_{n}": "" for n in range(1, 6)}, "name_1"),
    ],
)
def test_a_faulty_table_is_refused_at_its_field(table, typed, field):
    assert list(errors(submit(table, "season_table", WINTER, **typed))) == [field]


@pytest.mark.parametrize("date", ["", "3 January"])
def test_a_renamed_season_is_still_the_season(table, date):
    table.submit("name_and_date", date=date)
    set_rules(table, climate_key="arctic", season="winter")
    submit(table, "season_table", WINTER, name="The Dark")
    assert season(table) == "the dark"


@pytest.mark.parametrize(
    ("climate", "regions", "named"),
    [
        ("arctic", (), ("the dark", "spring")),
        ("temperate", (Region("own_9", "The Ice", "arctic"),), ("winter", "the dark", "spring")),
        ("temperate", (), ("winter", "spring")),
    ],
)
def test_a_rule_holds_when_it_did_before_a_season_was_renamed(table, climate, regions, named):
    rule = CustomRule(9, "Wolves", only_if=Conditions(seasons=("winter", "spring")))
    set_rules(table, climate_key=climate, regions=regions, custom_rules=(rule,))
    submit(table, "season_table", WINTER, name="The Dark")
    assert table.game.ruleset.custom_rules[0].only_if.seasons == named


def test_seasons_are_added_and_deleted_but_for_the_last(table):
    submit(table, "season_table", {"climate": "tropical"}, name="Ash", name_1="Cinders")
    for name in ("wet", "dry", "ash"):
        table.post("delete_season", climate="tropical", season=name)
    assert "at least one season" in table.notices()
    assert [each.name for each in table.game.ruleset.climates[0].seasons] == ["ash"]


def test_an_own_climate_is_added_renamed_and_deleted_with_nothing_left_dangling(table):
    table.submit("add_climate", name="Steppe", like="desert")
    (own,) = table.game.ruleset.climates
    assert own.seasons == STOCK_CLIMATES["desert"].seasons
    assert "name" in errors(submit(table, "rename_climate", {"climate": own.key}, name="arctic"))
    table.submit("choose_climate", climate=own.key)
    table.submit("region", name="The Veldt", climate=own.key)
    table.post("delete_climate", climate=own.key)
    ruleset = table.game.ruleset
    assert (ruleset.climates, ruleset.climate_key, ruleset.regions[0].climate) == (
        (),
        "temperate",
        "",
    )
    table.get("season_table", climate=own.key)
    assert "That climate has been deleted." in table.notices()


def test_there_is_a_limit_to_climates(table):
    own = (STOCK_CLIMATES["tropical"].but(key=f"c{n}") for n in range(limits.CLIMATES - 5))
    set_rules(table, climates=tuple(own))
    assert "at most 20 climates" in text(table.submit("add_climate", name="More", like="desert"))


def test_an_import_is_corrected_in_its_preview(table):
    import_climate(table, name="Cinders", sky_2="sandstorm", tags_2="choking", season_1="Wet")
    ruleset = table.game.ruleset
    wet, winter = climates_of(ruleset)[ruleset.climate_key].seasons
    ash = WeatherRow("Ash fall", 2, Sky.SANDSTORM, tags=("choking",))
    assert (wet.name, wet.rows) == ("wet", (WeatherRow("Nice", 4), ash))
    assert winter.rows[0] == ash.but(weight=4)


def test_a_preview_saves_nothing_and_warns_of_what_it_would_replace(table):
    preview = table.post("import_climate", file=upload(PASTED, "arctic.md"))
    assert "It replaces the tables of Arctic." in text(preview)
    assert table.game.ruleset.climates == ()
    table.post("import_climate", **values(preview))
    assert [each.key for each in table.game.ruleset.climates] == ["arctic"]


def test_a_gms_text_stays_text(table):
    name = "<b id=x>{{ 7|add:7 }}"
    preview = table.post("import_climate", text=f"d2,Summer,Winter\n1-2,{name},Snow")
    table.post("import_climate", **values(preview) | {"name": name})
    key = table.game.ruleset.climate_key
    edit = table.get("season_table", climate=key, season="summer")
    for page in (preview, edit, table.get("weather", open=f"climate-{key}"), table.step()):
        assert name in text(page)
        assert not select(page, "#x")


def test_a_tables_die_can_be_changed_and_undone(table):
    import_climate(table)
    table.step()
    for face, name in ((1, "Nice"), (6, "Ash fall")):
        change_die(table, "weather", face=face)
        assert table.party.today.yesterdays_weather == name
    table.undo()
    assert table.party.today.yesterdays_weather == ""
