"""Tables of regions, rivers and sites, and rows that are no creature."""

import pytest

from campaign.setting_file.files.nodes import parse
from campaign.setting_file.files.tables import Tables
from campaign.setting_file.readers import read_setting
from campaign.world.files.happenings import with_likely_happenings
from campaign.world.files.tables import read_tables
from rules.state.climates import Region
from tests.factories import CampaignFactory
from tests.table import Table, text, values
from tests.world.test_import_previews import add


@pytest.fixture
def land(table):
    campaign = table.game.campaign
    campaign.ruleset = campaign.ruleset.but(regions=(Region("own_90", "The Black Forest"),))
    campaign.save()
    table.submit("cave", 0, name="The Wind Hole")
    return table


@pytest.mark.parametrize(
    ("title", "use"),
    [
        ("Black Forest encounters", "Day and night: anywhere in The Black Forest."),
        ("Black Forest swamps by night", "Night: swamp in The Black Forest."),
        ("Wandering monsters of the Wind Hole", "Day and night: The Wind Hole."),
        ("On the river", "Day and night: river."),
        ("Open water", "Day and night: open water."),
        ("Dungeon level 1", "Day and night: any site."),
    ],
)
def test_a_tables_place_is_guessed_from_its_title(land, title, use):
    add(land, f"{title}\n1-2 Wolves")
    assert text(land.get("encounter_tables"), "article p") == use


def test_a_hunt_is_a_place_only_where_the_party_can_hunt(gm, table):
    old = Table(gm, CampaignFactory(gm=gm, old_school=True))
    for each, use in ((old, "Day and night: a hunt."), (table, "Day and night: forest.")):
        add(each, "Forest game\n1-2 Deer")
        assert text(each.get("encounter_tables"), "article p") == use
        dialog = each.get("encounter_table", each.game.tables[0].number)
        assert ("A hunt" in text(dialog)) == (each is old)


def test_a_table_is_moved_to_a_site_and_is_nowhere_once_that_is_deleted(land):
    add(land, "Forest\n1-2 Wolves")
    number, site = land.game.tables[0].number, land.game.caves[0].number
    land.submit("encounter_table", number, terrains=[], sites=[site])
    assert land.game.tables[0].sites == (site,)
    land.post("delete_cave", site)
    assert "not rolled anywhere" in text(land.get("encounter_tables"))


def test_a_setting_file_names_sites_and_says_which_the_campaign_lacks(land):
    section = Tables(read_setting(land.game))
    node = parse("name: Bats\ndice: d2\nsite: [the wind hole, The Pit]\nrows:\n  - 1-2: Bats")
    table = section.read(node)
    assert section.write(table)["site"] == ["The Wind Hole"]
    assert section.remark(table, node) == "The campaign has no site named “The Pit”."


@pytest.mark.parametrize(
    ("row", "is_happening"),
    [
        *((row, True) for row in ("A dead explorer", "Explorer, dead", "Quicksand.", "Old ruins")),
        *((row, True) for row in ("Event: the bridge falls", "A purse (found)", "Rain [Event]")),
        *((row, False) for row in ("Storm giant", "2d6 dead men", "A shrine with 3 cultists")),
        *((row, False) for row in ("Walking corpse", "Dead knight (Stealth +1)", "Wolves (2d6)")),
        *((row, True) for row in ("An abandoned camp", "Ruined stone tower", "A dead halfling")),
        *((row, False) for row in ("Dead men walking", "The dead rise", "An abandoned child")),
    ],
)
def test_what_is_plainly_no_creature_is_marked_on_import(row, is_happening):
    (table,) = read_tables(f"1 {row}\n2 Bears").tables
    assert [e.is_happening for e in with_likely_happenings(table).rows] == [is_happening, False]


def test_an_edit_keeps_the_marks_as_they_are_typed_and_guesses_none(table):
    add(table, "Forest\n1 Quicksand\n2 Wolves")
    number = table.game.tables[0].number
    typed = values(table.get("encounter_table", number))["text"][0]
    assert "Quicksand (event)" in typed
    table.submit("encounter_table", number, text=typed.replace(" (event)", ""))
    assert [(e.text, e.is_happening) for e in table.game.tables[0].rows] == [
        ("Quicksand", False),
        ("Wolves", False),
    ]
