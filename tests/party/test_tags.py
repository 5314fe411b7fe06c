"""Tags and wages on sheets, gear and terrains."""

from campaign.campaigns.actions.campaigns import set_rules
from rules.party.tagged import covers_of
from tests.factories import prepare
from tests.party.arranging import set_party
from tests.rules.builders import ASH, line_of
from tests.table import errors, select, text, values

TENT = "Tent, two-person"
DESERT = 10


def post_without(table, names, route, number, **typed):
    drawn = values(table.get(route, number))
    return table.post(route, number, **{k: v for k, v in drawn.items() if k not in names} | typed)


def test_a_sheet_takes_tags_and_wages_and_shows_them(table):
    assert "Wage" not in text(table.get("party"))
    table.submit(
        "edit_member", ASH, tags="Resists Cold; <b>", kind="hireling", wage="2 sp", owed="1,5"
    )
    ash = table.party.character(ASH)
    assert (ash.tags, ash.wage, ash.owed) == (("resists cold", "<b>"), 20, 150)
    for page in (table.get("party"), table.seat(ASH).get("play_sheet", ASH)):
        assert "Tags: resists cold, <b>" in text(page)
        assert "Wage a day2 sp" in text(page)
    table.undo()
    assert table.party.character(ASH).tags == ()


def test_a_tag_that_is_too_long_is_refused_at_its_field(table):
    assert "30 characters" in errors(table.submit("edit_member", ASH, tags="x" * 31))["tags"]


def test_a_wage_that_would_never_be_paid_is_refused(table):
    assert "Only a hireling" in errors(table.submit("edit_member", ASH, wage="2"))["wage"]


def test_a_post_without_the_newer_fields_keeps_them(table):
    table.submit("edit_member", ASH, tags="acclimated", kind="hireling", wage="2", owed="4")
    post_without(table, ("tags", "wage", "owed"), "edit_member", ASH, name="Asher")
    ash = table.party.character(ASH)
    assert (ash.name, ash.tags, ash.wage, ash.owed) == ("Asher", ("acclimated",), 200, 400)

    table.submit("catalog", 0, item=TENT)
    tent = line_of(table.party, TENT).number
    post_without(table, ("tags", "covers"), "edit_gear", tent, name="Yurt")
    assert "shelter for 2" in text(table.get("gear"), f"#gear-{tent}")
    table.submit("edit_gear", tent, tags="", covers="")
    assert (line_of(table.party, "Yurt").tags, line_of(table.party, "Yurt").covers) == ((), 1)


def test_a_terrain_takes_tags_thin_air_and_grazing(table):
    assert not select(table.get("terrain", DESERT), "[name=grazing]")
    prepare(table.campaign, set_rules, animals_need_feed=True)
    assert "Desert no grazing" in text(table.get("settings"))
    table.submit("terrain", DESERT, tags="Salt flat", thin_air="on", grazing="on")
    newer = ("tags", "thin_air", "grazing", "encounter_distance")
    post_without(table, newer, "terrain", DESERT, name="Puna")
    puna = table.game.ruleset.terrain("desert")
    assert (puna.name, puna.tags, puna.thin_air, puna.grazing) == (
        "Puna",
        ("salt flat",),
        True,
        True,
    )
    post_without(table, ("thin_air",), "terrain", DESERT)
    assert not table.game.ruleset.terrain("desert").thin_air


def test_new_oil_joins_the_stack_that_a_party_had_before_tags(table):
    table.submit("catalog", 0, item="Oil (flask)", quantity="2")
    set_party(
        table.campaign, table.party.with_gear(line_of(table.party, "Oil (flask)").but(tags=()))
    )
    table.submit("catalog", 0, item="Oil (flask)", quantity="3")
    oil = line_of(table.party, "Oil (flask)")
    assert (oil.quantity, oil.tags) == (5, ("fuel",))


def test_a_tent_from_before_tags_is_edited_as_the_shelter_for_two_that_it_is(table):
    table.submit("catalog", 0, item=TENT)
    old = line_of(table.party, TENT).but(tags=(), covers=1)
    for typed, tags, covers in (
        ({"tags": "shelter, red"}, ("shelter", "red"), 2),
        ({"covers": "1"}, ("shelter",), 1),
        ({"name": "Pavilion"}, ("shelter",), 2),
        ({"price": "9"}, (), 2),
    ):
        set_party(table.campaign, table.party.with_gear(old))
        drawn = values(table.get("edit_gear", old.number))
        assert (drawn["tags"], drawn["covers"]) == (["shelter"], ["2"])
        table.submit("edit_gear", old.number, **typed)
        tent = table.party.line(old.number)
        assert (tent.tags, covers_of(tent)) == (tags, covers)
