import json

import pytest

from campaign.campaigns.actions.campaigns import start_campaign
from campaign.parsing.text import Unreadable
from rules.core.abilities import CONSTITUTION_SAVE, STEALTH, SURVIVAL, Ability, CheckKind
from rules.core.units import POUND
from rules.state.character import MemberKind, Size, Trait
from rules.state.gear import Armor, Stowage, Use
from tests.table import Table, upload, values
from tests.transfer.sheets import actor, character_of, effect, item, sheet_of

SAVES = "system.bonuses.abilities.save"
GROUP = {
    "name": "The company",
    "type": "group",
    "system": {"members": [{"actor": "x"}], "currency": {"gp": 50}},
    "items": [item("Rations", "consumable", quantity=40, weight=2)],
}


def test_hit_points_and_bonuses_are_worked_out():
    wren = character_of(actor())
    assert (wren.level, wren.size, wren.hit_die) == (3, Size.SMALL, 10)
    assert (wren.hp, wren.max_hp) == (20, 10 + 6 + 4 + 3 * 2)
    trials = (SURVIVAL, STEALTH, CheckKind(Ability.DEXTERITY, save=True))
    assert [wren.bonus(each) for each in trials] == [4, 3, 5]


def test_an_old_export_and_a_wrapped_one_read_the_same():
    new = actor(item("Rations", "consumable", quantity=4, weight={"value": 2, "units": "lb"}))
    old = json.loads(json.dumps(new).replace('"system"', '"data"'))
    old["items"][1]["data"]["weight"] = 2
    assert sheet_of(old) == sheet_of(new) == sheet_of({"actor": new})


@pytest.mark.parametrize(
    ("state", "more", "bonus"),
    [
        ({"equipped": True, "attunement": "required", "attuned": True}, {}, 1),
        ({"equipped": True, "attunement": 2}, {}, 1),
        ({"equipped": True, "attunement": "required", "attuned": False}, {}, 0),
        ({"equipped": True, "attunement": 1}, {}, 0),
        ({"equipped": False}, {}, 0),
        ({"equipped": True}, {"transfer": False}, 0),
        ({"equipped": True}, {"disabled": True}, 0),
    ],
)
def test_an_items_effect_counts_only_while_it_is_in_force(state, more, bonus):
    cloak = item("Cloak", "equipment", [effect(SAVES, "+1", **more)], **state)
    assert character_of(actor(cloak)).bonus(CONSTITUTION_SAVE) == 2 + bonus


def test_an_effect_copied_to_the_actor_counts_once_and_a_passing_one_not_at_all():
    cloak = item("Cloak", "equipment", [effect(SAVES, "1")], equipped=True)
    copy = effect(SAVES, "1", origin="Actor.x.Item.Cloak")
    spell = effect(SAVES, "4", name="Blessing", duration={"seconds": 60})
    assert character_of(actor(cloak, effects=[copy, spell])).bonus(CONSTITUTION_SAVE) == 3


def test_effects_can_raise_a_score_and_set_a_flag():
    changes = [
        effect("system.abilities.con.value", "19", 4),
        effect("flags.dnd5e.jackOfAllTrades", "true", 5),
    ]
    wren = character_of(actor(item("Amulet", "feat", changes)))
    assert (wren.constitution, wren.max_hp, wren.bonus(STEALTH)) == (19, 20 + 3 * 4, 4)


def test_known_gear_gets_its_meaning():
    rations, water, plate, bow = sheet_of(
        actor(
            item("Rations (1 day)", "consumable", quantity=7, weight=2),
            item("Waterskin", "consumable", quantity=1, weight=5, type={"value": "food"}),
            item("Water (Pint)", "consumable", quantity=4, weight=1),
            item("Dawnguard", "equipment", weight=65, equipped=True, type={"value": "heavy"}),
            item("Bow of Inspiration", "weapon", weight={"value": 1, "units": "kg"}),
            item("Bardic Inspiration", "feat"),
        )
    ).gear
    assert (rations.food_left, water.food, water.water, water.total_weight) == (7 * POUND, 0, 4, 5)
    assert (plate.armor, plate.stowage, bow.food, bow.weight) == (Armor.HEAVY, Stowage.WORN, 0, 2.5)


def test_traits_tools_and_exhaustion():
    features = [item(name, "feat") for name in ("Trance", "Lucky", "Natural Explorer: Forest")]
    race = item("Elf", "race", senses={"ranges": {"darkvision": 60}})
    tired = {"name": "Exhaustion", "flags": {"dnd5e": {"exhaustionLevel": 2}}}
    wren = character_of(
        actor(race, *features, item("Cartographer's Tools", "tool"), effects=[tired])
    )
    assert (wren.traits, wren.favored) == ((Trait.DARKVISION, Trait.TRANCE), ("forest",))
    assert (wren.mapmaker, wren.exhaustion) == (False, 2)
    assert character_of(actor(tools={"cartographer": {"value": 1}})).mapmaker


