"""A table with no map, boats, caves or players is not shown theirs, and can still get to them."""

import pytest

from campaign.campaigns.actions.sample_barrow import start_barrow
from tests.expeditions.playing import start
from tests.posts.copying import Dialog
from tests.table import Table, select, text, values

FOLDED_RULES = [
    "With boats, mounts or vehicles",
    "On a map",
    "At a site, in turns",
    "In a cave’s tight passages",
]


def plain_table(gm, preset="expedition"):
    table = start(gm, "The Long Road", preset=preset)
    table.import_party("Ash\nBryn\nCora\nDov")
    table.post("stock_up")
    return table


@pytest.fixture
def plain(gm):
    return plain_table(gm)


def texts(page, selector):
    return [each.text().strip() for each in select(page, selector)]


def in_view(page):
    """The names of a dialog's fields that are in no fold."""
    return values(page).keys() - values(page, "details").keys()


def test_the_curtain_and_the_warning_about_links_come_with_the_first_link(plain):
    def shown():
        curtains = [bool(select(plain.get(e), "#curtain")) for e in ("dashboard", "players")]
        return [*curtains, "listens only" in text(plain.get("players"))]

    assert shown() == [False] * 3
    plain.seat()
    assert shown() == [True] * 3


def test_a_drawn_curtain_can_be_lifted_with_no_players_left(plain):
    plain.post("curtain", drawn="true")
    assert text(plain.get("dashboard"), "#curtain") == "Lift the curtain"


@pytest.mark.parametrize("audience", ["a link", "a post"])
def test_an_encounter_speaks_of_players_only_if_any_follow(plain, audience):
    plain.step(encounters="suppressed")
    plain.step(encounters="forced")
    page = plain.get("dashboard")
    assert "Players" not in text(page, "#encounter")
    assert texts(page, "details #show-encounter") == ["Show the players"]
    if audience == "a link":
        plain.seat()
    else:
        Dialog(plain, "post_days", 1).copy()
    page = plain.get("dashboard")
    assert "Players see nothing of this" in text(page, "#encounter")
    assert select(page, "#show-encounter")
    assert not select(page, "details #show-encounter")


def test_the_key_has_a_tab_once_there_is_a_map_and_can_start_one(plain):
    page = plain.get("map")
    assert texts(page, ".tabs a") == ["Map", "Encounters", "Caves", "Forecast"]
    assert select(page, "#import-key")[0].attributes["hx-get"] == plain.url("import_key")
    assert texts(plain.get("key"), ".tabs [aria-current]") == ["Key"]
    plain.submit("grid")
    assert "Key" in texts(plain.get("caves"), ".tabs a")


@pytest.mark.parametrize("preset", ["expedition", "old-school"])
def test_rules_that_are_not_in_use_are_folded(gm, preset):
    table = plain_table(gm, preset)
    page = table.get("reference")
    assert texts(page, ".unused > summary") == FOLDED_RULES
    assert texts(page, ".unused h2") == ["The map", "Turns", "Caving"]
    assert {"The map", "Turns", "Caving"}.isdisjoint(texts(page, ".reference nav a"))


def test_each_part_of_the_rules_unfolds_with_its_first_use(plain):
    def folded():
        return texts(plain.get("reference"), ".unused > summary")

    plain.submit("catalog", 0, item="Canoe")
    assert folded() == FOLDED_RULES[1:]
    plain.submit("grid")
    assert folded() == FOLDED_RULES[2:]
    plain.submit("cave", 0, name="The Pit")
    assert folded() == FOLDED_RULES[3:]
    plain.submit("add_passage", plain.game.caves[0].number)
    assert folded() == []


def test_players_rules_tell_of_a_cave_only_once_they_are_in_it(gm):
    table = Table(gm, start_barrow(gm))
    player = table.seat()
    assert texts(player.get("play_rules"), ".unused h2") == ["Turns", "Caving"]
    table.post("enter_site", table.game.caves[0].number)
    assert texts(player.get("play_rules"), ".unused h2") == []


def test_the_settings_for_searching_a_hex_are_folded_with_no_map(plain):
    assert "search_hours" in values(plain.get("foraging_rules"), "details")
    plain.submit("grid")
    assert "search_hours" in in_view(plain.get("foraging_rules"))


@pytest.mark.parametrize(
    ("item", "shown"),
    [
        ("Rations", {"food", "keeps", "private"}),
        ("Waterskin", {"capacity", "water", "private"}),
        ("Chain mail", {"armor", "noisy"}),
        ("Bedroll", set()),
    ],
)
def test_gear_shows_the_fields_of_what_it_does_and_folds_the_rest(plain, item, shown):
    plain.submit("catalog", 0, item=item)
    page = plain.get("edit_gear", next(e.number for e in plain.party.gear if e.name == item))

    def names(within):
        fields = select(page, f"{within} :is(input:not([type=hidden]), select)")
        return {each.attributes["name"] for each in fields}

    assert names("form") - names("details") == {"name", "weight", "price", "usual"} | shown
    assert names("form") >= {"food", "water", "seats", "armor", "use", "hands", "tags", "private"}
