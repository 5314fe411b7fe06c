"""Formulas, effects, and the fields that newer versions moved."""

import pytest

from rules.core.abilities import CONSTITUTION_SAVE, STEALTH, SURVIVAL, Ability
from rules.state.character import Trait
from tests.transfer.sheets import actor, character_of, effect, item, sheet_of

SAVES = "system.bonuses.abilities.save"


def charm(*changes, **more):
    """An effect as Foundry 14 writes it. A change is a key, a type, a value and any more."""
    changes = [
        {"key": key, "type": kind, "value": value} | dict(*rest)
        for key, kind, value, *rest in changes
    ]
    duration = {"value": None, "units": "seconds", "expiry": None, "expired": False}
    system = {"changes": changes, "conditions": "{}"}
    return {"name": "Charm", "transfer": True, "duration": duration, "system": system} | more


def charmed(*changes, **more):
    return actor(item("Gift", "feat", [charm(*changes, **more)]))


def test_version_6_keeps_figures_in_new_places():
    dwarf = item("Dwarf", "race", movement={"speeds": {"walk": "25"}})
    tired = {"type": "condition", "system": {"type": "exhaustion", "level": 2}}
    source = actor(dwarf, effects=[tired], rolls={"ability": {"skill": {"bonus": "1"}}})
    source["system"]["skills"]["sur"]["roll"] = {"bonus": "3"}
    source["system"]["abilities"]["con"]["save"] = {"roll": {"bonus": "2"}}
    source["system"]["abilities"]["dex"]["check"] = {"roll": {"bonus": "-2"}}
    wren = character_of(source)
    assert [wren.bonus(each) for each in (SURVIVAL, STEALTH, CONSTITUTION_SAVE)] == [8, 2, 4]
    assert (wren.speed, wren.exhaustion) == (25, 2)


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        (SAVES, "add"),
        ("system.rolls.ability.save.bonus", "add"),
        ("system.abilities.con.bonuses.save", "add"),
        ("system.abilities.con.save.roll.bonus", "add"),
        ("save", "dnd5e.bonus"),
    ],
)
def test_an_effect_may_name_the_old_field_or_the_new(key, kind):
    assert character_of(charmed((key, kind, 1))).bonus(CONSTITUTION_SAVE) == 3


@pytest.mark.parametrize("field", ["walk", "speed", "speeds.walk", "bonus"])
def test_every_name_for_speed(field):
    assert character_of(charmed((f"system.attributes.movement.{field}", "add", 10))).speed == 40


def test_training_in_every_save_or_skill():
    keys = (f"system.rolls.ability.{kind}.proficiency" for kind in ("save", "skill"))
    wren = character_of(charmed(*((key, "upgrade", 1) for key in keys)))
    assert (wren.saves, wren.bonus(STEALTH)) == (tuple(Ability), 5)


def test_changes_go_in_order_of_type_unless_they_have_a_priority():
    con, strength = "system.abilities.con.value", "system.abilities.str.value"
    wren = character_of(charmed((con, "upgrade", 19), (con, "add", 2), (strength, "subtract", 2)))
    assert (wren.constitution, wren.strength) == (19, 8)
    early = (con, "upgrade", 19, {"priority": 5})
    assert character_of(charmed((con, "add", 2), early)).constitution == 21


@pytest.mark.parametrize(
    ("source", "remark"),
    [
        (charmed((SAVES, "add", 4), duration={"value": 1, "units": "hours"}), "Temporary"),
        (charmed((SAVES, "add", 4), duration={"expiry": "turnEnd"}), "Temporary"),
        (charmed((SAVES, "add", 4), statuses=["raging"]), "Temporary"),
        (charmed((SAVES, "add", 4, {"conditions": '[{"k": "x"}]'})), "Only in force sometimes"),
        (charmed((SAVES, "divide", 4)), "Of an unknown kind"),
    ],
)
def test_what_does_not_always_apply_is_left_out_and_named(source, remark):
    assert character_of(source).bonus(CONSTITUTION_SAVE) == 2
    assert sheet_of(source).remarks == (f"{remark}, so left out: Charm.",)


