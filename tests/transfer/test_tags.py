"""Imports bring the tags that the ready-made rules look for, and exports keep them."""

import pytest

from tests.rules.builders import ASH, line_of
from tests.transfer.sheets import actor, beyond, character_of, effect, item, modifier, sheet_of

COLD, HEAT = "resists cold", "resists heat"
RESISTANCE = "system.traits.dr.value"


@pytest.mark.parametrize(
    ("source", "tags"),
    [
        (actor(), ()),
        (
            actor(traits={"dr": {"value": ["poison", "fire"]}, "di": {"value": ["cold"]}}),
            (COLD, HEAT),
        ),
        (actor(effects=[effect(RESISTANCE, "cold")]), (COLD,)),
        (actor(effects=[effect(RESISTANCE, "cold", duration={"seconds": 60})]), ()),
        (actor(item("Tiefling", "race")), (HEAT,)),
        (beyond(modifiers={"race": [modifier("resistance", "cold")]}), (COLD,)),
        (beyond(modifiers={"feat": [modifier("resistance", "fire", restriction="Raging")]}), ()),
        ("Name,Race\nKavaki,Goliath", (COLD, "acclimated")),
        ('Name,Tags,Resistances\nWren,"Noble; Sailor","Fire, poison"', ("noble", "sailor", HEAT)),
    ],
)
def test_a_sheet_brings_what_its_character_resists(source, tags):
    assert character_of(source).tags == tags


def test_what_a_ring_gives_stays_with_the_ring():
    ring = item("Ring of Warmth", "equipment", [effect(RESISTANCE, "cold")], equipped=True)
    assert character_of(actor(ring)).tags == ()
    assert sheet_of(actor(ring)).gear[0].tags == (COLD,)


@pytest.mark.parametrize(
    ("name", "tags"),
    [
        ("Clothes, Cold Weather", ("warm clothing",)),
        ("Two-Person Tent", ("shelter",)),
        ("Rain Catchers", ("rain catcher",)),
        ("Insect Repellent (salve)", ("repellent",)),
        ("Feed (per day)", ("feed",)),
        ("Ring of Resistance (Fire)", (HEAT,)),
        ("Potion of Fire Resistance", ()),
        ("Tent stakes", ()),
    ],
)
def test_gear_is_tagged_by_its_name(name, tags):
    assert sheet_of(f'Item,Quantity\n"{name}",1').gear[0].tags == tags


def test_a_gear_list_may_have_tags():
    assert sheet_of("Item,Tags,Covers\nNet,Mosquito net,2").gear[0].tags == ("mosquito net",)


def test_tags_that_are_too_long_are_left_out_with_a_remark():
    sheet = sheet_of(f"Name,Level,Tags\nWren,2,{'x' * 31}")
    assert "tags" not in sheet.facts
    assert "at most 30 characters" in sheet.remarks[0]


def test_importing_again_keeps_the_gms_tags(table):
    table.submit("edit_member", ASH, tags="acclimated")
    table.import_party("Name,Level,Resistances\nAsh,2,cold")
    assert table.party.character(ASH).tags == ("acclimated", COLD)


def test_exports_bring_back_tags_and_wages(table):
    table.submit(
        "edit_member", ASH, tags="=1+1, acclimated", kind="hireling", wage="2 sp", owed="3"
    )
    table.submit("own_gear", 0, name="Yurt", tags="shelter", covers="8")
    table.submit("own_gear", 0, name="Tent")
    files = [
        table.get(route).content.decode("utf-8-sig") for route in ("export_roster", "export_gear")
    ]
    before = table.party
    table.submit("edit_member", ASH, tags="", wage="", owed="3")
    table.submit("edit_gear", line_of(before, "Yurt").number, tags="", covers="")
    for file in files:
        table.import_party(file)
    assert (table.party.character(ASH), table.party.gear) == (before.character(ASH), before.gear)
