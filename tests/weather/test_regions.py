import json

import pytest
from django.urls import reverse

from campaign.journal.executor import perform
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Click
from campaign.world.actions.maps import import_map, lay_grid
from campaign.world.drawing.looks import REGION
from rules.state.custom_rules import Conditions, CustomRule
from rules.state.hexes import Hex
from rules.world.atlas import Atlas
from rules.world.regions import hexes_by_region
from tests.rules.builders import ASH
from tests.table import Table, errors, select, text, upload
from tests.weather.test_page import import_climate, submit
from tests.weather.test_plan import journey_of, set_rules

ICE = "The Hidden Ice"


@pytest.fixture
def mapped(table):
    table.submit("grid")
    table.post("place_party", hex="0505")
    return table


def add_region(table, name=ICE, hexes="", **typed):
    table.submit("region", name=name, **typed)
    key = table.game.ruleset.regions[-1].key
    if hexes:
        table.post("stroke", tool=f"region:{key}", hexes=hexes)
    return key


def painted(table):
    return {key: list(map(str, e)) for key, e in hexes_by_region(table.game.atlas).items()}


def answer(table, label):
    buttons = select(table.get("dashboard"), "#mismatch button")
    (button,) = (each.attributes for each in buttons if each.text().startswith(label))
    return table.send(button["hx-post"], **json.loads(button["hx-vals"]))


def remark(table):
    return text(table.get("dashboard"), "#mismatch p")


def test_a_region_is_edited_and_keeps_a_name_of_its_own(table):
    key, _ = add_region(table), add_region(table, "The Vale")
    assert "name" in errors(submit(table, "region", {"region": key}, name="the vale"))
    submit(table, "region", {"region": key}, tags="Cursed", thin_air="on", climate="arctic")
    region = table.game.ruleset.region(key)
    assert (region.tags, region.thin_air, region.climate) == (("cursed",), True, "arctic")


def test_the_painted_region_gives_the_weather(mapped):
    set_rules(mapped, season="winter")
    add_region(mapped, hexes="0505", climate="arctic")
    mapped.step("weather", sky="rolled")
    assert mapped.party.today.weather.temperature == "freezing"
    assert not select(mapped.get("dashboard"), "[name=region]")


def test_painting_is_taken_back_like_any_stroke(mapped):
    key = add_region(mapped, hexes="0505 0506")
    mapped.post("stroke", tool="region:", hexes="0505")
    assert painted(mapped) == {key: ["0506"]}
    mapped.post("take_back_map")
    assert painted(mapped) == {key: ["0505", "0506"]}


def test_paint_outlasts_a_smaller_grid(mapped):
    key = add_region(mapped, hexes="1010")
    grid = mapped.game.atlas.grid
    for last, hexes in ((Hex(8, 8), {}), (grid.last, {key: ["1010"]})):
        perform(mapped.campaign.pk, Click(""), UnjournaledChange.of(lay_grid, grid.but(last=last)))
        assert painted(mapped) == hexes


@pytest.mark.parametrize(("is_same_land", "regions_painted"), [(True, 1), (False, 0)])
def test_an_imported_map_keeps_the_paint_only_of_the_same_land(
    mapped, is_same_land, regions_painted
):
    add_region(mapped, hexes="1010")
    change = UnjournaledChange.of(import_map, Atlas(), keeping_party=is_same_land)
    perform(mapped.campaign.pk, Click(""), change)
    assert len(painted(mapped)) == regions_painted


def test_the_campaign_file_has_climates_regions_and_lingering_weather(mapped, gm):
    import_climate(mapped)
    key = add_region(mapped, hexes="0505", climate="arctic")
    mapped.step()
    mapped.client.post(reverse("load"), {"file": upload(mapped.get("campaign_file").getvalue())})
    loaded = Table(gm, gm.campaigns.exclude(pk=mapped.campaign.pk).get())
    assert (loaded.game.ruleset, painted(loaded)) == (mapped.game.ruleset, {key: ["0505"]})
    assert loaded.party.today.yesterdays_weather == mapped.party.today.yesterdays_weather != ""


def test_only_gms_see_a_region(mapped):
    add_region(mapped, hexes="0505 0506 1010", climate="arctic", tags="dragon")
    mapped.step("weather", sky="rolled")
    assert ICE in text(mapped.get("map"), "#map")
    assert ICE in text(mapped.get("map"), "#hex")
    player = mapped.seat(ASH)
    for route in ("play", "play_map", "play_hex", "play_rules", "play_journal", "play_forecast"):
        sent = player.get(route).content.decode()
        assert not any(secret in sent for secret in (ICE, "dragon", REGION)), route