@pytest.mark.parametrize(
    ("formula", "bonus"),
    [
        ("+ 2 - 1", 1),
        ("2[luck]", 2),
        ("@prof", 2),
        ("@details.level * 2", 6),
        ("ceil(@classes.ranger.levels / 2)", 2),
        ("max(1, @abilities.int.mod)", 1),
        ("1 - @abilities.int.mod", 2),
    ],
)
def test_a_formula_is_worked_out(formula, bonus):
    source = charmed((SAVES, "add", formula))
    assert character_of(source).bonus(CONSTITUTION_SAVE) == 2 + bonus
    assert not sheet_of(source).remarks


@pytest.mark.parametrize(
    "formula", ["1d4", "@item.level", "1/0", "9**9**9", "max()", "(1", "1,2", " ", "-" * 299 + "1"]
)
def test_any_other_formula_is_left_out_and_named(formula):
    source = charmed((SAVES, "add", f"{formula}[holy]"))
    assert character_of(source).bonus(CONSTITUTION_SAVE) == 2
    assert sheet_of(source).remarks[0].startswith("Not a fixed number, so left out: Charm “")


@pytest.mark.parametrize("levels", ["@classes.sorcerer.levels", "@subclasses.draconic.levels"])
def test_a_draconic_sorcerer_gains_a_hit_point_a_level(levels):
    source = actor(
        item("Sorcerer", "class", levels=11, hd={"denomination": "d6"}),
        item("Draconic Sorcery", "subclass", identifier="draconic", classIdentifier="sorcerer"),
        item("Resilience", "feat", [effect("system.attributes.hp.bonuses.overall", levels)]),
    )
    del source["items"][0]
    assert character_of(source).max_hp == 79


@pytest.mark.parametrize(("level", "speed"), [(1, 30), (5, 40), (6, 45)])
def test_a_monks_speed_comes_from_the_class_table(level, speed):
    table = {"type": "distance", "scale": {"2": {"value": 10}, "6": {"value": 15}}}
    column = {"type": "ScaleValue", "title": "Unarmored Movement", "configuration": table}
    swift = effect("system.attributes.movement.walk", "@scale.monk.unarmored-movement")
    monk = item("Monk", "class", [swift], levels=level, advancement=[column])
    assert character_of(actor(monk)).speed == speed


@pytest.mark.parametrize(("rules", "stealth"), [("2014", 4), (None, 4), ("2024", 3)])
def test_only_the_older_remarkable_athlete_adds_to_a_bonus(rules, stealth):
    flag = effect("flags.dnd5e.remarkableAthlete", "true", 5)
    source = actor(item("Remarkable Athlete", "feat", [flag], source={"rules": rules}))
    assert character_of(source).bonus(STEALTH) == stealth


def test_standing_advantage_on_perception():
    keen = actor()
    keen["system"]["skills"]["prc"] = {"roll": {"mode": 1}}
    shielded = charmed(("system.abilities.wis.check.roll.mode", "add", 1))
    assert character_of(keen).traits == character_of(shielded).traits == (Trait.KEEN_EYES,)
    dulled = sheet_of(charmed(("system.skills.prc.roll.mode", "add", -1)))
    assert dulled.remarks == ("Disadvantage on Perception is left out.",)


@pytest.mark.parametrize(
    ("version", "is_newer"), [("5.10.1", False), ("6.0.9", False), ("6.1.0", True), ("10.0", True)]
)
def test_a_version_newer_than_we_know_brings_a_warning(version, is_newer):
    remarks = sheet_of(actor() | {"_stats": {"systemVersion": version}}).remarks
    assert any("Check every figure" in each for each in remarks) == is_newer