@pytest.mark.parametrize(
    "source",
    [
        actor(tools={"art": {"value": 1}}),
        actor(traits={"toolProf": {"value": ["cartographer"]}}),
        actor(item("Cartographer's Tools", "tool", proficient=1)),
    ],
)
def test_other_places_where_a_mapmaker_is_ticked(source):
    assert character_of(source).mapmaker


@pytest.mark.parametrize("name", ["Priest's Pack", "Explorer's Pack", "Handy Haversack"])
def test_any_starting_pack_is_a_worn_pack(name):
    (pack,) = sheet_of(actor(item(name, "container", weight=5, equipped=False))).gear
    assert (pack.use, pack.stowage, pack.weight) == (Use.PACK, Stowage.WORN, 5)


def test_what_is_in_a_bag_of_holding_weighs_nothing_however_deep():
    source = actor(
        item("Ore", weight=100, container="Sack"),
        item("Sack", "container", weight=1, container="Bag"),
        item("Bag", "container", weight=5, properties=["weightlessContents"]),
        item("Knot", "container", weight=2, container="Loop"),
        item("Loop", "container", weight=3, container="Knot"),
    )
    assert [each.weight for each in sheet_of(source).gear] == [0, 0, 5, 2, 3]


def test_a_renamed_thing_still_does_its_job():
    (bread,) = sheet_of(actor(item("Wegzehrung", identifier="rations", weight=2))).gear
    assert (bread.name, bread.food) == ("Wegzehrung", POUND)


@pytest.mark.parametrize(("identified", "name"), [(False, "Worn axe"), (True, "Berserker Axe")])
def test_what_is_not_identified_keeps_its_disguise(identified, name):
    axe = item("Berserker Axe", "weapon", identified=identified, unidentified={"name": "Worn axe"})
    assert [each.name for each in sheet_of(actor(axe)).gear] == [name]


def test_coins_in_a_pouch_are_in_the_purse():
    source = actor(item("Pouch", "container", currency={"gp": 120, "sp": 5}), currency={"gp": 3})
    assert character_of(source).purse == 12_350


def npc(creature, *items, hp="2d8 + 2", cr=0.125, **system):
    attributes = {"hp": {"value": 11, "max": 11, "formula": hp}, "movement": {"walk": 40}}
    details = {"type": {"value": creature}, "cr": cr}
    source = actor(attributes=attributes, details=details, **system)
    return source | {"type": "npc", "items": list(items)}


def test_a_beast_arrives_as_an_animal():
    source = npc("beast", item("Hooves", "weapon", type={"value": "natural"}))
    mule = character_of(source)
    assert (mule.kind, mule.calling, mule.speed) == (MemberKind.ANIMAL, "Beast", 40)
    assert (mule.level, mule.hit_die, mule.max_hp, sheet_of(source).gear) == (2, 8, 11, ())


def test_a_person_arrives_as_a_hireling_whose_challenge_sets_their_proficiency():
    veteran = character_of(npc("humanoid", hp="9d8 + 18", cr=3))
    assert (veteran.kind, veteran.level, veteran.bonus(SURVIVAL)) == (MemberKind.HIRELING, 9, 4)
    ogre = npc("giant", traits={"languages": {"value": ["giant"]}})
    assert character_of(ogre).kind is MemberKind.HIRELING


def test_a_group_is_the_stores_and_the_purse():
    stores = sheet_of(GROUP)
    assert (stores.is_person, stores.coins, stores.gear[0].food_left) == (False, 5000, 40 * POUND)
    assert "does not hold its members" in stores.remarks[0]


def test_a_group_with_no_coins_leaves_the_purse_alone():
    assert sheet_of(GROUP | {"system": {"members": [], "currency": {"gp": 0}}}).coins is None


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (actor(abilities={"str": {"mod": 2}}), "not a character of the dnd5e system"),
        (actor() | {"type": "vehicle"}, "“vehicle”"),
        (actor(level=400), "A level is 1 to 30"),
        (GROUP | {"system": {"members": [], "currency": {"gp": -5}}}, "A purse holds 0 to"),
        (json.dumps(actor())[:300], "cut short"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        ({"success": False, "data": {}}, "Make them public"),
        ({"name": "package"}, "not a character from"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_any_other_file_is_refused_by_its_cause(source, cause):
    with pytest.raises(Unreadable, match=cause):
        sheet_of(source)


def test_a_group_and_a_mule_are_imported_and_undone(gm):
    table = Table(gm, start_campaign(gm, "Empty"))
    files = [upload(json.dumps(each), "actor.json") for each in (GROUP, npc("beast"))]
    table.post("import_party", **values(table.post("import_party", uploads=files)))
    (mule,), (rations,) = table.party.characters, table.party.held_by(None)
    assert (mule.is_animal, mule.food_need) == (True, 0)
    assert (table.party.purse, rations.quantity) == (5000, 40)
    table.undo()
    assert (table.party.characters, table.party.gear, table.party.purse) == ((), (), 0)