def test_a_players_forecast_takes_the_partys_region_to_go_on(mapped):
    ice = add_region(mapped, hexes="0505", climate="arctic")
    add_region(mapped, "The Erg", "0506", climate="desert")
    mapped.step("weather", sky="rolled")
    atlas = journey_of(mapped, mapped.seat(ASH), hex="0506").atlas
    assert [atlas.region_at(Hex(5, row)) for row in (5, 6)] == [ice, ice]


def test_deleting_a_region_leaves_nothing_dangling(mapped):
    ice, vale = add_region(mapped, hexes="0101"), add_region(mapped, "The Vale", "0202")
    set_rules(
        mapped, custom_rules=(CustomRule(9, "Dread", only_if=Conditions(regions=(ice, vale))),)
    )
    mapped.post("delete_region", region=ice)
    assert (painted(mapped), mapped.game.atlas.region_legend) == ({vale: ["0202"]}, (vale,))
    assert mapped.game.ruleset.custom_rules[0].only_if.regions == (vale,)
    mapped.post("take_back_map")
    assert ICE not in text(mapped.get("map", hex="0101"), "main")
    mapped.post("delete_region", region=vale)
    assert "The rule Dread holds only in The Vale." in mapped.notices()


def test_the_plan_loses_a_deleted_region(table):
    table.revise(region=add_region(table))
    table.post("delete_region", region=table.game.plan.leg.region)
    assert table.game.plan.leg.region == ""


@pytest.mark.parametrize(
    ("climate", "terrain", "sky"),
    [
        ("", "jungle", "rolled"),
        ("temperate", "forest", "rolled"),
        ("arctic", "mountains", "rolled"),
        ("temperate", "arctic", "snow"),
    ],
)
def test_ordinary_ground_and_chosen_weather_get_no_remark(table, climate, terrain, sky):
    set_rules(table, climate_key=climate)
    table.revise(terrain=terrain, sky=sky)
    assert remark(table) == ""


@pytest.mark.parametrize("climate", ["", "temperate"])
def test_arctic_ground_offers_the_arctic_climate(table, climate):
    set_rules(table, climate_key=climate)
    table.revise(terrain="arctic", sky="rolled")
    answer(table, "Use the Arctic climate")
    assert (table.game.ruleset.climate_key, remark(table)) == ("arctic", "")


@pytest.mark.parametrize(("date", "said"), [("", "It is spring until"), ("3 January", "winter")])
def test_taking_the_offer_says_which_season_it_is(table, date, said):
    table.submit("name_and_date", date=date)
    table.revise(terrain="arctic", sky="rolled")
    answer(table, "Use the Arctic climate")
    assert said in table.notices()


def test_in_a_region_the_offer_is_for_that_region(table):
    key = add_region(table)
    table.revise(terrain="desert", sky="rolled", region=key)
    answer(table, "Use the Desert climate in this region")
    assert (table.game.ruleset.climate_key, table.game.ruleset.region(key).climate) == (
        "",
        "desert",
    )


def test_on_a_map_the_ground_can_become_a_region(mapped):
    mapped.post("stroke", tool="paint:arctic", hexes="0505 0909")
    mapped.revise(sky="rolled")
    answer(mapped, "Only in such hexes")
    (region,) = mapped.game.ruleset.regions
    assert (region.climate, painted(mapped)) == ("arctic", {region.key: ["0505", "0909"]})
    assert remark(mapped) == ""


def test_a_declined_offer_is_not_made_again(table):
    table.revise(terrain="arctic", sky="rolled")
    answer(table, "Leave it")
    table.step()
    assert remark(table) == ""
    table.revise(terrain="desert")
    assert remark(table) == "The terrain is desert, but the weather is rolled on three d20s."


def test_a_stale_offer_changes_nothing(table):
    table.revise(terrain="desert", sky="rolled")
    table.post("settle_mismatch", about="arctic ground/dice", answer="fit")
    assert "has changed since then" in table.notices()
    assert table.game.ruleset.climate_key == ""


def test_a_season_that_the_climate_lacks_is_remarked_on(table):
    set_rules(table, climate_key="temperate", season="thaw")
    table.revise(sky="rolled")
    assert "has no thaw season, so its spring table" in remark(table)
